"""One poem in full: its two cards, its kimariji and friends, its reading and its meaning."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.poems import poem
from game.poems.kana import beats
from game.poems.kimariji import friends, kimariji
from game.poems.romaji import romaji
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.palette import CREAM, GOLD, INDIGO, LINE, MIST
from game.ui.art.reading_card import reading_card
from game.ui.scenes.poems.listening import Listening
from game.ui.scenes.spelling import briefly
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_MOST_BEATS = 20  # in half a poem
_PHRASE_GAP = 0.4  # of a beat's width


class Spread:
    def __init__(
        self, app: App, number: int, listening: Listening, visit: Callable[[int], None]
    ) -> None:
        self._app, self._words, self._settings = app, app.words, app.settings
        self._poem, self._listening, self._visit = poem(number), listening, visit

    def build(self, box: Box) -> Iterator[Widget]:
        words, shown = self._words, self._poem
        yield Panel(box)
        title, box = box.inset(18, 14).cut_top(44, 8)
        listen, title = title.cut_right(150, 12)
        other_name = shown.poet_kana if words.language == "ja" else shown.poet_romaji
        poet = words("browser.poet", number=shown.number, poet=shown.poet, also=other_name)
        yield Label(title, poet, 21, wrap=True)
        label = words("browser.stop" if self._listening.playing else "browser.listen")
        yield Button(listen, label, partial(self._listening.toggle, shown.number), "primary")
        meaning, box = box.cut_bottom(58, 6)
        reading, box = box.cut_bottom(116, 8)
        facts, cards = box.cut_right(box.w * 0.36, 14)
        yield Painted(cards, self._paint_cards)
        yield from self._facts(facts)
        yield Painted(reading, self._paint_reading)
        yield Label(meaning, words("browser.meaning", meaning=shown.meaning), 19, wrap=True)

    def _paint_cards(self, canvas: Canvas, box: Box) -> None:
        left, right = box.middle(box.w, box.w / 2 / CARD_ASPECT + 20).columns(2, 12)
        for cell, name in ((left, "reading_card"), (right, "card")):
            caption, room = cell.cut_bottom(24, 4)
            width, number = canvas.px(room.fit(CARD_ASPECT).w), self._poem.number
            if cell is left:
                canvas.image(reading_card(number, width), room.centre)
            else:
                canvas.image(card_sprite(number, width, 0, self._settings.dakuten), room.centre)
            canvas.text(self._words(f"browser.{name}"), caption, 15, MIST, "centre")

    def _facts(self, box: Box) -> Iterator[Widget]:
        words, deciding = self._words, kimariji(self._poem.number)
        caption, box = box.cut_top(24)
        yield Label(caption, words("browser.kimariji", count=len(deciding)), 16, MIST)
        kana, box = box.cut_top(50)
        yield Label(kana, deciding, 38, GOLD, brush=True)
        sound, box = box.cut_top(26, 10)
        yield Label(sound, "-".join(map(romaji, beats(deciding))), 19, GOLD)
        caption, box = box.cut_top(24, 6)
        yield Label(caption, words("browser.friends"), 16, MIST)
        others = sorted(friends(self._poem.number), key=kimariji)
        if not others:
            yield Label(box, words("browser.no_friends"), 18, wrap=True, top=True)
        elif len(others) <= 2:
            cells = box.cut_top(min(box.h, 190))[0].columns(2, 6)
            for cell, other in zip(cells, others, strict=False):
                paint = partial(self._paint_friend, other)
                yield Button(cell, self._name(other), partial(self._visit, other), paint=paint)
        else:
            columns = 2 if len(others) <= 10 or self._settings.romaji else 3  # romaji is wider
            rows = max(5, math.ceil(len(others) / columns))
            cells = box.cut_top(min(box.h, 44 * rows))[0].grid(columns, rows, 4)
            for cell, other in zip(cells, others, strict=False):
                yield Button(cell, self._name(other), partial(self._visit, other), size=15)

    def _name(self, number: int) -> str:
        return briefly(self._app, kimariji(number))

    def _paint_friend(self, number: int, canvas: Canvas, box: Box) -> None:
        caption, room = box.inset(6).cut_bottom(26, 2)
        width = canvas.px(room.inset(4).fit(CARD_ASPECT).w)
        canvas.image(card_sprite(number, width, 0, self._settings.dakuten), room.centre)
        canvas.text(self._name(number), caption, 17, CREAM, "centre")

    def _paint_reading(self, canvas: Canvas, box: Box) -> None:
        """Each beat over its romaji, lit as it is read."""
        canvas.panel(box, INDIGO)
        deciding, count = len(kimariji(self._poem.number)), 0
        halves = self._poem.reading[:3], self._poem.reading[3:]
        for line, phrases in zip(box.inset(10, 6).rows(2), halves, strict=True):
            pitch = line.w / (_MOST_BEATS + 2 * _PHRASE_GAP)
            cell = line._replace(w=pitch)
            for phrase in phrases:
                for beat in beats(phrase):
                    ink = GOLD if count < deciding else CREAM
                    if self._listening.playing and count >= self._listening.beats_heard:
                        ink = LINE
                    kana, sound = cell.inset(-4, 0).rows([3, 2])
                    canvas.text(beat, kana, 24, ink, "centre")
                    canvas.text(romaji(beat), sound, 14, MIST if ink == CREAM else ink, "centre")
                    if count < deciding:
                        canvas.panel(cell.cut_bottom(2)[0], ink, 0)
                    cell, count = cell.moved(pitch, 0), count + 1
                cell = cell.moved(pitch * _PHRASE_GAP, 0)
