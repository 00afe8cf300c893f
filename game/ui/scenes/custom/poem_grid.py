"""The 100 poems as a grid, with those in play lit."""

from collections.abc import Callable, Collection

import pygame

from game.poems import ALL_POEMS
from game.poems.kimariji import kimariji
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, FADED_INK, INK, MIST, PANEL, VERMILION
from game.ui.scenes.spelling import briefly
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets import Widget

_ACROSS = 10
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_ACROSS, pygame.K_DOWN: _ACROSS}


class PoemGrid(Widget):
    """It outlives a layout, so that its cursor does. An arrow past its edge moves the focus on."""

    focusable = True

    def __init__(self, app: App, toggle: Callable[[int], object]) -> None:
        super().__init__(Box(0, 0, 1, 1), "poem grid")
        self._app, self._toggle = app, toggle
        self._chosen: Collection[int] = ()
        self._cursor = 0

    def showing(self, box: Box, chosen: Collection[int]) -> "PoemGrid":
        self.box, self._chosen = box, chosen
        return self

    def click(self, at: Point) -> None:
        cells = self.box.grid(_ACROSS, _ACROSS)
        self._cursor = next((i for i, cell in enumerate(cells) if cell.holds(at)), self._cursor)
        self.activate()

    def activate(self) -> None:
        self._toggle(ALL_POEMS[self._cursor])

    def key(self, event: KeyDown) -> bool:
        step = _STEPS.get(event.key, 0)
        to = self._cursor + step
        leaves_row = abs(step) == 1 and to // _ACROSS != self._cursor // _ACROSS
        if not step or leaves_row or not 0 <= to < len(ALL_POEMS):
            return False
        self._cursor = to
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        cells = self.box.grid(_ACROSS, _ACROSS, 3)
        for number, cell in zip(ALL_POEMS, cells, strict=True):
            chosen, kana = number in self._chosen, kimariji(number)
            canvas.panel(cell, CREAM if chosen else PANEL, 5)
            above, below = cell.inset(2, 3).rows(2)
            canvas.text(str(number), above, 16, INK if chosen else CREAM, "centre")
            parts = (kana[:2], kana[-1]) if len(kana) > 4 else (kana,)  # the last kana decides
            sound = "…".join(briefly(self._app, part) for part in parts)
            ink = FADED_INK if chosen else MIST
            canvas.text(sound, below, 14, ink, "centre", overflow="allowed")
        if self._app.keyboard_in_use and self._app.scene.form.focus is self:
            canvas.outline(cells[self._cursor].inset(-1), VERMILION, 3, 6)
