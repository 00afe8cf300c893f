"""Which C libraries a build holds, and the notice of each."""

import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.bundle.contents import Entry

# pygame-ce's wheel and Python carry no notices for their libraries, so copies are kept here.
NOTICES = Path(__file__).with_name("notices")
# Each notice, and how the names start of the files that hold its library, after any "lib".
HELD_IN = {
    "Brotli": "brotli",
    "bzip2": "_?bz2",
    "Expat": "expat",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype|sdl2_ttf",
    "HarfBuzz": "harfbuzz|sdl2_ttf",
    "libffi": "ffi",
    "libpng": "png",
    "libsndfile": "sndfile",
    "libxmp": "xmp",
    "mpg123": "mpg123",
    "Ogg": "ogg",
    "OpenSSL": "ssl|crypto",
    "Opus": r"opus\b",
    "opusfile": "opusfile",
    "Python-incorporated": "python",
    "SDL": r"sdl2\b",
    "SDL_mixer": "sdl2_mixer",
    "SDL_ttf": "sdl2_ttf",
    "sse2neon": r"(surface|transform)\..*(darwin|aarch64)",
    "Vorbis": "vorbis",
    "WavPack": "wavpack",
    "yuv2rgb": r"sdl2\b",
    "zlib": r"z\b|zlib|python",
}
_ASK_FOR_NO_NOTICE = "lzma|sqlite|vcruntime"
_SYSTEM_FOLDERS = ("/lib/", "/usr/lib/")
_PACKAGE_DOCUMENTS = Path("/usr/share/doc")


def kept_notices(files: Sequence[Entry]) -> list[Path]:
    return [
        NOTICES / f"{name}.txt"
        for name, start in HELD_IN.items()
        if any(_starts(file, start) for file in files)
    ]


def system_notices(files: Sequence[Entry]) -> list[Path]:
    """Debian and Ubuntu have one for the very version of each library that they lent."""
    notices = {_PACKAGE_DOCUMENTS / package / "copyright" for package in _packages(files)}
    return sorted({notice.resolve() for notice in notices if notice.is_file()})  # some are links


def strangers(files: Sequence[Entry]) -> list[str]:
    """Libraries whose licence nobody has looked at."""
    known = "|".join((*HELD_IN.values(), _ASK_FOR_NO_NOTICE))
    return [file.name for file in files if file.kind == "BINARY" and not _starts(file, known)]


def _starts(file: Entry, start: str) -> bool:
    return bool(re.match(f"(lib)?({start})", file.name.lower()))


def _packages(files: Sequence[Entry]) -> Iterator[str]:
    # /lib is /usr/lib, and a package may list its file under either.
    lent = [
        folder + file.source.partition("/lib/")[2]
        for file in files
        if file.source.startswith(_SYSTEM_FOLDERS)
        for folder in _SYSTEM_FOLDERS
    ]
    if not lent:
        return
    try:
        owners = subprocess.run(
            ["dpkg-query", "--search", *lent], capture_output=True, errors="replace", check=False
        )
    except OSError:  # not Debian's kind of system
        return
    for line in owners.stdout.splitlines():
        yield line.partition(":")[0]
