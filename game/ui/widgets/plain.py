"""Widgets that only show something."""

from collections.abc import Callable
from typing import Literal

from game.ui.art.canvas import Canvas
from game.ui.art.lettering import Align
from game.ui.art.palette import CREAM, PANEL, Colour
from game.ui.shell.box import Box
from game.ui.widgets.widget import Widget


class Painted(Widget):
    def __init__(self, box: Box, paint: Callable[[Canvas, Box], None]) -> None:
        super().__init__(box)
        self._paint = paint

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self._paint(canvas, self.box)


class Panel(Painted):
    def __init__(self, box: Box, fill: Colour = PANEL) -> None:
        super().__init__(box, lambda canvas, box: canvas.panel(box, fill, 14))


class Label(Painted):
    def __init__(
        self,
        box: Box,
        text: str,
        size: float = 20,
        colour: Colour = CREAM,
        align: Align = "left",
        *,
        wrap: bool = False,
        top: bool = False,
        brush: bool = False,
        overflow: Literal["fault", "allowed"] = "fault",
    ) -> None:
        def paint(canvas: Canvas, box: Box) -> None:
            canvas.text(
                text, box, size, colour, align, wrap=wrap, top=top, brush=brush, overflow=overflow
            )

        super().__init__(box, paint)
