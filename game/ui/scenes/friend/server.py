"""Names the server on which to open a room."""

from collections.abc import Callable, Iterator

from game.net.address import MAX_TYPED, Site, parse_site
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL, GOLD, MIST
from game.ui.scenes.friend.memory import Memory
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Panel, TextField, Widget


class ServerScene(Scene):
    overlay = True
    takes_drops = False

    def __init__(self, app: App, memory: Memory, chosen: Callable[[Site], None]) -> None:
        super().__init__(app)
        self._memory, self._chosen = memory, chosen
        self._address = Entry(memory.now.server, MAX_TYPED)
        self._trouble: Refusal | None = None

    def build(self, area: Box) -> Iterator[Widget]:
        words, box = self.words, area.inset(20).middle(720, 420)
        yield Panel(box)
        title, about, field, trouble, buttons = box.inset(30, 24).rows([46, 110, 54, 60, 56], 10)
        yield Label(title, words("friend.server"), 30, GOLD)
        yield Label(about, words("friend.server_about"), 19, MIST, wrap=True, top=True)
        yield TextField(
            field, words("friend.address"), self._address, submit=self._open, preferred=True
        )
        if self._trouble:
            yield Label(trouble, words.explain(self._trouble), 17, CORAL, wrap=True, top=True)
        yes, no = buttons.columns(2, 14)
        yield Button(yes, words("friend.open_there"), self._open, "primary")
        yield Button(no, words("common.cancel"), self.back)

    def _open(self) -> None:
        try:
            site = parse_site(self._address.text)
        except Refusal as refusal:
            self._trouble = refusal
            return
        self._memory.keep(server=str(site))
        self.app.pop()
        self._chosen(site)
