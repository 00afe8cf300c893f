"""A row for each poem: who took it, how soon, and who faulted."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.match.replay import JudgedReading, Replay
from game.poems import poem
from game.poems.kimariji import kimariji
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, JADE, MIST, NIGHT, PANEL, mixed
from game.ui.board.names import taker_name
from game.ui.scenes.spelling import said
from game.ui.shell.box import Box
from game.ui.widgets import Label, Pages, Painted, Panel, Widget

_ROW = 27
_COLUMNS = {"number": 0.45, "poem": 2.7, "taker": 2, "time": 1.1, "margin": 1.1, "faults": 1}


class PoemRows:
    def __init__(self, app: App, match: Replay, names: Sequence[str], me: int | None) -> None:
        self._app, self._readings, self._names, self._me = app, match.readings, names, me
        self._seats = match.record.seats

    def widgets(self, box: Box, pages: Pages) -> Iterator[Widget]:
        yield Panel(box)
        pager, table = box.inset(14, 10).cut_bottom(40, 6)
        head, table = table.cut_top(_ROW + 4)
        for cell, title in zip(_cells(head), _COLUMNS, strict=True):
            yield Label(cell, self._app.words(f"results.column.{title}"), 15, MIST)
        shown = pages.shown(len(self._readings), int(table.h // _ROW))
        for index, row in zip(shown, table.stack(len(shown), _ROW), strict=True):
            yield Painted(row, partial(self._draw, index, self._readings[index]))
        yield from pages.controls(pager, self._app.words)

    def _draw(self, index: int, judged: JudgedReading, canvas: Canvas, box: Box) -> None:
        verdict, words = judged.verdict, self._app.words
        if index % 2 == 0:
            canvas.panel(box.inset(-6, 0), mixed(PANEL, NIGHT, 0.3), 4)
        number, opening, taker, time, margin, faults = _cells(box)
        canvas.text(str(index + 1), number, 15, MIST)
        # Six poems share their first phrase with another.
        first = max(poem(verdict.poem).reading[0], kimariji(verdict.poem), key=len)
        canvas.text(said(self._app, first), opening, 17, overflow="allowed")
        if take := verdict.take:
            mark, taker = taker.cut_left(18, 4)
            canvas.seat_mark(take.seat, mark.centre, 16)
            colour = JADE if take.seat == self._me else CREAM
            controllers = judged.reading.controllers or (None,) * len(self._seats)
            name = taker_name(
                self._names[take.seat], self._seats[take.seat], controllers[take.seat], words
            )
            canvas.text(name, taker, 17, colour, overflow="allowed")
            taken = words("results.paused") if judged.reading.paused else words.seconds(take.ms)
            canvas.text(taken, time, 17)
        else:
            nobody = words("results.dead" if verdict.dead else "results.untaken")
            canvas.text(nobody, taker, 17, MIST)
        if verdict.margin_ms is not None:
            canvas.text(words.seconds(verdict.margin_ms), margin, 17, MIST)
        at_fault = [seat for seat, count in enumerate(verdict.faults) for _ in range(count)]
        for place, seat in enumerate(at_fault[:4]):
            canvas.seat_mark(seat, (faults.x + 8 + 17 * place, faults.centre[1]), 16)


def _cells(row: Box) -> list[Box]:
    return row.columns(list(_COLUMNS.values()), 6)
