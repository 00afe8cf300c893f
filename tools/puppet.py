"""The whole game with no window, on a clock, a date and seeds that never vary."""

import os
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from game.store.store import Store
from game.ui.app import App, Scene
from game.ui.app.stage import FADE_MS
from game.ui.art.shapes import opaque
from game.ui.scenes.dropped import open_dropped
from game.ui.shell import inputs
from game.ui.shell.box import Point
from game.ui.shell.loop import STEP_MS
from game.ui.widgets import Widget
from game.words import Language

FIRST_DAY = datetime(2026, 1, 3, 10, 0, tzinfo=UTC)


class Offscreen:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = opaque(size)
        self.title = self.clipboard = ""
        self.full_screen = self.taking_text = False
        self.folders_shown: list[Path] = []

    def present(self) -> None:
        pass

    def set_title(self, title: str) -> None:
        self.title = title

    def set_full_screen(self, full: bool) -> None:
        self.full_screen = full

    def take_text(self, field: pygame.Rect | None) -> None:
        self.taking_text = field is not None

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self) -> str:
        return self.clipboard

    def show_folder(self, folder: Path) -> None:
        self.folders_shown.append(folder)


class Puppet:
    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (1280, 720),
        language: Language = "en",
        seed: int = 1,
    ) -> None:
        self.now = 0.0
        self.days_later = 0.0
        self.screen = Offscreen(size)
        self.app = App(
            self.screen,
            Store(folder),
            lambda: self.now,
            self._today,
            count(seed).__next__,
            open_dropped,
            language,
        )
        self.app.push(Scene(self.app))

    @property
    def scene(self) -> Scene:
        return self.app.scene

    def open(self, scene: Scene) -> None:
        self.app.push(scene)
        self.wait(STEP_MS)

    def wait(self, ms: float, step_ms: float = STEP_MS) -> None:
        """Draws only while a press is being timed, since a shown frame is what starts the clock."""
        ends = self.now + ms
        while self.now < ends - 1e-6 and self.app.running:
            self.now = min(ends, self.now + step_ms)
            self.app.step()
            if self.app.running and self.app.timing and self.scene.needs_drawing:
                self._draw_unseen()

    def until(
        self, done: Callable[[], object], most_ms: float = 120_000, step_ms: float = STEP_MS
    ) -> None:
        ends = self.now + most_ms
        while not done():
            if self.now > ends or not self.app.running:
                raise TimeoutError(
                    f"still waiting, with {self.texts() if self.app.running else 'the game closed'}"
                )
            self.wait(step_ms, step_ms)

    def give(self, event: inputs.Input) -> None:
        self.app.handle(event)

    def control(self, name: str) -> Widget:
        """By its label, or by the catalogue key of its label."""
        controls = self.scene.form.controls
        known = [control.name for control in controls]
        label = name if name in known or "." not in name else self.app.words(name)
        if label not in known:
            raise LookupError(f"no control {label!r} among {known}")
        return controls[known.index(label)]

    def click(self, target: str | Point, button: int = inputs.LEFT) -> None:
        at = self.control(target).box.centre if isinstance(target, str) else target
        self.drag(at, button=button)

    def drag(self, *path: Point, button: int = inputs.LEFT) -> None:
        self.give(inputs.PointerMove(self.now, path[0]))
        self.give(inputs.PointerDown(self.now, path[0], button))
        for point in path[1:]:
            self.give(inputs.PointerMove(self.now, point))
        self.give(inputs.PointerUp(self.now, path[-1], button))
        self.wait(STEP_MS)

    def key(self, *keys: int, shift: bool = False, control: bool = False) -> None:
        for key in keys:
            self.give(inputs.KeyDown(self.now, key, shift, control))
            self.give(inputs.KeyUp(self.now, key))
            self.wait(STEP_MS)

    def type(self, text: str) -> None:
        self.give(inputs.Typed(self.now, text))

    def drop(self, path: Path) -> None:
        self.give(inputs.Dropped(self.now, path))

    def resize(self, size: tuple[int, int]) -> None:
        self.screen.surface = opaque(size)
        self.give(inputs.Exposed(self.now))

    def texts(self) -> list[str]:
        """All that is written on screen now."""
        self._draw_unseen()
        return self.app.canvas.written

    def shows(self, text: str) -> bool:
        return any(text in written for written in self.texts())

    def photograph(self, path: Path) -> None:
        if not self.app.timing:
            self.wait(FADE_MS + STEP_MS)
        self.app.draw()
        pygame.image.save(self.screen.surface, path)

    def close(self) -> None:
        self.app.quit()
        self.app.store.close()

    def _draw_unseen(self) -> None:
        self.screen.surface.set_clip((0, 0, 0, 0))
        self.app.draw()
        self.screen.surface.set_clip(None)

    def _today(self) -> datetime:
        return FIRST_DAY + timedelta(days=self.days_later, milliseconds=self.now)
