"""The coach's first screen: Today's practice, the drills, and the way to everything else."""

from collections.abc import Iterator
from functools import partial

from game.coach.drills.lessons import next_lesson
from game.coach.drills.run import Kind
from game.coach.drills.today import plan, practice
from game.coach.learner import Learner
from game.store.progress import Progress
from game.ui.app import Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, MIST
from game.ui.scenes.coach.players import PlayersScene, current_player, shown_name
from game.ui.scenes.coach.progress import ProgressScene
from game.ui.scenes.drills.choosing import LessonList, QuizOptions
from game.ui.scenes.drills.emblems import draw_emblem
from game.ui.scenes.drills.scene import DrillScene
from game.ui.scenes.menu.setting import saved_choice, switch
from game.ui.scenes.review.history import HistoryScene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Widget

DRILLS: tuple[Kind, ...] = ("lessons", "flipping", "friends", "changing", "positions")


class CoachScene(Scene):
    def build(self, area: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        player = current_player(app)
        body = yield from self.heading(area, words("coach.title"))
        shares = [160, 560, 170, 150] if app.tall else [170, 250, 84, 48]
        today, drills, more, options = body.middle(body.w, sum(shares) + 54).rows(shares, 18)
        learner = Progress(app.store).learner(player.id)
        lines = self._today(learner)
        yield Button(
            today, words("drills.title.today"), self._practise, "primary", preferred=True,
            paint=partial(self._draw_today, *lines),
        )  # fmt: skip
        cells = drills.rows(5, 10) if app.tall else drills.columns(5, 12)
        for kind, cell in zip(DRILLS, cells, strict=True):
            name, paint = words(f"drills.title.{kind}"), partial(self._draw_drill, kind)
            yield Button(cell, name, partial(self._open, kind), paint=paint)
        yield from self._more(more, shown_name(player, words))
        romaji, voice, expert = (
            options.middle(440).rows(3, 8) if app.tall else options.middle(1060).columns(3, 60)
        )
        for box, name in ((romaji, "romaji"), (voice, "voice")):
            yield saved_choice(app, box, switch(app, name), words(f"coach.{name}"))
        if next_lesson(learner) is not None:
            yield Button(
                expert, words("coach.expert.button"), self._ask_if_expert, "quiet", size=18
            )

    def _more(self, box: Box, player: str) -> Iterator[Widget]:
        app, words = self.app, self.words
        if app.tall:
            progress, below = box.rows(2, 10)
            matches, players = below.columns(2, 10)
        else:
            progress, matches, players = box.columns(3, 12)
        yield Button(
            progress,
            words("coach.progress.title"),
            lambda: app.push(ProgressScene(app)),
            "quiet",
            note=words("coach.progress.note"),
        )
        yield Button(
            matches, words("coach.matches"), self._review, "quiet", note=words("coach.matches_note")
        )
        yield Button(
            players,
            words("coach.players.title"),
            lambda: app.push(PlayersScene(app)),
            "quiet",
            note=words("coach.players.note", name=player),
            overflow="allowed",
        )

    def _today(self, learner: Learner) -> tuple[str, str]:
        today, words = self.app.today().date(), self.words
        chosen, streak = plan(learner, today), learner.streak_on(today)
        parts = [
            words(f"coach.today.{key}", count=len(poems))
            for key, poems in (("reviews", chosen.reviews), ("new", chosen.new))
            if poems
        ]
        sitting = (
            words("coach.today.done")
            if learner.practised == today
            else words("coach.today.and").join(parts)
        )
        return sitting, words("coach.today.streak", count=streak) if streak else words(
            "coach.today.short"
        )

    def _ask_if_expert(self) -> None:
        answers = {
            self.words("common.cancel"): None,
            self.words("coach.expert.yes"): self._skip_the_lessons,
        }
        self.app.push(Dialog(self.app, self.words("coach.expert.ask"), answers))

    def _skip_the_lessons(self) -> None:
        app, today = self.app, self.app.today().date()
        Progress(app.store).update(app.settings.profile, lambda learner: learner.take_as_met(today))
        self.refresh()

    def _practise(self) -> None:
        app = self.app
        app.push(
            DrillScene(app, lambda learner, chance: practice(learner, app.today().date(), chance))
        )

    def _open(self, kind: Kind) -> None:
        self.app.push(LessonList(self.app) if kind == "lessons" else QuizOptions(self.app, kind))

    def _review(self) -> None:
        self.app.push(HistoryScene(self.app))

    def _draw_today(self, sitting: str, streak: str, canvas: Canvas, box: Box) -> None:
        emblem, text = box.inset(16).middle(700).cut_left(210, 24)
        draw_emblem("today", canvas, emblem)
        title, first, second = text.rows([2, 1.1, 1])
        canvas.text(self.words("drills.title.today"), title, 46)
        canvas.text(sitting, first, 22)
        canvas.text(streak, second, 18)

    def _draw_drill(self, kind: Kind, canvas: Canvas, box: Box) -> None:
        inner = box.inset(12)
        emblem, text = (
            inner.cut_left(170, 16) if self.app.tall else inner.inset(0, 6).cut_top(120, 8)
        )
        draw_emblem(kind, canvas, emblem)
        title, note = text.rows([1, 1.2])
        canvas.text(
            self.words(f"drills.title.{kind}"),
            title,
            23,
            CREAM,
            "left" if self.app.tall else "centre",
        )
        canvas.text(
            self.words(f"drills.note.{kind}"),
            note,
            16,
            MIST,
            "left" if self.app.tall else "centre",
            wrap=True,
        )
