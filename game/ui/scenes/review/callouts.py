"""Labels that stand beside their cards, so that the cards can still be read."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.table.spot import Spot
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import font
from game.ui.art.palette import NIGHT, WHITE, Colour
from game.ui.board.camera import Camera
from game.ui.shell.box import Box

_HEIGHT, _MARK, _TEXT, _PAD, _GAP = 22, 17, 16, 4, 2
_MUST_SHOW = 20  # how much worse it is to hide a labelled card, or a label, than another card


class Callout(NamedTuple):
    card: int
    text: str
    seats: Sequence[int]
    colour: Colour


def draw_callouts(
    canvas: Canvas, camera: Camera, spots: Sequence[Spot], callouts: Sequence[Callout]
) -> None:
    cards = {spot.card: _outline(camera, spot) for spot in spots}
    widths = {
        each.card: 2 * _PAD + _MARK * len(each.seats) + text_width(canvas, each.text, _TEXT)
        for each in callouts
    }
    for callout, box in zip(callouts, placed(widths, cards, camera.box), strict=True):
        canvas.panel(box, NIGHT, 6)
        canvas.outline(box, callout.colour, 1.5, 6)
        marks, text = box.inset(_PAD, 0).cut_left(_MARK * len(callout.seats))
        for place, seat in enumerate(callout.seats):
            canvas.seat_mark(seat, (marks.x + _MARK * (place + 0.5), marks.centre[1]), 13)
        canvas.text(callout.text, text, _TEXT, WHITE, "centre")


def text_width(canvas: Canvas, text: str, size: float) -> float:
    """With a little air on each side."""
    pixels = font(canvas.px(size * canvas.text_zoom)).width(text)
    return pixels / canvas.scale + 6 if text else 0


def placed(widths: Mapping[int, float], cards: Mapping[int, Box], table: Box) -> list[Box]:
    """For each card's label, the side of the card on which it hides the least."""
    labels: list[Box] = []

    def hidden(box: Box) -> float:
        wanted = [*labels, *(cards[card] for card in widths)]
        worst = box.w * box.h - box.overlap(table) + sum(box.overlap(each) for each in wanted)
        return round(_MUST_SHOW * worst + sum(box.overlap(each) for each in cards.values()))

    for card, width in widths.items():
        labels.append(min(_sides(cards[card], width, table), key=hidden))
    return labels


def _sides(card: Box, width: float, table: Box) -> list[Box]:
    x, y = card.centre
    lefts = [
        max(table.x, min(left, table.right - width))
        for left in (x - width / 2, card.x, card.right - width)
    ]
    tops = card.y - _GAP - _HEIGHT, card.bottom + _GAP
    corners = [(left, top) for left in lefts for top in tops]
    corners += [(left, y - _HEIGHT / 2) for left in (card.right + _GAP, card.x - _GAP - width)]
    return [Box(left, top, width, _HEIGHT) for left, top in corners]


def _outline(camera: Camera, spot: Spot) -> Box:
    across, down = zip(*map(camera.to_screen, spot.corners()), strict=True)
    return Box(min(across), min(down), max(across) - min(across), max(down) - min(down))
