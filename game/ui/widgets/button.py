"""A button: a label, perhaps with a note below it or a picture of its own."""

from collections.abc import Callable
from typing import Literal

from game.ui.art.canvas import Canvas
from game.ui.art.palette import (
    CREAM,
    GOLD,
    INK,
    LINE,
    MIST,
    NIGHT,
    PANEL,
    RAISED,
    VERMILION,
    WHITE,
    Colour,
    mixed,
)
from game.ui.shell.box import Box
from game.ui.widgets.widget import Widget

Style = Literal["plain", "primary", "quiet", "chosen", "washi"]

_FILLS: dict[Style, Colour] = {
    "plain": RAISED, "primary": VERMILION, "quiet": PANEL, "chosen": GOLD, "washi": CREAM,
}  # fmt: skip
_LIP = 3


class Button(Widget):
    def __init__(
        self,
        box: Box,
        label: str,
        action: Callable[[], object],
        style: Style = "plain",
        *,
        note: str = "",
        size: float = 21,
        enabled: bool = True,
        preferred: bool = False,
        paint: Callable[[Canvas, Box], None] | None = None,
        overflow: Literal["fault", "allowed"] = "fault",
    ) -> None:
        """With `paint`, that draws the face, and the label is only the button's name."""
        super().__init__(box, label)
        self.focusable, self.preferred = enabled, preferred
        self._action, self._style, self._note, self._size = action, style, note, size
        self._paint, self._overflow = paint, overflow

    def activate(self) -> None:
        self._action()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        fill = _FILLS[self._style] if self.focusable else mixed(PANEL, NIGHT, 0.25)
        lip, face = self.box.cut_bottom(_LIP)
        canvas.panel(
            lip.moved(0, -17)._replace(h=20) if face.h > 20 else self.box, mixed(fill, NIGHT, 0.55)
        )
        canvas.panel(face, mixed(fill, WHITE, 0.14) if hovered else fill)
        if self._paint:
            self._paint(canvas, face)
            return
        light = self._style in ("chosen", "washi")
        ink = LINE if not self.focusable else INK if light else CREAM
        inner = face.inset(min(10, face.w / 10), 2)
        if self._note:
            inner, below = inner.middle(inner.w, self._size * 1.5 + 44).rows([1.15, 1])
            quiet = MIST if self._style in ("plain", "quiet") and self.focusable else ink
            canvas.text(self._note, below, 15, quiet, "centre", wrap=True, overflow=self._overflow)
        canvas.text(self.name, inner, self._size, ink, "centre", overflow=self._overflow)
