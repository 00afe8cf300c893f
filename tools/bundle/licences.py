"""One text with the licence of everything in the executable."""

import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib import metadata
from pathlib import Path
from warnings import warn

from tools.bundle.contents import Entry
from tools.bundle.libraries import kept_notices, strangers, system_notices

ROOT = Path(__file__).resolve().parents[2]
_OWN_FILES = (
    "CREDITS.md",
    "LICENSE",
    "fonts/KleeOne-OFL.txt",
    "fonts/NotoEmoji-OFL.txt",
    "fonts/YujiSyuku-OFL.txt",
    "sounds/voice/LICENSE.txt",
)


def licences(binaries: Sequence[Entry]) -> str:
    """A missing text is warned of, so that the game can still be built on any system."""
    for name in strangers(binaries):
        warn(f"{name} is bundled, but CREDITS.md does not list it", stacklevel=1)
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in _sections(binaries))


def _sections(binaries: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    for name in _OWN_FILES:
        yield name, _read(ROOT / name)
    yield _installed(f"Python {sys.version.split()[0]}", _python_licences())
    for name in (*_pinned_packages(), "pyinstaller"):
        yield _installed(f"{name} {metadata.version(name)}", _package_licences(name))
    for notice in kept_notices(binaries):
        yield notice.stem, _read(notice)
    for notice in system_notices(binaries):
        yield f"The system's package {notice.parent.name}", _read(notice)


def _pinned_packages() -> list[str]:
    lines = _read(ROOT / "requirements.txt").splitlines()
    return [line.partition("==")[0] for line in lines if "==" in line]


def _installed(title: str, places: Iterable[Path]) -> tuple[str, str]:
    if texts := [_read(place) for place in places if place.is_file()]:
        return title, "\n".join(dict.fromkeys(texts))
    warn(f"{title} is installed without its licence file", stacklevel=1)
    return title, "CREDITS.md, above, names its licence."


def _python_licences() -> tuple[Path, ...]:
    base, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    return library / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"


def _package_licences(name: str) -> list[Path]:
    return [
        Path(file.locate())
        for file in metadata.files(name) or ()
        # pygame-ce keeps its own among its manual's pages.
        if "licenses" in file.parts[1:2] or file.name == "LGPL.txt"
    ]


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
