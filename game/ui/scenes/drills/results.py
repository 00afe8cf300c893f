"""How a drill went, and the cards to look at again."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from game.coach.drills.run import Run
from game.coach.learner import Best
from game.poems.kimariji import kimariji
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, MIST
from game.ui.scenes.drills.faces import draw_card
from game.ui.scenes.spelling import briefly
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.words import Words

_COUNTING_MS = 600


def score_text(words: Words, score: int, race: bool) -> str:
    return words.seconds(score) if race else words("drills.points", points=f"{score:,}")


class DrillResults(Scene):
    def __init__(self, app: App, run: Run, best: Best | None, again: Callable[[], None]) -> None:
        """`best` is as it stood before this run."""
        super().__init__(app)
        self._run, self._best, self._again = run, best, again
        self._opened_ms = app.animation_ms
        self._counted = float(app.settings.reduced_motion)

    def enter(self) -> None:
        self.app.speakers.effect("result")

    def step(self) -> None:
        if self._counted < 1:
            self._counted = min(1, (self.app.animation_ms - self._opened_ms) / _COUNTING_MS)
            self.redraw()

    def build(self, area: Box) -> Iterator[Widget]:
        run, words = self._run, self.words
        body = yield from self.heading(area, words(f"drills.title.{run.drill.kind}"))
        buttons, body = body.middle(900, 640).cut_bottom(60, 16)
        above, cards = body.rows([1.1, 1], 14)
        yield Panel(above)
        score, remark, figures = above.inset(20, 12).rows([2, 0.9, 1.5])
        yield Painted(score, self._draw_score)
        yield Label(remark, self._remark(), 24, JADE if run.beats(self._best) else MIST, "centre")
        shown = self._figures()
        for cell, (name, value) in zip(figures.columns(len(shown)), shown.items(), strict=True):
            high, low = cell.rows([1.5, 1])
            yield Label(high, value, 32, CREAM, "centre")
            yield Label(low, words(f"drills.results.{name}"), 16, MIST, "centre")
        yield from self._mistakes(cards)
        again, done = buttons.middle(560).columns(2, 14)
        finishes = run.drill.kind in ("today", "lessons")
        yield Button(
            again, words("drills.results.again"), self._again, "plain" if finishes else "primary",
            preferred=not finishes,
        )  # fmt: skip
        yield Button(
            done, words("drills.results.done"), self.back, "primary" if finishes else "plain",
            preferred=finishes,
        )  # fmt: skip

    def _figures(self) -> dict[str, str]:
        answers = self._run.answers
        times = [
            answer.ms for answer in answers if answer.call == "right" and answer.ms is not None
        ]
        return {
            "right": f"{sum(answer.good for answer in answers)} / {len(answers)}",
            "time": self.words.seconds(median(times)) if times else self.words("common.none"),
        }

    def _remark(self) -> str:
        run, words = self._run, self.words
        if run.drill.best_key is None:
            return words("drills.results.today")
        if run.beats(self._best):
            return words("drills.results.new_best")
        if run.paused:
            return words("drills.results.paused")
        if self._best is None:
            return words("drills.results.none_right")
        return words("drills.best", score=score_text(words, self._best.score, run.drill.race))

    def _mistakes(self, box: Box) -> Iterator[Widget]:
        cards = self._run.mistaken[: 5 if self.app.tall else 7]
        yield Panel(box)
        if not cards:
            yield Label(box, self.words("drills.results.perfect"), 30, GOLD, "centre")
            return
        title, row = box.inset(16, 10).cut_top(30, 6)
        yield Label(title, self.words("drills.results.mistakes"), 18, MIST, "centre")
        for card, cell in zip(
            cards, row.middle(126 * len(cards)).columns(len(cards), 8), strict=True
        ):
            name, picture = cell.cut_bottom(30, 4)
            yield Painted(picture.inset(4), partial(draw_card, self.app, card=card))
            text = briefly(self.app, kimariji(card))
            yield Label(name, text, 18, GOLD, "centre")

    def _draw_score(self, canvas: Canvas, box: Box) -> None:
        text = score_text(self.words, round(self._run.score * self._counted), self._run.drill.race)
        canvas.text(text, box, 64, GOLD, "centre")
