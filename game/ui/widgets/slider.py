"""A bar that fills, and the slider made from it."""

from collections.abc import Callable

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, MIST, NIGHT, WHITE
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets.widget import Widget

_KEY_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


def draw_bar(canvas: Canvas, box: Box, share: float) -> None:
    canvas.panel(box, NIGHT, box.h / 2)
    if share > 0:
        canvas.panel(box._replace(w=max(box.h, box.w * share)), GOLD, box.h / 2)


class Slider(Widget):
    """It stops at its ends, where a Choice would leap from silence to full volume."""

    focusable = True

    def __init__(
        self,
        box: Box,
        label: str,
        values: range,
        value: int,
        shown: str,
        change: Callable[[int], object],
    ) -> None:
        super().__init__(box, label)
        self._values, self._value, self._shown, self._change = values, value, shown, change
        self._label, rest = box.cut_left(box.w * 0.3, 12)
        self._figure, rest = rest.cut_right(112, 14)
        self._track = rest.middle(rest.w, 10)

    def click(self, at: Point) -> None:
        if self._label.right <= at[0] <= self._figure.x:
            self.drag(at)

    def drag(self, to: Point) -> bool:
        return self._settle((to[0] - self._track.x) / self._track.w * self._values[-1])

    def key(self, event: KeyDown) -> bool:
        if event.key in _KEY_STEPS:
            self._settle(self._value + _KEY_STEPS[event.key] * self._values.step)
        return event.key in _KEY_STEPS

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        share, track = self._value / self._values[-1], self._track
        canvas.text(self.name, self._label.inset(8, 0), 18, MIST)
        draw_bar(canvas, track, share)
        canvas.disc((track.x + track.w * share, track.centre[1]), 11, WHITE if hovered else CREAM)
        canvas.text(self._shown, self._figure.inset(6, 0), 19, CREAM, "right")

    def _settle(self, near: float) -> bool:
        value = min(self._values, key=lambda value: abs(value - near))
        if value != self._value:
            self._change(value)
        return value != self._value
