"""The headline, and the ways on from it."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.match.replay import Replay
from game.match.tally import solo_score
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.board.names import seat_names
from game.ui.scenes.play.occasion import Action, Occasion
from game.ui.scenes.play.results.petals import FALLS_MS, draw_petals
from game.ui.scenes.play.results.poem_rows import PoemRows
from game.ui.scenes.play.results.standings import Standings
from game.ui.scenes.play.results.suggestion import suggestion
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Widget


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
        self._opened_ms = app.animation_ms
        self._by_keys = app.keyboard_in_use
        people = [seat.computer is None for seat in match.record.seats]
        won = any(people[seat] and me in (None, seat) for seat in match.game.winners)
        self._celebrating = won and not app.settings.reduced_motion

    def enter(self) -> None:
        self.app.speakers.effect("result")

    def step(self) -> None:
        if self._celebrating:
            self._celebrating = self.app.animation_ms - self._opened_ms < FALLS_MS
            self.redraw()

    def handle(self, event: inputs.Input) -> None:
        key = event.key if isinstance(event, inputs.KeyDown) else None
        if key == pygame.K_r and (again := self._occasion.again(self.match)):
            self._play_again(again[1])
        elif key != pygame.K_SPACE:  # it was hurrying the poems along, and may still be
            super().handle(event)

    def build(self, area: Box) -> Iterator[Widget]:
        page, seats = area.middle(1360).inset(28, 20), len(self._names)
        summary, rows = (
            page.cut_top(310 + 76 * seats + 110 * (seats == 2), 16)
            if self.app.tall
            else page.cut_left(480, 24)
        )
        headline, summary = summary.cut_top(84)
        remark, summary = summary.cut_top(84, 8)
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
        lines = self._margin(), self._remark(), self._occasion.series(self.match, self._names)
        yield Label(
            remark,
            "\n".join(filter(None, lines)),
            19,
            MIST,
            "centre",
            wrap=True,
            overflow="allowed",
        )
        yield from Standings(self.match, self._names, self.words).widgets(plates, self._me)
        yield from PoemRows(self.app, self.match, self._names, self._me).widgets(rows, self.pages)
        yield Painted(area, self._draw_petals)
        yield from self._buttons(buttons)

    def _draw_petals(self, canvas: Canvas, box: Box) -> None:
        if self._celebrating:
            draw_petals(self.app.animation_ms - self._opened_ms, canvas, box)

    def _margin(self) -> str:
        """As clubs give a result; or else who shares the win."""
        if len(winners := self.match.game.winners) > 1:
            return self.words("play.and").join(self._names[seat] for seat in winners)
        left = [len(cards) for cards in self.match.game.territories]
        return self.words("results.by", count=max(left)) if len(left) > 1 and any(left) else ""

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
        if onward := self._occasion.onward(self.match, self._me):
            first, beside = first.columns(2, 10)
            go_on = partial(self._play_again, onward[1])
            yield Button(beside, onward[0], go_on, "chosen", note=self.words("results.step_up"))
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
        yield Button(leave, self.words(self._occasion.done_label), self.back, preferred=not again)

    def _play_again(self, action: Action) -> None:
        self.app.pop()
        self.app.keyboard_in_use = self._by_keys  # or R would put letters on a mouse's cards
        action()

    def _review(self) -> None:
        from game.ui.scenes.review.scene import ReviewScene

        self.app.push(ReviewScene(self.app, self.match, self._me))
