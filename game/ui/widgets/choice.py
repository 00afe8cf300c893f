"""One of a few values, stepped through with a click on either arrow or with Left and Right."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, MIST, NIGHT, RAISED, mixed
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets.widget import Widget

Value = TypeVar("Value")
LABEL_SHARE = 0.44
_ARROW = 30


class Choice(Widget, Generic[Value]):
    focusable = True

    def __init__(
        self,
        box: Box,
        label: str,
        options: Mapping[Value, str],
        value: Value,
        change: Callable[[Value], object],
        *,
        label_share: float = LABEL_SHARE,
    ) -> None:
        """A `label_share` of 0 hides the label."""
        super().__init__(box, label)
        self._options, self._value, self._change = options, value, change
        self._label, self._well = box.cut_left(box.w * label_share)

    def click(self, at: Point) -> None:
        self._step(-1 if self._well.x <= at[0] < self._well.x + self._well.w / 3 else 1)

    def activate(self) -> None:
        self._step(1)

    def key(self, event: KeyDown) -> bool:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        self._step(1 if event.key == pygame.K_RIGHT else -1)
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        well = self._well
        if self._label.w:
            canvas.text(self.name, self._label.inset(8, 0), 18, MIST)
        canvas.panel(well, mixed(NIGHT, RAISED, 0.3 if hovered else 0.12), 8)
        shown = self._options.get(self._value, str(self._value))
        canvas.text(shown, well.inset(_ARROW - 4, 0), 19, CREAM, "centre")
        y = well.centre[1]
        for tip, back in ((well.x + 10, 8), (well.right - 10, -8)):
            canvas.polygon([(tip, y), (tip + back, y - 6), (tip + back, y + 6)], GOLD)

    def _step(self, by: int) -> None:
        values = list(self._options)
        index = values.index(self._value) + by if self._value in values else 0
        self._change(values[index % len(values)])
