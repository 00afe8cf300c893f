"""The seats in the order that they finished, and a lone opponent's parting word."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.computers.levels import rank_of
from game.match.replay import Replay
from game.match.tally import tally
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, INK, MIST, PANEL
from game.ui.art.portraits import opponent_portrait
from game.ui.shell.box import Box
from game.ui.widgets import Painted, Widget
from game.words import Words

_PLATE, _GAP, _WORD = 92, 8, 124


def places(match: Replay) -> list[int]:
    """By seat, from 1. Equal scores share a place."""
    game = match.game
    one_on_one = len(game.territories) > 1
    scores = [-len(cards) for cards in game.territories] if one_on_one else game.taken
    return [1 + sum(other > score for other in scores) for score in scores]


class Standings:
    def __init__(self, match: Replay, names: Sequence[str], words: Words) -> None:
        self._match, self._names, self._words = match, names, words
        self._places = places(match)

    def widgets(self, box: Box, me: int | None) -> Iterator[Widget]:
        seats = self._match.record.seats
        rival = seats[1 - me].computer if me is not None and len(seats) == 2 else None
        if me is not None and rival and rank_of(rival):
            word, box = box.cut_bottom(min(_WORD, box.h * 0.4), _GAP)
            outcome = "beaten" if me in self._match.game.winners else "victorious"
            said = self._words(f"opponents.{outcome}.{rival}")
            yield Painted(word, partial(_draw_word, rival, said))
        in_order = sorted(range(len(seats)), key=self._places.__getitem__)
        for seat, plate in zip(in_order, box.stack(len(seats), _PLATE, _GAP), strict=True):
            yield Painted(plate, partial(self._draw_seat, seat))

    def _draw_seat(self, seat: int, canvas: Canvas, box: Box) -> None:
        won = seat in self._match.game.winners and len(self._names) > 1
        canvas.panel(box, PANEL, 12)
        if won:
            canvas.outline(box, GOLD, 2, 12)
        rest = box.inset(12, 4)
        if len(self._names) > 2:
            place, rest = rest.cut_left(24, 4)
            canvas.text(str(self._places[seat]), place, 28, GOLD if won else MIST, "centre")
        mark, rest = rest.cut_left(30, 8)
        canvas.seat_mark(seat, mark.centre, 28)
        figures = self._figures(seat)
        name, *cells = rest.columns([1.8, *[0.9] * (len(figures) - 1), 1.3], 6)
        canvas.text(
            self._names[seat],
            name,
            22 if len(self._names[seat]) < 10 else 17,
            wrap=" " in self._names[seat],
            overflow="allowed",
        )
        for cell, (label, figure) in zip(cells, figures.items(), strict=True):
            above, below = cell.middle(cell.w, 66).rows([1.8, 1])
            canvas.text(figure, above, 28, GOLD if cell is cells[0] else CREAM, "centre")
            canvas.text(label, below, 14, MIST, "centre")

    def _figures(self, seat: int) -> dict[str, str]:
        score, words, territories = (
            tally(self._match, seat),
            self._words,
            self._match.game.territories,
        )
        average = (
            words("common.none") if score.average_ms is None else words.seconds(score.average_ms)
        )
        figures = {
            words("results.taken"): str(score.taken),
            words("results.faults", count=score.faults): str(score.faults),
            words("results.average"): average,
        }
        if len(territories) > 1:  # what one-on-one is won by
            return {words("results.left"): str(len(territories[seat]))} | figures
        return figures


def _draw_word(level: str, said: str, canvas: Canvas, box: Box) -> None:
    face, rest = box.cut_left(box.h, 18)
    canvas.image(opponent_portrait(level, canvas.px(face.w)), face.centre)
    bubble = rest.middle(rest.w, 84)
    x, y = bubble.x + 1, bubble.centre[1]
    canvas.panel(bubble, CREAM, 16)
    canvas.polygon([(x, y - 9), (x, y + 9), (x - 13, y + 3)], CREAM)
    canvas.text(said, bubble.inset(16, 6), 19, INK, "centre", wrap=True)
