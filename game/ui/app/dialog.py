"""A question or a notice, over whatever was on screen."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.ui.app.scene import Scene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Panel, Widget

if TYPE_CHECKING:
    from game.ui.app.app import App

Answer = Callable[[], object] | None


class Dialog(Scene):
    """The first answer is the usual one. Escape closes it with none."""

    overlay = True
    takes_drops = False

    def __init__(self, app: "App", text: str, answers: Mapping[str, Answer] | None = None) -> None:
        super().__init__(app)
        self._text = text
        self._answers = answers or {app.words("common.ok"): None}

    def build(self, area: Box) -> Iterator[Widget]:
        box = area.inset(20).middle(660, 230 if len(self._text) < 70 else 350)
        yield Panel(box)
        row, text = box.inset(28).cut_bottom(54, 18)
        yield Label(text, self._text, 22, align="centre", wrap=True, overflow="allowed")
        cells = row.middle(270 * len(self._answers)).columns(len(self._answers), 14)
        for index, (label, answer) in enumerate(self._answers.items()):
            yield Button(
                cells[index], label, partial(self._choose, answer), "plain" if index else "primary"
            )

    def _choose(self, answer: Answer) -> None:
        self.app.pop()
        if answer:
            answer()
