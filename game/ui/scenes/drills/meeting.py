"""A new poem: what to listen for, and the card that it leads to."""

from collections.abc import Iterator

from game.coach.causes import close_friends
from game.poems import poem
from game.poems.kimariji import friends, kimariji
from game.poems.timeline import timeline
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT
from game.ui.art.palette import CREAM, GOLD, MIST, NIGHT
from game.ui.art.reading_card import reading_card
from game.ui.board.names import gloss_of
from game.ui.scenes.drills.faces import card_caption, draw_card, draw_tag
from game.ui.scenes.drills.round import Host, Round, Stage
from game.ui.scenes.reading_line import ReadingLine
from game.ui.scenes.spelling import in_sentence, said
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_BREATH_MS = 600


class MeetRound(Round):
    def __init__(self, host: Host, number: int) -> None:
        super().__init__(host)
        self._number, self._line = number, ReadingLine(self.app, host.narrator)
        self._read()

    def build(self, stage: Stage) -> Iterator[Widget]:
        words, written = self.words, poem(self._number)
        yield Painted(stage.top, self._line.draw)
        inner = stage.mat.inset(28, 34)
        if self.app.tall:
            cue, cards = inner.rows([1, 1.05], 24)
            left, right = cards.columns(2, 24)
        else:
            left, cue, right = inner.columns([1, 2.1, 1], 24)
        yield Painted(left, self._draw_reading_card)
        yield Painted(right, self._draw_card)
        yield Panel(cue, NIGHT)
        hear, big, take, gloss = cue.inset(20, 14).rows([0.5, 1.4, 1.1, 1.9], 4)
        yield Label(hear, words("drills.meet.hear"), 20, MIST, "centre")
        yield Label(big, said(self.app, kimariji(self._number)), 56, GOLD, "centre", wrap=True)
        with_romaji = self.app.settings.romaji and words.language != "ja"
        opening = card_caption(self._number) if with_romaji else written.card_text[:5]
        yield Label(
            take, words("drills.meet.take", opening=opening), 23, CREAM, "centre", wrap=True
        )
        meaning = words("drills.meet.gloss", **gloss_of(written, words.language))
        yield Label(gloss, meaning, 17, MIST, "centre", wrap=True)
        on, rest = stage.foot.cut_right(170, 10)
        again, line = rest.cut_right(150, 14)
        yield self.advice(line, self._friends())
        yield Button(again, words("drills.meet.again"), self._read, size=19)
        yield Button(on, words("drills.meet.got_it"), self._move_on, "primary", preferred=True)

    def step(self) -> None:
        if self._line.changed():
            self.host.redraw()

    def resume(self) -> None:
        self._read()

    def _read(self) -> None:
        reading = timeline(self.host.reader, self._number)
        self.host.narrator.begin((reading.first, reading.second), self.app.clock() + _BREATH_MS)

    def _move_on(self) -> None:
        self.host.run.move_on()
        self.host.next_round()

    def _friends(self) -> str:
        sounds = [kimariji(friend) for friend in friends(self._number)[:3]]
        if not sounds:
            return self.words("drills.meet.alone")
        names = (in_sentence(self.app, sound) for sound in sounds)
        close = close_friends(self._number, friends(self._number)[0])
        key = "drills.meet.friends" if close else "drills.meet.same_opening"
        return self.words(key, friends=" / ".join(names))

    def _draw_reading_card(self, canvas: Canvas, box: Box) -> None:
        canvas.image(reading_card(self._number, canvas.px(box.fit(CARD_ASPECT).w)), box.centre)

    def _draw_card(self, canvas: Canvas, box: Box) -> None:
        card = box.fit(CARD_ASPECT)
        draw_card(self.app, canvas, card, self._number)
        if self.app.settings.romaji:
            draw_tag(
                canvas, (card.centre[0], card.bottom + 6), card.w, card_caption(self._number), 27
            )
