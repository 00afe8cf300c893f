"""One run of the game in a real window. Nothing here waits for a time, only for a sight."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.store.database import FILE_NAME
from game.store.store import Store
from game.ui.app.crash import LOG_NAME
from tools.executable.program import LIMIT_S, Failure, Program
from tools.executable.rehearsal import Rehearsal
from tools.xvfb import Display, Pixel

DESKTOP = 1600, 900
_WINDOW = pygame.Rect(160, 90, 1280, 720)  # where the game opens on a desktop of that size
_OFF_EVERY_BUTTON = _WINDOW.x + 1, _WINDOW.y + 1
_LOOKS_EVERY_S = 0.1
_KEY_SHOWS_S = 10
_LAST_SCREEN = Path("shots/executable-failed.png")


@dataclass(frozen=True)
class Sitting:
    display: Display
    process: subprocess.Popen[bytes]
    data: Path
    rehearsal: Rehearsal

    def sees(self, name: str) -> bool:
        return self.rehearsal.landmarks[name].is_on(self.display.screenshot().subsurface(_WINDOW))

    def click(self, at: Pixel) -> None:
        self.display.click((_WINDOW.x + at[0], _WINDOW.y + at[1]))
        self.display.move(_OFF_EVERY_BUTTON)

    def press(self, name: str) -> None:
        """Once only, since a second click would land on the next screen."""
        self.until(name, lambda: self.sees(name))
        self.click(self.rehearsal.landmarks[name].rect.center)

    def until(
        self, what: str, done: Callable[[], object], meanwhile: Callable[[], None] | None = None
    ) -> None:
        ends = time.monotonic() + LIMIT_S
        while not done():
            if (log := self.data / LOG_NAME).exists():
                raise Failure(log.read_text(encoding="utf-8"))
            if self.process.poll() is not None:
                raise Failure(f"the game ended with {self.process.returncode} before {what}")
            if time.monotonic() > ends:
                raise Failure(f"gave up waiting for {what}")
            if self.sees("play.resume"):
                self._resume()
            elif meanwhile:
                meanwhile()
            time.sleep(_LOOKS_EVERY_S)

    @contextmanager
    def saved(self) -> Iterator[Store]:
        """A copy, so that no lock of ours holds up a save. One torn by a save reads as empty."""
        with TemporaryDirectory() as folder:
            with suppress(FileNotFoundError):
                shutil.copy(self.data / FILE_NAME, folder)
            with closing(Store(Path(folder))) as store:
                yield store

    def _resume(self) -> None:
        """The game pauses itself after a stall. An Esc too many only brings us back here."""
        print("The game paused itself")
        self.display.key("Escape")
        ends = time.monotonic() + _KEY_SHOWS_S
        while self.sees("play.resume") and time.monotonic() < ends:
            time.sleep(_LOOKS_EVERY_S)


@contextmanager
def sit_down(
    display: Display,
    program: Program,
    data: Path,
    rehearsal: Rehearsal,
    variables: Mapping[str, str] | None = None,
) -> Iterator[Sitting]:
    own = {"KARUTA_DATA_DIR": str(data), "KARUTA_HOST": "127.0.0.1"}
    display.move(_OFF_EVERY_BUTTON)
    with display.running(
        [*program.opens_with, str(program.file)], {**program.variables, **own, **(variables or {})}
    ) as process:
        try:
            yield Sitting(display, process, data, rehearsal)
        except Failure as failure:
            _LAST_SCREEN.parent.mkdir(exist_ok=True)
            pygame.image.save(display.screenshot(), _LAST_SCREEN)
            raise Failure(f"{failure}\nThe screen is in {_LAST_SCREEN}") from None
