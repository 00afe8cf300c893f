"""A drill under way: the score along the top, and one round after another below it."""

from collections.abc import Callable, Iterator
from random import Random

import pygame

from game.coach.drills.question import Meet, Take, met
from game.coach.drills.run import Drill, Run
from game.coach.learner import Learner
from game.poems.timeline import KANA_MS, Reader, SteadyReader
from game.store.progress import Progress
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, NIGHT, RAISED
from game.ui.board.narrator import Narrator
from game.ui.scenes.drills.faces import draw_mat
from game.ui.scenes.drills.meeting import MeetRound
from game.ui.scenes.drills.memorising import MemoriseRound
from game.ui.scenes.drills.naming import NameRound
from game.ui.scenes.drills.results import DrillResults
from game.ui.scenes.drills.round import Round, Stage, Target
from game.ui.scenes.drills.taking import TakeRound
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

DrillMaker = Callable[[Learner, Random], Drill]

_KEYPAD = (pygame.K_KP1, pygame.K_KP2, pygame.K_KP3, pygame.K_KP4, pygame.K_KP5, pygame.K_KP6)


class DrillScene(Scene):
    takes_drops = False

    def __init__(self, app: App, make: DrillMaker) -> None:
        super().__init__(app)
        settings = app.settings
        self._make, self._progress, self._profile = make, Progress(app.store), settings.profile
        learner = self._progress.learner(self._profile)
        self.run = Run(make(learner, Random(app.new_seed())))
        app.speakers.warm_up()
        voice = app.speakers.voice(settings.speed, settings.recordings) if settings.voice else None
        self.reader: Reader = voice or SteadyReader(KANA_MS[settings.speed])
        self.narrator = Narrator(app.clock, voice, settings.sound_delay_ms)
        self.stamp = app.clock()
        first = self.run.question
        face_down = self.run.drill.kind == "positions"
        self._field = first.cards if face_down and isinstance(first, Take) else ()
        self.round: Round = (
            MemoriseRound(self, self._field, met(learner), self.next_round)
            if self._field
            else self._round()
        )

    @property
    def timing(self) -> bool:
        return self.round.timing

    def build(self, area: Box) -> Iterator[Widget]:
        bar, body = area.middle(1360).inset(28, 16).cut_top(46, 10)
        pause, bar = bar.cut_left(110, 18)
        yield Button(pause, self.words("drills.pause"), self.back, "quiet", size=19)
        title, gauge, score = bar.columns([1.3, 1, 1.3], 14)
        yield Label(title, self.words(f"drills.title.{self.run.drill.kind}"), 25, GOLD)
        yield Painted(gauge.middle(gauge.w, 12), self._draw_gauge)
        yield Painted(score, self._draw_score)
        top, body = body.cut_top(104, 12)
        foot, mat = body.cut_bottom(84 if self.app.tall else 58, 14)
        yield Panel(top, NIGHT)
        yield Painted(mat, draw_mat)
        yield from self.round.build(Stage(top, mat, foot))

    def handle(self, event: inputs.Input) -> None:
        self.stamp = event.stamp
        if isinstance(event, inputs.FocusLost):
            if self.timing:
                self.back()
        elif target := self._target(event):
            target.activate()
        elif not (_fresh_key(event) == pygame.K_SPACE and self.round.give_up()):
            super().handle(event)

    def step(self) -> None:
        self.narrator.step()
        self.round.step()

    def presented(self, stamp: float) -> None:
        self.narrator.presented(stamp)
        self.round.presented(stamp)

    def back(self) -> None:
        answers = {
            self.words("drills.go_on"): None,
            self.words("drills.leave"): lambda: self.app.close(self),
        }
        self.app.push(Dialog(self.app, self.words("drills.paused"), answers))

    def slept(self, since: float) -> bool:
        asking = self.timing
        if asking:
            self.back()
        return asking

    def suspend(self) -> None:
        self.round.pause()
        self.narrator.freeze(self.app.clock())

    def resume(self) -> None:
        self.round.resume()

    def exit(self) -> None:
        self.narrator.stop()

    def answered(self) -> None:
        answer, today = self.run.answers[-1], self.app.today().date()
        if answer.call != "held":
            self.app.speakers.effect("slap" if answer.good else "fault")
        self._progress.update(self._profile, lambda learner: self.run.note_answer(learner, today))
        self.refresh()

    def next_round(self) -> None:
        self.narrator.stop()
        if self.run.question:
            self.round = self._round()
            self.refresh()
            return
        app, run, today = self.app, self.run, self.app.today().date()
        best = self._progress.learner(self._profile).bests.get(run.drill.best_key or "")
        self._progress.update(self._profile, lambda learner: run.note_finish(learner, today))
        app.replace(DrillResults(app, run, best, lambda: app.replace(DrillScene(app, self._make))))

    def _round(self) -> Round:
        question = self.run.question
        assert question
        if isinstance(question, Meet):
            return MeetRound(self, question.poem)
        if isinstance(question, Take):
            return TakeRound(self, question, self._field)
        return NameRound(self, question)

    def _target(self, event: inputs.Input) -> Target | None:
        key = _fresh_key(event)
        if key in _KEYPAD:
            key = pygame.K_1 + _KEYPAD.index(key)
        at = (
            event.at
            if isinstance(event, inputs.PointerDown) and event.button == inputs.LEFT
            else None
        )
        for each in self.form.controls:
            if isinstance(each, Target) and (
                key == ord(each.shortcut.lower()) or (at and each.box.holds(at))
            ):
                return each
        return None

    def _draw_gauge(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, RAISED, 6)
        if self.run.done:
            filled = max(box.h, box.w * self.run.done / self.run.length)
            canvas.panel(box._replace(w=filled), JADE, 6)

    def _draw_score(self, canvas: Canvas, box: Box) -> None:
        run, (streak, score) = self.run, box.columns([1.1, 1], 6)
        if run.streak > 1:
            canvas.text(self.words("drills.streak", count=run.streak), streak, 19, JADE, "right")
        text = f"{run.done} / {run.length}" if run.drill.race else f"{run.score:,}"
        canvas.text(text, score, 28, CREAM, "right")


def _fresh_key(event: inputs.Input) -> int | None:
    return event.key if isinstance(event, inputs.KeyDown) and not event.repeat else None
