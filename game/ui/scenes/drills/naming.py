"""A card is shown, and its kimariji is chosen or typed."""

import math
from collections.abc import Iterator
from functools import partial

from game.coach.drills.question import Name
from game.coach.drills.run import MISTAKE_PENALTY_MS
from game.coach.drills.spelling import MAX_TYPED
from game.poems.kimariji import friends, kimariji
from game.poems.poem import ALL_POEMS
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT
from game.ui.art.palette import CORAL, CREAM, GOLD, INK, JADE, MIST, RAISED, WHITE, mixed
from game.ui.scenes.drills import faces
from game.ui.scenes.drills.round import AskingRound, Host, Stage, Target
from game.ui.scenes.spelling import briefly, in_sentence, said
from game.ui.shell.box import Box
from game.ui.widgets import Entry, Painted, TextField, Widget


class NameRound(AskingRound):
    def __init__(self, host: Host, question: Name) -> None:
        super().__init__(host)
        self._question = question
        self._entry = Entry(limit=MAX_TYPED)
        self._shown: float | None = None  # when the card reached the screen
        self._race = host.run.drill.race
        if self._race:
            self.moves_on_after_ms = 180

    @property
    def timing(self) -> bool:
        return self.answer is None

    def build(self, stage: Stage) -> Iterator[Widget]:
        yield Painted(stage.top, self._draw_clock if self._race else self._draw_gone)
        inner, question = stage.mat.inset(30, 38), self._question
        card, answers = (
            inner.rows(2, 30) if self.app.tall else inner.middle(860).columns([1, 1.3], 30)
        )
        yield Painted(card.fit(CARD_ASPECT), self._draw_card)
        count = len(question.choices)
        cells = answers.middle(460, 78 * count).rows(count, 10)
        for index, (choice, box) in enumerate(zip(question.choices, cells, strict=True), start=1):
            press = None if self.answer else partial(self._give, choice)
            yield Target(box, choice, str(index), press, partial(self._draw_choice, choice, index))
        if not question.choices:
            box = answers.middle(400, 60)
            if self.answer:
                yield Painted(box, partial(self._draw_choice, self._entry.text, 0, hovered=False))
            else:
                prompt, entry = self.words("drills.name.prompt"), self._entry
                yield TextField(
                    box, prompt, entry, submit=lambda: self._give(entry.text), preferred=True
                )
        if self.answer:
            yield from self.verdict(stage.foot, self._verdict())
        else:
            yield self.advice(stage.foot, self._advice())

    def step(self) -> None:
        if self._race and self.answer is None:
            self.host.redraw()
        super().step()

    def presented(self, stamp: float) -> None:
        if self._shown is None:
            self._shown = stamp

    def pause(self) -> None:
        self.host.run.paused |= self.answer is None

    def resume(self) -> None:
        self._shown = None

    def _give(self, given: str) -> None:
        if self._shown is not None and self.answer is None:
            self.conclude(self.host.run.name(given, self._ms_at(self.host.stamp)))

    def _ms_at(self, stamp: float) -> int:
        return 0 if self._shown is None else max(0, math.floor(stamp - self._shown))

    def _advice(self) -> str:
        if self._race:
            return self.words(f"drills.name.{'choose' if self._question.choices else 'type'}")
        full = said(self.app, kimariji(self._question.poem))
        return self.words("drills.name.now", kimariji=full)

    def _verdict(self) -> str:
        assert self.answer
        question = self._question
        deciding = said(self.app, question.kimariji)
        if self._race:
            penalty = MISTAKE_PENALTY_MS // 1000
            key = "right" if self.answer.good else "wrong"
            return self.words(f"drills.name.{key}", kimariji=deciding, seconds=penalty)
        left = friends(question.poem, set(ALL_POEMS) - set(question.gone))
        if not left:
            return self.words("drills.name.last", kimariji=deciding)
        unread = in_sentence(self.app, kimariji(left[0]))
        return self.words("drills.name.unread", kimariji=deciding, friend=unread)

    def _short(self, number: int) -> str:
        return briefly(self.app, kimariji(number))

    def _draw_clock(self, canvas: Canvas, box: Box) -> None:
        running = self._ms_at(self.app.clock()) if self.answer is None else 0
        seconds = f"{(self.host.run.score + running) / 1000:.1f}"
        canvas.text(self.words("common.seconds", seconds=seconds), box, 48, GOLD, "centre")

    def _draw_gone(self, canvas: Canvas, box: Box) -> None:
        title, line = box.inset(16, 8).rows([1, 2])
        canvas.text(self.words("drills.name.gone"), title, 18, MIST, "centre")
        gone = "  /  ".join(map(self._short, self._question.gone))
        canvas.text(
            gone or self.words("drills.name.none_gone"), line, 30, GOLD, "centre", wrap=True
        )

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        question, answer = self._question, self.answer
        if answer and answer.good and self._race:
            box = faces.flown(box, self.since_ms)
        elif answer and not answer.good:
            box = faces.shaken(box, self.since_ms)
        turned = question.upside_down and not (answer and not answer.good)
        faces.draw_card(self.app, canvas, box, question.poem, turned)
        if self.app.settings.romaji:
            foot = box.centre[0], box.bottom + 8
            faces.draw_tag(canvas, foot, box.w, faces.card_caption(question.poem), 27)
        if answer and answer.points and not self._race:
            faces.draw_tag(canvas, box.centre, 160, f"+{answer.points}", 40, GOLD)

    def _draw_choice(self, choice: str, key: int, canvas: Canvas, box: Box, hovered: bool) -> None:
        answer, fill, mark = self.answer, mixed(RAISED, WHITE, 0.14 * hovered), ""
        if answer and (choice == self._question.kimariji or (answer.good and not key)):
            fill, mark = JADE, "○ "
        elif answer and choice == answer.given:
            fill, mark = CORAL, "× "
        canvas.panel(box, fill)
        text = mark + (said(self.app, choice) if key else choice)
        canvas.text(
            text,
            box.inset(24, 2),
            28,
            INK if mark else CREAM,
            "centre",
            overflow="fault" if key else "allowed",
        )
        if answer is None:
            faces.draw_tag(canvas, (box.x + 2, box.centre[1]), 48, f" {key} ", 20, GOLD)
