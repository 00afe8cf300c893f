"""The bows before and after a Competition match: to each other, and then to the reader."""

from game.match.view import BOWING_MS
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, NIGHT
from game.ui.scenes.play.bout import Bout
from game.ui.shell.box import Box


class Bows:
    def __init__(self, app: App, bout: Bout) -> None:
        self._app, self._bout = app, bout
        self._closing_ends_ms: float | None = None

    @property
    def over(self) -> bool:
        """The match has ended, and so have its closing bows."""
        return self._closing_ends_ms is not None and self._app.animation_ms >= self._closing_ends_ms

    @property
    def bow(self) -> tuple[str, str] | None:
        """The greeting and whom it is to, as catalogue keys."""
        view = self._bout.view
        if view.phase == "bowing" and view.deadline_ms:
            greeting, left_ms = "before", float(view.deadline_ms - self._bout.link.now_ms())
        elif view.field and self._closing_ends_ms is not None:
            greeting, left_ms = "after", self._closing_ends_ms - self._app.animation_ms
        else:
            return None
        return (
            f"play.bow.{greeting}",
            f"play.bow.{'opponent' if left_ms > BOWING_MS / 2 else 'reader'}",
        )

    def step(self) -> None:
        view = self._bout.view
        if view.phase == "finished" and self._closing_ends_ms is None:
            self._closing_ends_ms = self._app.animation_ms + (BOWING_MS if view.field else 0)

    def cut_short(self) -> None:
        self._closing_ends_ms = self._app.animation_ms

    def draw(self, canvas: Canvas, board: Box) -> None:
        if (bow := self.bow) is None:
            return
        box = board.middle(440, 230)
        canvas.panel(box, NIGHT, 16)
        canvas.outline(box.inset(6), GOLD, 1, 12)
        sign, greeting, whom = box.inset(18).rows([2.6, 1, 0.8])
        canvas.text("礼", sign, 92, GOLD, "centre", brush=True)
        canvas.text(self._app.words(bow[0]), greeting, 26, CREAM, "centre")
        canvas.text(self._app.words(bow[1]), whom, 19, GOLD, "centre")
