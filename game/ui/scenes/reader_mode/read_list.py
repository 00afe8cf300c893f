"""What has been read, in order: for settling an argument, or finding a lost card."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.poems.kimariji import kimariji
from game.poems.poem import poem
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.scenes.reader_mode.pile import Pile
from game.ui.scenes.spelling import briefly
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Widget

_ROW = 52


class ReadListScene(Scene):
    takes_drops = False

    def __init__(self, app: App, pile: Pile) -> None:
        super().__init__(app)
        self._pile = pile

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("reader.list"))
        if not self._pile.reached:
            yield Label(body, self.words("reader.list_empty"), 22, MIST, "centre")
            return
        hint, body = body.cut_top(28, 8)
        pager, body = body.cut_bottom(44, 12)
        yield Label(hint, self.words("reader.list_hint"), 17, MIST)
        columns = body.columns(1 if self.app.tall else 2, 12)
        cells = [cell for column in columns for cell in column.rows(int(body.h // _ROW), 6)]
        latest_first = range(self._pile.reached)[::-1]
        for cell, index in zip(
            cells, self.pages.shown(len(latest_first), len(cells)), strict=False
        ):
            place = latest_first[index]
            paint = partial(self._paint_row, place)
            yield Button(cell, str(place + 1), partial(self._recall, place), paint=paint)
        yield from self.pages.controls(pager, self.words)

    def handle(self, event: inputs.Input) -> None:
        """The key that opened the list closes it."""
        if isinstance(event, inputs.KeyDown) and event.key == pygame.K_l and not event.repeat:
            self.back()
        else:
            super().handle(event)

    def _paint_row(self, place: int, canvas: Canvas, box: Box) -> None:
        number = self._pile.order[place]
        turn, opening, card, numbered = box.inset(12, 0).columns([44, 150, 320, 60], 6)
        canvas.text(f"{place + 1}.", turn, 17, MIST)
        canvas.text(briefly(self.app, kimariji(number)), opening, 21, GOLD)
        canvas.text(poem(number).card_text, card, 19, CREAM)
        canvas.text(self.words("reader.number", number=number), numbered, 17, MIST, "right")

    def _recall(self, place: int) -> None:
        self._pile.recall(place)
        self.app.pop()
