"""Before a drill: what it is, its options and its best; or, for lessons, which one."""

from collections.abc import Iterator
from functools import partial
from random import Random

from game.coach.drills import quizzes
from game.coach.drills.lessons import lesson, lesson_key, lessons, next_lesson
from game.coach.drills.question import met
from game.coach.drills.run import Drill, Kind
from game.coach.learner import Learner
from game.poems import poem
from game.poems.kimariji import opening_with
from game.store.progress import Progress
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, MIST
from game.ui.scenes.drills.emblems import draw_emblem
from game.ui.scenes.drills.results import score_text
from game.ui.scenes.drills.scene import DrillScene
from game.ui.scenes.spelling import briefly
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Painted, Panel, Widget


class QuizOptions(Scene):
    def __init__(self, app: App, kind: Kind) -> None:
        super().__init__(app)
        self._kind = kind
        self._scope: quizzes.Scope = "mine"
        self._typed = False
        self._size = quizzes.FIELD_SIZES[0]

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        body = yield from self.heading(area, words(f"drills.title.{self._kind}"))
        panel = body.middle(720, 570)
        yield Panel(panel)
        emblem, about, options, best, start = panel.inset(32, 24).rows([140, 120, 106, 40, 64], 12)
        yield Painted(emblem, partial(draw_emblem, self._kind))
        yield Label(about, words(f"drills.about.{self._kind}"), 21, CREAM, "centre", wrap=True)
        yield from self._options(options.middle(500).rows(2, 10))
        learner = Progress(self.app.store).learner(self.app.settings.profile)
        sample = self._drill(learner, Random(0))
        record = learner.bests.get(sample.best_key or "")
        text = words("drills.no_best")
        if record:
            text = words("drills.best", score=score_text(words, record.score, sample.race))
        yield Label(best, text, 21, GOLD if record else MIST, "centre")
        yield Button(
            start.middle(320),
            words("common.start"),
            self._start,
            "primary",
            size=25,
            preferred=True,
        )

    def _options(self, rows: list[Box]) -> Iterator[Widget]:
        words = self.words
        scopes = {"mine": words("drills.option.mine"), "all": words("drills.option.all")}
        yield Choice(
            rows[0],
            words("drills.option.poems"),
            scopes,
            self._scope,
            partial(setattr, self, "_scope"),
        )
        if self._kind == "flipping":
            ways = {False: words("drills.option.chosen"), True: words("drills.option.typed")}
            yield Choice(
                rows[1],
                words("drills.option.answer"),
                ways,
                self._typed,
                partial(setattr, self, "_typed"),
            )
        elif self._kind == "positions":
            sizes = {size: words("common.cards", count=size) for size in quizzes.FIELD_SIZES}
            yield Choice(
                rows[1],
                words("drills.option.field"),
                sizes,
                self._size,
                partial(setattr, self, "_size"),
            )

    def _drill(self, learner: Learner, chance: Random) -> Drill:
        if self._kind == "flipping":
            return quizzes.flipping(learner, self._scope, self._typed, chance)
        if self._kind == "positions":
            return quizzes.positions(learner, self._scope, self._size, chance)
        quiz = quizzes.friend_cards if self._kind == "friends" else quizzes.changing_kimariji
        return quiz(learner, self._scope, chance)

    def _start(self) -> None:
        self.app.push(DrillScene(self.app, self._drill))


class LessonList(Scene):
    def resume(self) -> None:
        self.form.focus = next((c for c in self.form.controls if c.preferred), self.form.focus)

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("drills.title.lessons"))
        about, body = body.cut_top(56, 10)
        yield Label(about, self.words("drills.about.lessons"), 20, MIST, wrap=True)
        learner = Progress(self.app.store).learner(self.app.settings.profile)
        upcoming = next_lesson(learner)
        cells = body.grid(3, 7, 12) if self.app.tall else body.grid(6, 4, 12)
        for index, cell in enumerate(cells[: len(lessons())]):
            yield Button(
                cell,
                self.words("drills.lesson", number=index + 1),
                partial(self._start, index),
                "primary" if index == upcoming else "plain",
                preferred=index == upcoming,
                paint=partial(self._draw_lesson, index, learner),
            )

    def _start(self, index: int) -> None:
        self.app.push(DrillScene(self.app, partial(lesson, index)))

    def _draw_lesson(self, index: int, learner: Learner, canvas: Canvas, box: Box) -> None:
        poems, words = lessons()[index], self.words
        title, sounds, state = box.inset(8, 6).rows([1, 1.9, 1])
        canvas.text(words("drills.lesson", number=index + 1), title, 16, CREAM, "centre")
        canvas.text(self._sounds(poems), sounds, 24, CREAM, "centre", wrap=True)
        if best := learner.bests.get(lesson_key(index)):
            canvas.text(f"★ {best.score:,}", state, 16, GOLD, "centre")
        elif set(met(learner)).issuperset(poems):
            canvas.text(words("drills.met"), state, 16, JADE, "centre")

    def _sounds(self, poems: tuple[int, ...]) -> str:
        """First sounds, or first two where the lesson has only part of a first sound's poems."""
        whole = set(opening_with(poem(poems[0]).first_half[0])) <= set(poems)
        sounds = dict.fromkeys(poem(number).first_half[: 1 if whole else 2] for number in poems)
        return " ".join(briefly(self.app, sound) for sound in sounds)
