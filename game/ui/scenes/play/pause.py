"""The pause, which hides the cards and the ticker."""

from collections.abc import Callable, Iterator

from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.palette import GOLD, MIST
from game.ui.scenes.menu.preferences import table_choices
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Panel, Widget


class PauseScene(Scene):
    takes_drops = False

    def __init__(self, app: App, note: str, leave_question: str, leave: Callable[[], None]) -> None:
        """`note` and `leave_question` are catalogue keys, since the language can change here."""
        super().__init__(app)
        self._note, self._leave_question, self._leave = note, leave_question, leave

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        title, rest = area.inset(24).middle(580, 640).cut_top(64)
        note, rest = rest.cut_top(56, 18)
        buttons, choices = rest.cut_top(60, 22)
        yield Label(title, words("play.paused"), 44, GOLD, "centre")
        yield Label(note, words(self._note), 18, MIST, "centre", wrap=True)
        resume, leave = buttons.columns(2, 14)
        yield Button(resume, words("play.resume"), self.back, "primary", size=24, preferred=True)
        yield Button(leave, words("play.leave"), self._ask, size=22)
        yield Panel(choices)
        yield from table_choices(self.app, choices.inset(16))

    def _ask(self) -> None:
        ask_before_leaving(self.app, self._leave_question, self._leave)


def ask_before_leaving(app: App, question: str, leave: Callable[[], None]) -> None:
    app.push(
        Dialog(
            app, app.words(question), {app.words("play.stay"): None, app.words("play.leave"): leave}
        )
    )
