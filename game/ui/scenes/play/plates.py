"""Each seat's plate: its name, how it is doing, and its pile."""

from game.match.view import View
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CARD_GREEN, CORAL, CREAM, GOLD, MIST, NIGHT, PANEL, mixed
from game.ui.art.portraits import opponent_portrait
from game.ui.shell.box import Box, Point

_PILE_SHOWN = 5


def pile_of(plate: Box) -> Point:
    return plate.right - 26, plate.centre[1]


def draw_plate(
    canvas: Canvas, box: Box, view: View, seat: int, name: str, status: str, left: str
) -> None:
    """In scattered play the count is of cards taken; in one-on-one, of cards still to be rid of."""
    game = view.game
    out, sending = seat in game.sitting_out, game.sends is not None and game.sends.sender == seat
    canvas.panel(box, mixed(PANEL, NIGHT, 0.6) if out else PANEL)
    if sending:
        canvas.outline(box, GOLD)
    face, rest = box.inset(6, 4).cut_left(40 if box.w > 200 else 22, 6)
    level = view.controllers[seat]
    if level and face.w > 30:
        canvas.image(opponent_portrait(level, canvas.px(face.w)), face.centre)
        canvas.seat_mark(seat, (face.right - 4, face.centre[1] + 15), 17)
    else:
        canvas.seat_mark(seat, face.centre, min(30, face.w))
    count, rest = rest.cut_right(38, 8)
    one_line = not status and (view.setup.format == "scattered" or not game.taken[seat])
    above, below = (rest, rest) if one_line else rest.rows([1.2, 1])
    canvas.text(name, above, 19, MIST if out else CREAM, overflow="allowed")
    below = below if view.setup.format == "scattered" else below.cut_right(20)[1]  # the pile
    canvas.text(status, below, 14, CORAL if out else GOLD, overflow="allowed")
    if view.setup.format == "scattered":
        _draw_pile(canvas, count, game.taken[seat], 30)
        return
    _draw_pile(canvas, count.moved(-32, box.h * 0.17), game.taken[seat], 15)
    figure, label = count.rows([2, 1])
    canvas.text(str(len(game.territories[seat])), figure, 28, CREAM, "centre")
    canvas.text(left, label, 13, MIST, "centre")


def _draw_pile(canvas: Canvas, box: Box, taken: int, width: float) -> None:
    top = box.centre
    for layer in range(min(_PILE_SHOWN, (taken + 1) // 2)):
        top = box.centre[0] + layer * 0.8 - 1, box.centre[1] - layer * 1.2 + 2
        canvas.panel(Box.around(top, width + 2, width * 1.4 + 2), CREAM, 2)
        canvas.panel(Box.around(top, width, width * 1.4), CARD_GREEN, 2)
    if taken or width > 20:
        canvas.text(str(taken), Box.around(top, width, width * 1.4), width * 0.8, CREAM, "centre")
