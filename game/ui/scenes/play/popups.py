"""Words that spring from a card and float away: a time, a fault, a close call."""

from typing import NamedTuple

from game.ui.art.canvas import Canvas
from game.ui.art.palette import Colour
from game.ui.board.motions import eased
from game.ui.board.tags import tag
from game.ui.shell.box import Box, Point

_LASTS_MS = 1300
_RISES = 26


class Popup(NamedTuple):
    text: str
    at: Point
    fill: Colour
    ink: Colour
    size: float
    starts_ms: float


class Popups:
    def __init__(self) -> None:
        self.showing: list[Popup] = []

    def step(self, now: float) -> None:
        self.showing = [popup for popup in self.showing if now - popup.starts_ms < _LASTS_MS]

    def draw(self, canvas: Canvas, within: Box, now: float, still: bool) -> None:
        for popup in self.showing:
            image = tag(popup.text, canvas.px(460), canvas.px(popup.size), popup.fill, popup.ink)
            inside = within.inset(image.get_width() / canvas.scale / 2 + 4, popup.size)
            rise = 0 if still else _RISES * eased((now - popup.starts_ms) / 500)
            x = min(max(popup.at[0], inside.x), inside.right)
            canvas.image(image, (x, min(max(popup.at[1] - rise, inside.y), inside.bottom)))
