"""A match poem by poem."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.coach.review import Review
from game.match.replay import Replay
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import MIST
from game.ui.scenes.review.board import Board
from game.ui.scenes.review.lead_graph import LeadGraph
from game.ui.scenes.review.notes import poem_notes, result_notes
from game.ui.scenes.review.playback import RATES, Playback
from game.ui.scenes.review.retry import RetryScene
from game.ui.scenes.review.sentences import sentence_names, short_names
from game.ui.scenes.review.timeline import TouchTimeline, timeline_height
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Painted, Panel, Widget
from game.ui.widgets.form import ARROWS

_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class ReviewScene(Scene):
    def __init__(
        self, app: App, match: Replay, seat: int | None = None, playing: bool = False
    ) -> None:
        """With no `seat`, it is the first person's review. `playing` starts the playback."""
        super().__init__(app)
        people = (index for index, each in enumerate(match.record.seats) if each.computer is None)
        self.seat = next(people, 0) if seat is None else seat
        self.review = Review(match)
        self.playback = Playback(app, self.review) if match.readings else None
        self._board = Board(app, self.review)
        if self.playback and playing:
            self.playback.play()

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("review.title"))
        playback = self.playback
        if playback is None:
            yield Label(body, self.words("review.nothing_read"), 24, MIST, "centre", wrap=True)
            return
        names = short_names(self.review.match.record.seats, self.words)
        lanes = timeline_height(len(names))
        if self.app.tall:
            bar, body = body.cut_top(48, 10)
            graph, body = body.cut_bottom(112, 10)
            notes, body = body.cut_bottom(290, 10)
            about, result = notes.inset(14).columns([1, 1.15], 16)
        else:
            bar = self.beside_title(body, 800)
            side, body = body.cut_right(400, 12)
            graph, notes = side.cut_bottom(118, 10)
            about, result = notes.inset(14).cut_top(184, 4)
        transport, body = body.cut_bottom(48, 10)
        timeline, table = body.cut_bottom(lanes, 10)
        yield from self._seat_bar(bar, playback, names)
        self._board.show(playback.moment, self.seat, table)
        yield Painted(table, partial(self._draw_table, playback))
        yield TouchTimeline(timeline, self.app, playback, names)
        yield from self._transport(transport, playback)
        yield Panel(notes)
        yield from poem_notes(self.app, about, playback.moment)
        if playback.over or not playback.playing:
            told = sentence_names(self.review.match.record.seats, self.words)
            yield from result_notes(self.app, result, playback.moment, self.seat, told)
        title = self.words("review.lead" if len(names) > 1 else "review.lead_alone")
        leads, lost = self.review.leads(self.seat), self.review.lost(self.seat)
        yield LeadGraph(graph, title, leads, lost, playback.index, playback.go_to)

    def step(self) -> None:
        if (playback := self.playback) and playback.playing:
            before = playback.index, playback.over, playback.playing
            playback.step()
            if before != (playback.index, playback.over, playback.playing):
                self.refresh()
            elif not playback.over:
                self.redraw()

    def handle(self, event: inputs.Input) -> None:
        turn = _TURNS.get(event.key, 0) if isinstance(event, inputs.KeyDown) else 0
        focus, turners = self.form.focus, (self.words("common.previous"), self.words("common.next"))
        if isinstance(event, inputs.KeyDown) and focus and focus.name in turners:
            turn = turn or ARROWS.get(event.key, (0, 0))[0]
        if isinstance(event, inputs.Wheel) and abs(event.steps) >= 0.5:
            turn = -1 if event.steps > 0 else 1
        if turn and self.playback:
            self.playback.go_to(self.playback.index + turn)
            self.refresh()
        else:
            super().handle(event)

    def suspend(self) -> None:
        if self.playback:
            self.playback.pause()

    def exit(self) -> None:
        self.suspend()

    def _draw_table(self, playback: Playback, canvas: Canvas, box: Box) -> None:
        hints = self.review.match.record.seats[self.seat].hints
        self._board.draw_at(canvas, playback.moment, playback.ms, hints)

    def _seat_bar(self, box: Box, playback: Playback, names: list[str]) -> Iterator[Widget]:
        words, lost = self.words, self.review.lost(self.seat)
        seats, onward, retry = box.columns([1.35, 1, 1.1], 10)
        if len(names) > 1:
            label, options = words("review.seat"), dict(enumerate(names))
            yield Choice(seats, label, options, self.seat, self._sit, label_share=0)
        next_lost = next((index for index in lost if index > playback.index), min(lost, default=0))
        yield Button(
            onward,
            words("review.next_lost"),
            partial(playback.go_to, next_lost),
            size=18,
            enabled=bool(lost),
        )
        yield Button(
            retry,
            words("review.retry.open", count=len(lost)) if lost else words("review.none_lost"),
            lambda: self.app.push(RetryScene(self.app, self.review, self.seat)),
            "primary",
            size=18,
            enabled=bool(lost),
        )

    def _transport(self, box: Box, playback: Playback) -> Iterator[Widget]:
        words, index, count = self.words, playback.index, len(self.review.moments)
        back, place, on, play, speed = box.columns([1, 0.9, 1, 1.1, 1.8], 10)
        yield Button(back, words("common.previous"), partial(playback.go_to, index - 1), size=18)
        yield Label(place, words("common.page", page=index + 1, pages=count), 18, MIST, "centre")
        yield Button(
            on,
            words("common.next"),
            partial(playback.go_to, index + 1),
            size=18,
            preferred=not playback.playing,
        )
        if playback.playing:
            yield Button(
                play, words("review.pause"), playback.pause, "chosen", size=18, preferred=True
            )
        else:
            yield Button(play, words("review.play"), playback.play, size=18)
        rates = {rate: words(f"review.speed.{round(rate * 100)}") for rate in RATES}
        label = words("review.speed.label")
        yield Choice(speed, label, rates, playback.rate, playback.set_rate, label_share=0)

    def _sit(self, seat: int) -> None:
        self.seat = seat
