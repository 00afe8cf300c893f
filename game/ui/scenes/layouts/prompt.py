"""Asks for one line of text, and stays open with the reason if that is refused."""

from collections.abc import Callable, Iterator

from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Panel, TextField, Widget


class Prompt(Scene):
    overlay = True
    takes_drops = False

    def __init__(
        self, app: App, question: str, entry: Entry, accept: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._question, self._entry, self._accept = question, entry, accept
        self._trouble = ""
        entry.selected = True

    def build(self, area: Box) -> Iterator[Widget]:
        box = area.inset(20).middle(660, 330)
        yield Panel(box)
        question, field, trouble, buttons = box.inset(28).rows([36, 48, 100, 54], 12)
        yield Label(question, self._question, 22)
        yield TextField(field, "", self._entry, submit=self._submit, preferred=True)
        yield Label(trouble, self._trouble, 18, CORAL, wrap=True, overflow="allowed")
        accept, cancel = buttons.middle(540).columns(2, 14)
        yield Button(accept, self.words("common.ok"), self._submit, "primary")
        yield Button(cancel, self.words("common.cancel"), self.back)

    def _submit(self) -> None:
        try:
            self._accept(self._entry.text)
        except Refusal as refusal:
            self._trouble = self.words.explain(refusal)
        else:
            self.app.close(self)
