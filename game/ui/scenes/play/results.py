"""The results: who won, each seat's figures, and a row for every poem."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.match.replay import JudgedReading, Replay
from game.match.tally import solo_score, tally
from game.poems import poem
from game.poems.romaji import romaji
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, MIST, NIGHT, PANEL, mixed
from game.ui.board.names import seat_names
from game.ui.scenes.play.occasion import Action, Occasion
from game.ui.scenes.play.suggestion import suggestion
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_ROW = 27
_COLUMNS = (0.45, 2.5, 2.1, 1.15, 1.15, 1.0)
_DEAF_MS = 400  # a key that was hurrying the last poem along must not start a rematch


class ResultsScene(Scene):
    def __init__(
        self, app: App, match: Replay, occasion: Occasion, match_id: int | None, me: int | None
    ) -> None:
        super().__init__(app)
        self.match, self._occasion, self._me = match, occasion, me
        self._names = seat_names(match.record.seats, app.words, me)
        self._solo = solo_score(match)
        profile = match.record.seats[0].profile
        self._best = (
            app.store.matches.best(self._solo[0], profile, match_id) if self._solo else None
        )
        self._opened_at = app.clock()

    def enter(self) -> None:
        self.app.speakers.effect("result")

    def handle(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.KeyDown):
            if event.key == pygame.K_SPACE and event.stamp - self._opened_at < _DEAF_MS:
                return
            if event.key == pygame.K_r and (again := self._occasion.again(self.match)):
                self._play_again(again[1])
                return
        super().handle(event)

    def build(self, area: Box) -> Iterator[Widget]:
        page, seats = area.middle(1360).inset(28, 20), len(self._names)
        summary, rows = (
            page.cut_top(290 + 76 * seats, 16) if self.app.tall else page.cut_left(480, 24)
        )
        headline, summary = summary.cut_top(84)
        remark, summary = summary.cut_top(66, 8)
        buttons, plates = summary.cut_bottom(122, 10)
        won = self._me in self.match.game.winners or self._me is None
        yield Label(
            headline,
            self._headline(),
            52 if len(self._headline()) < 20 else 36,
            GOLD if won else CREAM,
            "centre",
            overflow="allowed",
        )
        yield Label(remark, self._remark(), 19, MIST, "centre", wrap=True)
        for seat, box in enumerate(plates.stack(seats, 104, 8)):
            yield Painted(box, partial(self._draw_seat, seat=seat))
        yield from self._buttons(buttons)
        yield from self._poems(rows)

    def _headline(self) -> str:
        winners, words = self.match.game.winners, self.words
        if len(self._names) == 1:
            return words(
                "results.solo",
                taken=self.match.game.taken[0],
                cards=len(self.match.record.cards[0]),
            )
        if len(winners) != 1:
            return words("results.shared" if winners else "results.nobody")
        return (
            words("results.you_win")
            if winners[0] == self._me
            else words("results.wins", name=self._names[winners[0]])
        )

    def _remark(self) -> str:
        words, best = self.words, self._best
        if remark := self._occasion.remark(self.match):
            return remark
        if self._solo and self._solo[1].taken and (best is None or self._solo[1].rank > best.rank):
            return words("results.new_best")
        if best and best.average_ms:
            return words(
                "results.best",
                taken=best.taken,
                faults=best.faults,
                time=words.seconds(best.average_ms),
            )
        hinted = len(self._names) == 1 and self.match.record.seats[0].hints != "off"
        return suggestion(self.match, self._me, words) or (
            words("results.hinted") if hinted else ""
        )

    def _buttons(self, box: Box) -> Iterator[Widget]:
        first, second = box.rows([1.2, 1], 10)
        if again := self._occasion.again(self.match):
            action = partial(self._play_again, again[1])
            yield Button(
                first,
                again[0],
                action,
                "primary",
                note=self.words("results.key"),
                size=23,
                preferred=True,
            )
        review, leave = second.columns(2, 10)
        yield Button(review, self.words("results.review"), self._review)
        yield Button(leave, self.words("results.done"), self.back, preferred=not again)

    def _poems(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        pager, table = box.inset(14, 10).cut_bottom(40, 6)
        head, table = table.cut_top(_ROW + 4)
        titles = ("number", "poem", "taker", "time", "margin", "faults")
        for cell, title in zip(head.columns(_COLUMNS, 6), titles, strict=True):
            yield Label(cell, self.words(f"results.column.{title}"), 15, MIST)
        shown = self.pages.shown(len(self.match.readings), int(table.h // _ROW))
        for index, row in zip(shown, table.stack(len(shown), _ROW), strict=True):
            yield Painted(
                row, partial(self._draw_poem, index=index, judged=self.match.readings[index])
            )
        yield from self.pages.controls(pager, self.words)

    def _draw_seat(self, canvas: Canvas, box: Box, seat: int) -> None:
        score, words = tally(self.match, seat), self.words
        canvas.panel(box, PANEL, 12)
        if seat in self.match.game.winners and len(self._names) > 1:
            canvas.outline(box, GOLD, 2, 12)
        mark, rest = box.inset(12, 6).cut_left(30, 8)
        canvas.seat_mark(seat, mark.centre, 28)
        average = (
            words.seconds(score.average_ms)
            if score.average_ms is not None
            else words("common.none")
        )
        figures = {"taken": str(score.taken), "faults": str(score.faults), "average": average}
        if len(territories := self.match.game.territories) > 1:  # what one-on-one is won by
            figures = {"left": str(len(territories[seat]))} | figures
        name, *cells = rest.columns([1.8, *[0.8] * (len(figures) - 1), 1.4], 4)
        canvas.text(self._names[seat], name, 22, wrap=True, overflow="allowed")
        for cell, (label, figure) in zip(cells, figures.items(), strict=True):
            above, below = cell.middle(cell.w, 66).rows([1.8, 1])
            canvas.text(figure, above, 28, GOLD if cell is cells[0] else CREAM, "centre")
            canvas.text(words(f"results.{label}"), below, 14, MIST, "centre")

    def _draw_poem(self, canvas: Canvas, box: Box, index: int, judged: JudgedReading) -> None:
        verdict, words = judged.verdict, self.words
        if index % 2 == 0:
            canvas.panel(box.inset(-6, 0), mixed(PANEL, NIGHT, 0.3), 4)
        number, opening, taker, time, margin, faults = box.columns(_COLUMNS, 6)
        canvas.text(str(index + 1), number, 15, MIST)
        first = poem(verdict.poem).reading[0]
        canvas.text(
            f"{first} {romaji(first)}" if self.app.settings.romaji else first,
            opening,
            17,
            overflow="allowed",
        )
        if take := verdict.take:
            mark, taker = taker.cut_left(18, 4)
            canvas.seat_mark(take.seat, mark.centre, 16)
            canvas.text(
                self._names[take.seat],
                taker,
                17,
                JADE if take.seat == self._me else CREAM,
                overflow="allowed",
            )
            canvas.text(
                words("results.paused") if judged.reading.paused else words.seconds(take.ms),
                time,
                17,
            )
        else:
            canvas.text(
                words("results.dead" if verdict.dead else "results.untaken"), taker, 17, MIST
            )
        if verdict.margin_ms is not None:
            canvas.text(words.seconds(verdict.margin_ms), margin, 17, MIST)
        at_fault = [seat for seat, count in enumerate(verdict.faults) for _ in range(count)]
        for place, seat in enumerate(at_fault[:4]):
            canvas.seat_mark(seat, (faults.x + 8 + 17 * place, faults.centre[1]), 16)

    def _play_again(self, action: Action) -> None:
        self.app.pop()
        action()

    def _review(self) -> None:
        from game.ui.scenes.review.scene import ReviewScene

        self.app.push(ReviewScene(self.app, self.match, self._me))
