"""Asks for one line of text, and stays open with the reason for as long as that is refused."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from game.refusal import Refusal
from game.ui.app.app import App
from game.ui.app.scene import Scene
from game.ui.art.palette import CORAL, MIST
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Panel, TextField, Widget

Accepted = TypeVar("Accepted")
LONGEST_PATH = 1000


class Prompt(Scene, Generic[Accepted]):
    overlay = True

    def __init__(
        self,
        app: App,
        question: str,
        entry: Entry,
        accept: Callable[[str], Accepted],
        then: Callable[[Accepted], object] | None = None,
        *,
        field: str = "",
        about: str = "",
        takes_drops: bool = False,
    ) -> None:
        """`accept` may refuse the text. `then` gets its result, once the prompt has closed."""
        super().__init__(app)
        self._question, self._field, self._about = question, field, about
        self._entry, self._accept, self._then = entry, accept, then
        self._trouble = ""
        self.takes_drops = takes_drops
        entry.selected = True

    def build(self, area: Box) -> Iterator[Widget]:
        heights = [64, 110 * bool(self._about), 52, 84, 54]
        box = area.inset(20).middle(700, sum(heights) + 76)
        yield Panel(box)
        question, about, field, trouble, buttons = box.inset(28, 22).rows(heights, 8)
        yield Label(question, self._question, 22, wrap=True)
        yield Label(about, self._about, 19, MIST, wrap=True, top=True)
        yield TextField(field, self._field, self._entry, submit=self._submit, preferred=True)
        yield Label(trouble, self._trouble, 18, CORAL, wrap=True, overflow="allowed")
        accept, cancel = buttons.middle(540).columns(2, 14)
        yield Button(accept, self.words("common.ok"), self._submit, "primary")
        yield Button(cancel, self.words("common.cancel"), self.back)

    def _submit(self) -> None:
        try:
            accepted = self._accept(self._entry.text)
        except Refusal as refusal:
            self._trouble = self.words.explain(refusal)
            return
        self.app.close(self)
        if self._then:
            self._then(accepted)
