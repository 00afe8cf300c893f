"""One text with the licence of everything in the executable."""

import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# For the C libraries inside Python and pygame-ce, whose packages do not carry them.
_NOTICES = Path(__file__).with_name("notices")
_OWN_FILES = (
    "CREDITS.md",
    "LICENSE",
    "fonts/KleeOne-OFL.txt",
    "fonts/YujiSyuku-OFL.txt",
    "sounds/voice/LICENSE.txt",
)


def licences() -> str:
    rule = "=" * 79
    return "\n".join(f"{rule}\n{title}\n{rule}\n\n{text}\n" for title, text in _sections())


def pinned_packages() -> list[str]:
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [line.partition("==")[0] for line in lines if "==" in line]


def _sections() -> Iterator[tuple[str, str]]:
    for name in _OWN_FILES:
        yield name, _read(ROOT / name)
    yield f"Python {sys.version.split()[0]}", _read(_python_licence())
    for name in (*pinned_packages(), "pyinstaller"):
        yield f"{name} {metadata.version(name)}", _package_licence(name)
    for notice in sorted(_NOTICES.iterdir()):
        yield notice.stem, _read(notice)


def _python_licence() -> Path:
    base, library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    for place in (library / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"):
        if place.exists():
            return place
    raise LookupError(f"the Python in {base} has no licence file")


def _package_licence(name: str) -> str:
    if name == "pygame-ce":  # which keeps its own among its manual's pages
        return "GNU Lesser General Public License 2.1 or later: see LGPL-2.1 below."
    files = [file for file in metadata.files(name) or () if "licenses" in file.parts[1:2]]
    if not files:
        raise LookupError(f"{name} has no licence file")
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
