"""Introduces each part of the lesson, and is come back to after it."""

from collections.abc import Iterator

from game.match.replay import Replay
from game.match.view import PoemView, View
from game.poems import poem
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.art.reading_card import reading_card
from game.ui.board.names import gloss_of
from game.ui.scenes import destinations
from game.ui.scenes.lesson.parts import PARTS, advice, part_setup, passed
from game.ui.scenes.play.occasion import Occasion
from game.ui.scenes.play.start import my_seat, start_match
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Widget

_PICTURED = {"halves": 17, "one_kana": 87, "sending": 77, "done": 9}


class LessonPart(Occasion):
    saved = shows_results = False
    advises = waits = True

    def __init__(self, app: App, part: str) -> None:
        super().__init__(app)
        self.part, self.done, self.tried = part, False, False

    def caption(self, view: View) -> str:
        return advice(self.part, view, self.app)

    def patient_from_ms(self, poem: PoemView) -> int:
        return (poem.timeline.second if self.part == "halves" else poem.timeline.first).ends_ms

    def finished(self, match: Replay) -> None:
        self.done, self.tried = passed(self.part, match), True


class LessonScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._parts = [LessonPart(app, part) for part in PARTS]

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        due = next((part for part in self._parts if not part.done), None)
        name = due.part if due else "done"
        body = yield from self.heading(area, words("menu.lesson"))
        picture, text = (
            body.rows([1, 1.2], 20) if self.app.tall else body.middle(1150, 520).columns(2, 40)
        )
        yield Painted(picture, lambda canvas, box: self._draw_pair(canvas, box, _PICTURED[name]))
        step, title, about, buttons = text.rows([0.5, 0.9, 3.6, 0.95], 10)
        if due:
            yield Label(
                step,
                words(
                    "lesson.again" if due.tried else "lesson.step",
                    number=PARTS.index(name) + 1,
                    count=len(PARTS),
                ),
                19,
                GOLD if due.tried else MIST,
            )
        to_pass = words("lesson.goal.win" if name == "sending" else "lesson.goal.cards")
        goal = f"\n\n{to_pass}" if due and due.tried else ""
        yield Label(title, words(f"lesson.{name}.title"), 36, GOLD)
        yield Label(about, words(f"lesson.{name}.about") + goal, 22, CREAM, wrap=True, top=True)
        go, skip = buttons.columns([1.4, 1], 14)
        if due:
            yield Button(
                go, words("lesson.try"), lambda: self._play(due), "primary", size=24, preferred=True
            )
            yield Button(skip, words("lesson.skip"), lambda: setattr(due, "done", True))
        else:
            yield Button(
                go, words("lesson.play_easy"), self._play_easy, "primary", size=24, preferred=True
            )
            yield Button(skip, words("lesson.menu"), self.back)

    def _draw_pair(self, canvas: Canvas, box: Box, number: int) -> None:
        meaning, pair = box.middle(box.w, 520).cut_bottom(84)
        gloss = self.words("lesson.gloss", **gloss_of(poem(number), self.words.language))
        canvas.text(gloss, meaning, 18, CREAM, "centre", wrap=True, top=True)
        labels, cards = pair.cut_bottom(44, 8)
        for cell, label, side in zip(
            cards.columns(2, 20), labels.columns(2, 20), ("read", "taken"), strict=True
        ):
            width = canvas.px(cell.fit(CARD_ASPECT).w)
            canvas.image(
                reading_card(number, width) if side == "read" else card_sprite(number, width),
                cell.centre,
            )
            canvas.text(
                self.words(f"lesson.{side}"), label, 18, MIST, "centre", wrap=True, top=True
            )

    def _play(self, part: LessonPart) -> None:
        start_match(
            self.app,
            part_setup(
                part.part, my_seat(self.app), self.words("lesson.teacher"), self.app.settings.voice
            ),
            part,
        )

    def _play_easy(self) -> None:
        self.app.pop()
        destinations.quick_match(self.app, "easy")
