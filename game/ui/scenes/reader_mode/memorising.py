"""The clock for memorising a real field, before the reading begins."""

import math
from collections.abc import Callable, Iterator

from game.match.view import PRACTICE_MS
from game.ui.app import App, Scene
from game.ui.art.palette import GOLD, MIST
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Widget


class MemorisingScene(Scene):
    takes_drops = False

    def __init__(self, app: App, seconds: int, reading: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._ends, self._left_s, self._reading = app.clock() + 1000 * seconds, seconds, reading

    def step(self) -> None:
        was_practice = self._practice
        before, self._left_s = self._left_s, math.ceil((self._ends - self.app.clock()) / 1000)
        if self._left_s <= 0:
            self._begin()
        elif self._left_s != before:
            self.refresh()
            if self._practice and not was_practice:
                self.app.speakers.effect("result")  # the players are looking at the floor

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("reader.memorising"))
        clock, advice, button = body.middle(680, 460).rows([4, 1, 1], 16)
        minutes, seconds = divmod(self._left_s, 60)
        yield Label(clock, f"{minutes}:{seconds:02}", 170, GOLD, "centre")
        key = "reader.two_minutes" if self._practice else "reader.memorise"
        yield Label(advice, self.words(key), 26, MIST, "centre", wrap=True)
        label = self.words("reader.begin")
        yield Button(button.middle(340), label, self._begin, "primary", size=24, preferred=True)

    @property
    def _practice(self) -> bool:
        return 1000 * self._left_s <= PRACTICE_MS

    def _begin(self) -> None:
        self.app.replace(self._reading())
