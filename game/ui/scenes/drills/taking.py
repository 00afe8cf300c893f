"""A poem is read and a card is taken, or the hand holds still."""

import math
from collections.abc import Iterator
from functools import partial

from game.coach.drills.question import Take
from game.poems.kimariji import kimariji
from game.poems.timeline import LEAD_IN_MS, timeline
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT
from game.ui.art.palette import CORAL, GOLD, JADE, VERMILION, WHITE
from game.ui.scenes.drills import faces
from game.ui.scenes.drills.round import AskingRound, Host, Stage, Target
from game.ui.scenes.reading_line import ReadingLine
from game.ui.scenes.spelling import briefly, said
from game.ui.shell.box import Box
from game.ui.widgets import Button, Painted, Widget

_ROMAJI_LEAD_IN_MS = 2400  # captions take longer to look over
_KEY_ROWS = ("QWERTY", "ASDFGH", "ZXCVBN")


def places(mat: Box, count: int, tall: bool) -> list[tuple[Box, str]]:
    """Each card's box and key. A field's keys lie as its cards do."""
    few = count <= 4
    columns = (2 if tall else count) if few else 3 if count == 6 else 6
    rows = math.ceil(count / columns)
    room = mat.inset(30, 40 if few else 26).middle(columns * (250 if few else 170))
    room = room.middle(room.w, rows * (room.w / columns / CARD_ASPECT + 20))
    cells = room.grid(columns, rows, 40 if few else 14)[:count]
    keys = "1234" if few else "".join(row[:columns] for row in _KEY_ROWS)
    return [(cell.fit(CARD_ASPECT), key) for cell, key in zip(cells, keys, strict=False)]


class TakeRound(AskingRound):
    def __init__(self, host: Host, question: Take, field: tuple[int, ...] = ()) -> None:
        """With a `field`, the cards lie face down in their places in it."""
        super().__init__(host)
        self._question, self._field = question, field
        self._line = ReadingLine(self.app, host.narrator, self.words("drills.take.ready"))
        self._timed = True
        reading = timeline(host.reader, question.poem)
        self._verses = (reading.first,)
        self._decided_ms = reading.decided_ms(question.kimariji)
        self._ends_ms = self._decided_ms + host.run.drill.patience_ms
        self._read()

    @property
    def timing(self) -> bool:
        return self.answer is None

    def build(self, stage: Stage) -> Iterator[Widget]:
        yield Painted(stage.top, self._line.draw)
        cards = self._field or self._question.cards
        laid = list(zip(cards, places(stage.mat, len(cards), self.app.tall), strict=True))
        if self.answer:  # so that the live card flies over the others
            laid.sort(key=lambda each: each[0] == self._question.poem)
        for card, (box, key) in laid:
            if card in self._question.cards:
                press = None if self.answer else partial(self._take, card)
                yield Target(box, f"card {card}", key, press, partial(self._draw_card, card, key))
        if self.answer:
            yield from self.verdict(stage.foot, self._verdict())
            return
        topic = "hold" if self.host.run.drill.kind == "friends" else "take"
        button, line = stage.foot.cut_right(200, 16)
        advice = [self.words(f"drills.{topic}.advice")]
        if self.app.settings.romaji and not self._field:
            advice.append(self.words("drills.take.captions"))
        yield self.advice(line, " ".join(advice))
        yield Button(button, self.words(f"drills.{topic}.pass"), self.give_up, "quiet", size=18)

    def step(self) -> None:
        ms = self.host.narrator.ms_at(self.app.clock())
        if self._line.changed():
            self.host.redraw()
        if self.answer is None and ms >= self._ends_ms:
            self._judge(None, self._ends_ms)
        else:
            super().step()

    def pause(self) -> None:
        if self.answer is None and self.host.narrator.started:
            self._timed, self.host.run.paused = False, True
        super().pause()

    def resume(self) -> None:
        if self.answer is None:
            self._read()

    def give_up(self) -> bool:
        if self.answer:
            return False
        self._take(None)
        return True

    def _read(self) -> None:
        captioned = self.app.settings.romaji and not self._field
        wait_ms = _ROMAJI_LEAD_IN_MS if captioned else LEAD_IN_MS
        self.host.narrator.begin(self._verses, self.app.clock() + wait_ms)

    def _take(self, card: int | None) -> None:
        ms = self.host.narrator.ms_at(self.host.stamp)
        if ms >= 0 and self.answer is None:
            self._judge(card if ms < self._ends_ms else None, min(ms, self._ends_ms))

    def _judge(self, card: int | None, ms: int) -> None:
        self.conclude(self.host.run.take(card, ms - self._decided_ms if self._timed else None))

    def _verdict(self) -> str:
        assert self.answer
        call, ms = str(self.answer.call), self.answer.ms
        if call == "wrong" and self._question.dead:
            call = "dead"
        elif call == "right" and ms is None:
            call = "paused"
        deciding = said(self.app, self._question.kimariji)
        return self.words(
            f"drills.call.{call}", kimariji=deciding, time=self.words.seconds(ms or 0)
        )

    def _draw_card(self, card: int, key: str, canvas: Canvas, box: Box, hovered: bool) -> None:
        answer, live = self.answer, card == self._question.poem
        if answer and answer.good and live:
            self._draw_taken(canvas, box, card, answer.points)
            return
        touched = answer is not None and card == answer.given
        shown = not self._field or (answer is not None and (live or touched))
        if touched:
            box = faces.shaken(box, self.since_ms)
        if (answer and (live or touched)) or hovered:
            colour = VERMILION if touched else WHITE
            canvas.outline(box.inset(-7), colour, 5 if answer else 3)
        faces.draw_card(self.app, canvas, box, card if shown else None)
        foot = box.centre[0], box.bottom + (-4 if self._field else 8)
        size = 16 if self._field else 27
        if answer and (live or touched):
            sound = self._question.kimariji if live else kimariji(card)
            text = ("○ " if live else "× ") + (briefly(self.app, sound))
            if self.app.settings.romaji and not self._field:  # the link that is to be learned
                text += f"\n→ {faces.card_caption(card)}"
                foot = foot[0], foot[1] + size * 0.7
            faces.draw_tag(canvas, foot, box.w + 30, text, size, JADE if live else CORAL)
        elif shown and self.app.settings.romaji:
            faces.draw_tag(canvas, foot, box.w + 14, faces.card_caption(card), size)
        if answer is None:
            faces.draw_key(canvas, box, key)

    def _draw_taken(self, canvas: Canvas, box: Box, card: int, points: int) -> None:
        x, y = box.centre
        if points:
            risen = 24 * min(1, self.since_ms / faces.FLIGHT_MS)
            faces.draw_tag(canvas, (x, y - risen), 160, f"+{points}", min(40, box.w / 3), GOLD)
        if self.since_ms < faces.FLIGHT_MS:
            faces.draw_card(self.app, canvas, faces.flown(box, self.since_ms), card)
