"""The pause, which hides the cards and the ticker."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.palette import GOLD, MIST
from game.ui.scenes import destinations
from game.ui.scenes.menu.preferences import table_settings
from game.ui.scenes.menu.setting import choices
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Panel, Widget


class PauseScene(Scene):
    takes_drops = False

    def __init__(self, app: App, note: str, ask_to_leave: Callable[[], None]) -> None:
        """`note` is a catalogue key, since the language can change here."""
        super().__init__(app)
        self._note, self._ask = note, ask_to_leave

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        title, rest = area.inset(24).middle(660, 672).cut_top(64)
        note, rest = rest.cut_top(52, 8)
        buttons, panel = rest.cut_top(60, 14)
        yield Label(title, words("play.paused"), 44, GOLD, "centre")
        yield Label(note, words(self._note), 18, MIST, "centre", wrap=True)
        resume, sound, leave = buttons.columns([1.2, 1, 1.1], 12)
        yield Button(resume, words("play.resume"), self.back, "primary", size=24, preferred=True)
        yield Button(sound, words("play.sound"), partial(destinations.sound, self.app), size=22)
        yield Button(leave, words("play.leave"), self._ask, size=22)
        yield Panel(panel)
        yield from choices(self.app, panel.inset(16), table_settings(self.app), 50)


def ask_before_leaving(
    app: App,
    question: str,
    instead: tuple[str, Callable[[], object]] | None,
    leave: Callable[[], None],
    answer: str,
) -> None:
    middle = {app.words(instead[0]): instead[1]} if instead else {}
    answers = {app.words("play.stay"): None, **middle, app.words(answer): leave}
    app.push(Dialog(app, app.words(question), answers))
