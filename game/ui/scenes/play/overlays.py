"""What is laid over the board for a moment: cursors, and a buzzer's turn."""

from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, NIGHT, PANEL, SEAT_COLOURS
from game.ui.scenes.play.input.players import Players
from game.ui.shell.box import Box


def draw_cursors(canvas: Canvas, board: Box, players: Players, sharing: bool) -> None:
    marks = [(c.seat, c.at(board)) for c in players.cursors.by_device.values() if c.shown]
    if sharing and players.mouse_seat is not None and board.holds(players.mouse_at):
        marks.append((players.mouse_seat, players.mouse_at))
    for seat, point in marks:
        canvas.disc(point, 27, NIGHT, 7)
        canvas.disc(point, 25, CREAM if seat is None else SEAT_COLOURS[seat], 3)
        canvas.seat_mark(seat if seat is not None else players.chooser or 0, point, 34)


def draw_turn(canvas: Canvas, box: Box, seat: int, text: str, share_left: float) -> None:
    canvas.panel(box, NIGHT, 0)
    box = box.middle(box.w, 260)
    canvas.outline(box, SEAT_COLOURS[seat], 3, 14)
    bar, rest = box.inset(14).cut_bottom(16, 6)
    mark, line = rest.rows([1, 2.6])
    canvas.seat_mark(seat, mark.centre, min(52, mark.h))
    canvas.text(text, line, 25, SEAT_COLOURS[seat], "centre", wrap=True)
    canvas.panel(bar, PANEL, 7)
    canvas.panel(bar._replace(w=bar.w * share_left), SEAT_COLOURS[seat], 7)
