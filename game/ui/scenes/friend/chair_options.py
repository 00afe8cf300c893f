"""What can be set for one chair: your own hints, and by the host a handicap, or freeing it."""

from collections.abc import Iterator

from game.match.setup import Hints
from game.net.messages import HOST_CHAIR, Lobby
from game.net.party import Party
from game.ui.app import App, Scene
from game.ui.art.palette import GOLD, MIST
from game.ui.scenes.menu.setting import hints
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Panel, Widget

_DELAYS_MS = (0, 200, 500, 1000, 1500, 2000, 3000, 5000)


class ChairOptions(Scene):
    overlay = True
    takes_drops = False

    def __init__(self, app: App, party: Party, lobby: Lobby, index: int, name: str) -> None:
        super().__init__(app)
        self._party, self._index, self._name = party, index, name
        chair, hosting = lobby.chairs[index], lobby.chair == HOST_CHAIR
        self._hints = chair.hints if index == lobby.chair else None
        self._delay_ms = chair.delay_ms if hosting and chair.device else None
        self._holds = hosting
        self._frees = hosting and index != HOST_CHAIR

    def enter(self) -> None:
        if self._holds:
            self._party.hold()

    def exit(self) -> None:
        if self._holds:
            self._party.release()

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        height = 190 + 62 * (self._hints is not None) + 122 * (self._delay_ms is not None)
        box = area.inset(20).middle(620, height)
        yield Panel(box)
        title, rest = box.inset(28).cut_top(48, 14)
        buttons, rest = rest.cut_bottom(54)
        yield Label(title, self._name, 28, GOLD, "centre", overflow="allowed")
        if self._hints is not None:
            row, rest = rest.cut_top(54, 8)
            options = hints(self.app)[1]
            yield Choice(row, words("menu.setting.hints"), options, self._hints, self._set_hints)
        if self._delay_ms is not None:
            row, rest = rest.cut_top(54, 4)
            delays = {ms: f"+{words.seconds(ms)}" for ms in _DELAYS_MS} | {0: words("common.off")}
            yield Choice(row, words("friend.handicap"), delays, self._delay_ms, self._set_delay)
            about = words("friend.handicap_about")
            yield Label(rest.cut_top(56)[0], about, 17, MIST, "centre", wrap=True)
        done, *others = buttons.middle(270 * (1 + self._frees)).columns(1 + self._frees, 14)
        yield Button(done, words("common.ok"), self.back, "primary")
        for cell in others:
            yield Button(cell, words("friend.free"), self._free)

    def _set_hints(self, strength: Hints) -> None:
        self._hints = strength
        self.app.change_settings(hints=strength)
        self._party.use_hints(strength)

    def _set_delay(self, ms: int) -> None:
        self._delay_ms = ms
        self._party.handicap(self._index, ms)

    def _free(self) -> None:
        self._party.free(self._index)
        self.back()
