"""Reader mode at work. Its keys ignore the focus, which nobody on the floor can see."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from game.poems.poem import OPENING_POEM
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.palette import GOLD, MIST
from game.ui.board.ticker import beats_heard
from game.ui.scenes.reader_mode.display import draw_face_down, draw_poem
from game.ui.scenes.reader_mode.options import Options
from game.ui.scenes.reader_mode.pile import Pile
from game.ui.scenes.reader_mode.read_list import ReadListScene
from game.ui.scenes.reading_line import ReadingLine
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget


class ReadingScene(Scene):
    takes_drops = False

    def __init__(self, app: App, poems: Sequence[int], options: Options) -> None:
        super().__init__(app)
        self._poems, self._options = poems, options
        self._shuffle()
        self._drawn: object = None
        self._paused_for_another_scene = False

    def suspend(self) -> None:
        self._paused_for_another_scene = not self.pile.narrator.frozen
        self.pile.pause()

    def resume(self) -> None:
        if self._paused_for_another_scene:
            self.pile.narrator.thaw()

    def slept(self, since: float) -> bool:
        under_way = not (self.pile.narrator.frozen or self.pile.finished)
        waited_for_a_key = self.pile.next_in_ms is None and (
            self.pile.narrator.ms_at(since) >= self.pile.narrator.verses[-1].ends_ms
        )
        if pauses := under_way and not waited_for_a_key:
            self.pile.narrator.freeze(since)
        return pauses

    def exit(self) -> None:
        self.pile.narrator.stop()

    def back(self) -> None:
        if self.pile.finished or not self.pile.reached:
            self.app.pop()
            return
        words = self.words
        answers = {words("reader.stay"): None, words("reader.stop"): partial(self.app.close, self)}
        self.app.push(Dialog(self.app, words("reader.leave"), answers))

    def step(self) -> None:
        pile = self.pile
        pile.step()
        heard = beats_heard(pile.narrator.verses, pile.ms)
        state = pile.place, pile.revealed, heard, self._status()
        if state != self._drawn:
            self._drawn = state
            self.refresh()

    def handle(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.KeyDown) and (action := self._keys().get(event.key)):
            if not event.repeat:
                action()
                self.refresh()
        else:
            super().handle(event)

    def build(self, area: Box) -> Iterator[Widget]:
        pile, words = self.pile, self.words
        title = words("reader.place", place=pile.place + 1, count=len(pile.order))
        body = yield from self.heading(area, title)
        status = self.beside_title(body, 380)
        yield Label(status, self._status(), 21, GOLD, "right")
        buttons, body = body.cut_bottom(160 if self.app.tall else 70, 14)
        ticker, body = body.cut_bottom(96, 14)
        if pile.revealed:
            yield Painted(body, partial(draw_poem, self.app, pile.number, pile.kimariji))
        elif pile.ms < 0:
            yield Label(body, words(self._announcement()), 44, MIST, "centre")
        else:
            yield Painted(body, draw_face_down)
        yield Panel(ticker)
        yield Painted(ticker.inset(12, 4), self._line.draw)
        yield from self._buttons(buttons)

    def _shuffle(self) -> None:
        self.pile = Pile(self.app, self._poems, self._options)
        self._line = ReadingLine(self.app, self.pile.narrator)

    def _buttons(self, box: Box) -> Iterator[Widget]:
        pile, words = self.pile, self.words
        onward, rest = box.cut_bottom(78, 12) if self.app.tall else box.cut_right(340, 12)
        small = (
            ("reader.previous", "B", pile.go_back),
            ("reader.repeat", "R", pile.repeat),
            ("reader.resume" if pile.narrator.frozen else "reader.pause", "P", self._toggle_pause),
            ("reader.list", "L", self._show_list),
        )
        for cell, (name, key, action) in zip(rest.columns(4, 10), small, strict=True):
            yield Button(cell, words(name), action, note=key, size=20)
        name, space = words(self._onward_name()), words("reader.space")
        yield Button(onward, name, self._onward, "primary", note=space, size=22, preferred=True)

    def _keys(self) -> dict[int, Callable[[], None]]:
        """Page Down and Page Up are what a presenter's remote sends."""
        return {
            pygame.K_SPACE: self._onward,
            pygame.K_PAGEDOWN: self._onward,
            pygame.K_b: self.pile.go_back,
            pygame.K_PAGEUP: self.pile.go_back,
            pygame.K_r: self.pile.repeat,
            pygame.K_p: self._toggle_pause,
            pygame.K_l: self._show_list,
        }

    def _announcement(self) -> str:
        verses = self.pile.narrator.verses
        opening = verses[0].poem == OPENING_POEM and self.pile.ms < verses[-2].ends_ms
        return "reader.opening" if opening else "reader.coming"

    def _status(self) -> str:
        pile = self.pile
        if pile.narrator.frozen:
            return self.words("reader.paused")
        if pile.finished:
            return self.words("reader.finished")
        if pile.silent_ms < 0:
            return ""
        if pile.next_in_ms is not None:
            return self.words("reader.next_in", seconds=math.ceil(pile.next_in_ms / 1000))
        return self.words("reader.waiting") if pile.following < len(pile.order) else ""

    def _onward_name(self) -> str:
        pile = self.pile
        if pile.finished:
            return "reader.again"
        if pile.can_skip:
            return "reader.skip"
        return "reader.next" if pile.following < len(pile.order) else "reader.finish"

    def _onward(self) -> None:
        if self.pile.finished:
            self.pile.narrator.stop()
            self._shuffle()
        else:
            self.pile.advance()

    def _toggle_pause(self) -> None:
        if self.pile.narrator.frozen:
            self.pile.narrator.thaw()
        else:
            self.pile.pause()

    def _show_list(self) -> None:
        self.app.push(ReadListScene(self.app, self.pile))
