"""Builds dist/karuta.exe under Wine, and plays it from a path that has kana and a space.

python -m tools.windows                              needs wine, micromamba, Xvfb and xdotool
python -m tools.windows test [PYTEST ARGUMENTS]      runs the tests under Wine instead
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tools.executable.program import Failure, Program
from tools.executable.sitting import DESKTOP
from tools.play_executable import play
from tools.xvfb import Display, virtual_display

ROOT = Path(__file__).resolve().parents[1]
_WORK = ROOT / "build" / "windows"
_PYTHON, _WHEELS, _SOURCE = _WORK / "python", _WORK / "wheels", _WORK / "source"
_VERSION = "3.11"
# pip reads each package's conditions for this system, even when it downloads for another.
_ONLY_ON_WINDOWS = ("colorama", "pefile", "pywin32-ctypes")
_LIMIT_S = 3600


def _fetch_python() -> None:
    if (_PYTHON / "python.exe").exists():
        return
    create = ["micromamba", "create", "-y", "-q", "-p", str(_PYTHON), "--platform", "win-64"]
    subprocess.run([*create, "-c", "conda-forge", f"python={_VERSION}"], check=True)
    for name in ("lib", "bin"):  # made for this system; Wine would take lib for Lib
        shutil.rmtree(_PYTHON / name, ignore_errors=True)


def _fetch_wheels() -> None:
    download = [sys.executable, "-m", "pip", "download", "-q", "-d", str(_WHEELS)]
    download += ["--platform", "win_amd64", "--python-version", _VERSION, "--only-binary=:all:"]
    subprocess.run(
        [*download, "-r", "requirements-dev.txt", *_ONLY_ON_WINDOWS], cwd=ROOT, check=True
    )


def _copy_source() -> None:
    """Windows needs a .venv of its own, which is kept from one run to the next."""
    for old in _SOURCE.glob("*"):
        if old.name != ".venv":
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    leave_out = shutil.ignore_patterns(".*", "build", "dist", "shots", "__pycache__")
    shutil.copytree(ROOT, _SOURCE, ignore=leave_out, dirs_exist_ok=True)


@contextmanager
def _wine(display: Display) -> Iterator[dict[str, str]]:
    """Its own Windows, started first so that its services hold no pipe of ours open."""
    prefix = _WORK / "wine"
    prefix.mkdir(exist_ok=True)
    variables = {
        "DISPLAY": display.variables["DISPLAY"],
        "SDL_VIDEODRIVER": "windows",
        "LC_ALL": "C.UTF-8",  # or kana in a path are lost
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # no downloads, no menu entries
    }

    def quietly(*command: str) -> None:
        subprocess.call(
            command,
            env=os.environ | variables,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=_LIMIT_S,
        )

    try:
        quietly("wineserver", "--persistent")
        quietly("wine", "wineboot", "--init")
        quietly("wine", "winecfg", "-v", "win10")
        yield variables
    finally:
        quietly("wineserver", "--kill")


def _run_py(wine: Mapping[str, str], *arguments: str) -> None:
    """Python under Wine cannot write to a file that it is given, so its output is piped."""
    building = {
        "WINEPATH": _on_windows(_PYTHON / "Library" / "bin"),  # or DLLs are silently left out
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": _WHEELS.as_uri().replace("file://", "file:///Z:"),
    }
    command = ["timeout", str(_LIMIT_S), "wine", str(_PYTHON / "python.exe"), "run.py", *arguments]
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    with subprocess.Popen(
        command,
        cwd=_SOURCE,
        env={**inherited, **wine, **building},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    if process.returncode:
        raise Failure(f"run.py {arguments[0]} ended with {process.returncode} under Wine")


def _on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _build_and_play(wine: Mapping[str, str], display: Display) -> None:
    _run_py(wine, "build")
    dist, home = ROOT / "dist", _WORK / "百人一首 かるた"
    for folder in (dist, home):
        folder.mkdir(exist_ok=True)
        shutil.copy(_SOURCE / "dist" / "karuta.exe", folder)
    shutil.copy(_SOURCE / "dist" / "LICENCES.txt", dist)
    # Without WINEPATH, so a DLL that the build left out is missed here too.
    program = Program(home / "karuta.exe", ["wine"], ["wine", "start", "/wait", "/unix"], wine)
    play(program, display, thorough=True)


def main(arguments: list[str]) -> None:
    if arguments and arguments[0] != "test":
        sys.exit(__doc__)
    needed = ("wine", "wineserver", "micromamba", "Xvfb", "xdotool")
    if missing := [name for name in needed if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")
    try:
        _fetch_python()
        _fetch_wheels()
        _copy_source()
        with virtual_display(DESKTOP) as display, _wine(display) as wine:
            _run_py(wine, *arguments) if arguments else _build_and_play(wine, display)
    except (Failure, subprocess.CalledProcessError) as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main(sys.argv[1:])
