"""Sets up `.venv` if need be, and then runs the game or a job.

python run.py [GAME ARGUMENTS]
python run.py test [PYTEST ARGUMENTS]
python run.py check
python run.py build
"""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

# Up here, since an older Python cannot evaluate the annotations below.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Karuta needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

ROOT = Path(__file__).resolve().parent
_TO_PLAY = ("requirements.txt",)
_TO_DEVELOP = (*_TO_PLAY, "requirements-dev.txt")
_JOBS = {
    "test": [["python", "-m", "pytest", "-n", "2", "--dist", "loadfile"]],
    "check": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    "build": [["python", "-m", "PyInstaller", "--noconfirm", "--clean", "build.spec"]],
}


class Environment:
    """The virtual environment, which keeps a copy of each list that it has installed."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folder = root / ".venv"

    def program(self, name: str) -> Path:
        if sys.platform == "win32":
            return self._folder / "Scripts" / f"{name}.exe"
        return self._folder / "bin" / name

    def provide(self, lists: tuple[str, ...]) -> None:
        python = self.program("python")
        if python.exists() and all(map(self._has_installed, lists)):
            return
        if not python.exists() or not self.program("pip").exists():
            self._create(afresh=not python.exists())
        _say("Installing what Karuta needs. This happens only when the requirements change.")
        install = [str(python), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        install += [f"--requirement={name}" for name in lists]
        # Standard output is kept for the game, whose --json must stand alone there.
        if subprocess.call(install, cwd=self._root, stdout=sys.stderr):
            sys.exit("The requirements could not be installed. See above, and then try again.")
        for name in lists:
            (self._folder / name).write_bytes((self._root / name).read_bytes())

    def _has_installed(self, name: str) -> bool:
        copy = self._folder / name
        return copy.exists() and copy.read_bytes() == (self._root / name).read_bytes()

    def _create(self, afresh: bool) -> None:
        if not (find_spec("venv") and find_spec("ensurepip")):
            sys.exit(
                "This Python lacks its venv module. On Debian or Ubuntu: "
                "sudo apt install python3-venv"
            )
        import venv

        _say(f"Making {self._folder}")
        try:
            venv.create(self._folder, clear=afresh, symlinks=os.name != "nt", with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            sys.exit(f"Could not make {self._folder}: {error}")


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    if arguments and arguments[0] in _JOBS:
        environment.provide(_TO_DEVELOP)
        # Every step runs, so that one go shows all that is wrong.
        statuses = [
            subprocess.call([str(environment.program(name)), *flags, *arguments[1:]], cwd=ROOT)
            for name, *flags in _JOBS[arguments[0]]
        ]
        return next(filter(None, statuses), 0)
    environment.provide(_TO_PLAY)
    # The working folder stays the player's, so that relative paths mean what they seem to.
    game = [str(environment.program("python")), "-P", "-m", "game", *arguments]
    variables = os.environ | {"PYTHONPATH": str(ROOT)}
    if os.name != "nt":  # Windows has no true exec: the prompt would come back at once
        os.execve(game[0], game, variables)
    return subprocess.call(game, env=variables)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
