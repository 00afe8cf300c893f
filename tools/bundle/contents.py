"""What stays out of the executable."""

from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import PureWindowsPath
from typing import NamedTuple

# Whatever is installed and named by any import gets bundled, even from a branch never taken.
UNUSED_MODULES = (
    "numpy", "tkinter", "PIL", "pytest", "hypothesis", "setuptools", "pkg_resources", "tools",
    "pydoc", "doctest", "unittest", "readline", "curses", "multiprocessing", "pyexpat", "_uuid",
    "fsrs.optimizer", "pygame.docs", "pygame.examples", "pygame.tests", "pygame._sdl2",
    "pygame._freetype", "pygame.freetype", "pygame.ftfont",
    "pygame.imageext",  # every picture is drawn, so none is read from a file or written to one
)  # fmt: skip
_UNUSED_FILES = (
    # Every desktop has these, and an older copy would stop its graphics drivers from loading.
    "libstdc++.so*", "libgcc_s.so*",
    # Windows 10 and later use their own, whatever a program brings.
    "ucrtbase.dll", "api-ms-win-*.dll",
    # On Windows pygame adds every DLL that it has: these are for pictures, MIDI and other music.
    "sdl2_image.dll", "libjpeg-*.dll", "libpng*.dll", "libtiff-*.dll", "libwebp*.dll",
    "freetype.dll", "portmidi.dll", "libxmp.dll", "libwavpack-*.dll",
    "freesansbold.ttf",  # pygame's font; the game has its own
)  # fmt: skip


class Entry(NamedTuple):
    """One file, as PyInstaller lists it."""

    place: str
    source: str
    kind: str

    @property
    def name(self) -> str:
        return PureWindowsPath(self.place).name  # which knows both kinds of slash


def needed(listed: Sequence[tuple[str, str, str]]) -> list[Entry]:
    entries = [Entry(*each) for each in listed]
    places = {entry.place for entry in entries}
    return [
        entry
        for entry in entries
        if not any(fnmatchcase(entry.name.lower(), unused) for unused in _UNUSED_FILES)
        and not (entry.name.endswith(".dll") and entry.name in places - {entry.place})  # twice
    ]
