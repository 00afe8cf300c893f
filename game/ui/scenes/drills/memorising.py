"""The field of the Positions drill, face up, while a clock runs down."""

import math
from collections.abc import Callable, Collection, Iterator
from functools import partial

from game.poems.kimariji import kimariji
from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD
from game.ui.scenes.drills import faces
from game.ui.scenes.drills.round import Host, Round, Stage
from game.ui.scenes.drills.taking import places
from game.ui.scenes.spelling import briefly
from game.ui.shell.box import Box
from game.ui.widgets import Button, Painted, Widget

MEMORISING_MS_A_CARD = 8000


class MemoriseRound(Round):
    def __init__(
        self, host: Host, field: tuple[int, ...], met: Collection[int], done: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self._field, self._met, self._done = field, met, done
        self._left_ms = float(MEMORISING_MS_A_CARD * len(field))
        self._counted = self.app.animation_ms

    def build(self, stage: Stage) -> Iterator[Widget]:
        yield Painted(stage.top, self._draw_countdown)
        for card, (box, _) in zip(
            self._field, places(stage.mat, len(self._field), self.app.tall), strict=True
        ):
            yield Painted(box, partial(self._draw_card, card))
        button, line = stage.foot.cut_right(200, 16)
        yield self.advice(line, self.words("drills.memorise.advice"))
        yield Button(
            button, self.words("drills.memorise.ready"), self._done, "primary", preferred=True
        )

    def step(self) -> None:
        before, now = self._seconds(), self.app.animation_ms
        self._left_ms, self._counted = self._left_ms - (now - self._counted), now
        if self._left_ms <= 0:
            self._done()
        elif self._seconds() != before:
            self.host.redraw()

    def resume(self) -> None:
        self._counted = self.app.animation_ms

    def _seconds(self) -> int:
        return math.ceil(self._left_ms / 1000)

    def _draw_countdown(self, canvas: Canvas, box: Box) -> None:
        text = self.words("drills.memorise.left", seconds=self._seconds())
        canvas.text(text, box, 32, GOLD, "centre")

    def _draw_card(self, card: int, canvas: Canvas, box: Box) -> None:
        """A card that the player could not name is named for them."""
        faces.draw_card(self.app, canvas, box, card)
        if self.app.settings.romaji or card not in self._met:
            text = briefly(self.app, kimariji(card))
            faces.draw_tag(canvas, (box.centre[0], box.bottom + 2), box.w + 14, text, 17)
