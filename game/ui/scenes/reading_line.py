"""The line on which a narrator's kana appear, outside a match."""

import math

from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import MIST
from game.ui.board.narrator import Narrator
from game.ui.board.ticker import beats_heard, draw_ticker, rehearse_ticker
from game.ui.shell.box import Box


class ReadingLine:
    def __init__(
        self, app: App, narrator: Narrator, before: str = "", keeps_opening: bool = False
    ) -> None:
        """`before` stands on the line until the first kana."""
        self._app, self._narrator, self._before = app, narrator, before
        self._keeps_opening = keeps_opening
        self._heard = 0
        self._rehearsed: object = None

    def changed(self) -> bool:
        """Whether it needs drawing again."""
        narrator, before = self._narrator, self._heard
        self._heard = beats_heard(narrator.verses, narrator.ms_at(self._app.clock()))
        return self._heard != before or narrator.first_kana_due

    def draw(self, canvas: Canvas, box: Box) -> None:
        """The ticker, unless the player has hidden it and can hear the voice."""
        app, narrator = self._app, self._narrator
        verses, ms = narrator.verses, narrator.shown_ms()
        if ms < 0:
            if self._rehearsed != (verses, box):
                self._rehearsed = verses, box
                rehearse_ticker(canvas, box, verses, app.settings.romaji, self._keeps_opening)
            canvas.text(self._before, box, 24, MIST, "centre")
        if app.settings.ticker or not (narrator.voiced and app.speakers.available):
            draw_ticker(canvas, box, verses, ms, app.settings.romaji, self._keeps_opening)
        elif ms >= 0 and beats_heard(verses, ms) < beats_heard(verses, math.inf):
            canvas.text(app.words("play.listen"), box, 24, MIST, "centre")
