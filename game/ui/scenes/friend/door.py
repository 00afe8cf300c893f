"""The way in: open a room here or on a server, or join one by its link."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from functools import partial

from game.match.setup import MAX_NAME
from game.net.address import MAX_TYPED, Site, parse_invite, parse_site
from game.net.party import Network, Party, Player
from game.net.surroundings import Surroundings
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.app.prompt import Prompt
from game.ui.art.palette import CORAL, GOLD, MIST
from game.ui.scenes.friend.lobby import LobbyScene
from game.ui.scenes.friend.memory import Memory
from game.ui.scenes.friend.terms import TermsScene, describe_terms
from game.ui.scenes.play.start import my_seat
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Panel, TextField, Widget
from game.ui.widgets.button import Style


class FriendScene(Scene):
    def __init__(self, app: App, network: Network | None = None) -> None:
        super().__init__(app)
        self._network = network or Network(surroundings=Surroundings(app.now_ms))
        self._memory = Memory(app)
        name = self._memory.now.name
        self._name = Entry(my_seat(app).name if name is None else name, MAX_NAME)
        self._link = Entry(limit=MAX_TYPED)
        self._trouble: Refusal | None = None  # with the link

    def build(self, area: Box) -> Iterator[Widget]:
        words, tall = self.words, self.app.tall
        body = yield from self.heading(area, words("menu.friend"))
        name, body = body.middle(1120, 960 if tall else 540).cut_top(52, 22)
        label, field = name.middle(520).cut_left(170, 14)
        yield Label(label, words("friend.name"), 20, MIST, "right")
        yield TextField(field, words("friend.name"), self._name)
        hosting, joining = body.rows([1.15, 1], 20) if tall else body.columns(2, 24)
        yield from self._hosting(hosting)
        yield from self._joining(joining)

    def _panel(self, box: Box, topic: str) -> Generator[Widget, None, Box]:
        yield Panel(box)
        title, rest = box.inset(28, 22).cut_top(46, 6)
        about, rest = rest.cut_top(84, 10)
        yield Label(title, self.words(f"friend.{topic}"), 30, GOLD)
        yield Label(about, self.words(f"friend.{topic}_about"), 19, wrap=True, top=True)
        return rest

    def _hosting(self, box: Box) -> Iterator[Widget]:
        words = self.words
        rest = yield from self._panel(box, "invite")
        terms, host, server = rest.rows([2.1, 1.5, 1.05], 14)
        summary = describe_terms(self.app, self._memory)
        change = partial(self.app.push, TermsScene(self.app, self._memory))
        yield Button(terms, words("friend.change_terms"), change, note=summary)
        yield Button(host, words("friend.open"), self._host, "primary", size=27, preferred=True)
        yield Button(server, words("friend.on_a_server"), self._ask_for_a_server, size=19)

    def _joining(self, box: Box) -> Iterator[Widget]:
        words = self.words
        rest = yield from self._panel(box, "join")
        row, rest = rest.cut_top(54, 14)
        paste, field = row.cut_right(120, 10)
        join, trouble = rest.cut_top(64, 10)
        yield TextField(
            field, words("friend.link"), self._link, change=self._retyped, submit=self._join
        )
        yield Button(paste, words("friend.paste"), self._paste, size=19)
        style: Style = "primary" if self._link.text else "plain"
        yield Button(join, words("friend.enter"), self._join, style, size=24)
        if self._trouble:
            yield Label(trouble, words.explain(self._trouble), 18, CORAL, wrap=True, top=True)

    def _retyped(self) -> None:
        self._trouble = None

    def _paste(self) -> None:
        self._link.set("")
        self._link.insert(self.app.screen.paste().strip())
        self._retyped()

    def _host(self, any_port: bool = False) -> None:
        network = replace(self._network, port=0) if any_port else self._network
        player = self._memory.player(self._name.text)
        try:
            party = Party.hosted_here(network, player, self._memory.now.terms.setup(self.app))
        except Refusal as refusal:
            if "port" in refusal.details and not any_port:
                answers = {
                    self.words("friend.other_port"): partial(self._host, True),
                    self.words("common.cancel"): None,
                }
                self.app.push(Dialog(self.app, self.words.explain(refusal), answers))
            else:
                self.app.tell(refusal)
            return
        self._enter_room(party, player)

    def _ask_for_a_server(self) -> None:
        words = self.words
        prompt = Prompt(
            self.app,
            words("friend.server"),
            Entry(self._memory.now.server, MAX_TYPED),
            parse_site,
            self._host_on,
            field=words("friend.address"),
            about=words("friend.server_about"),
        )
        self.app.push(prompt)

    def _host_on(self, site: Site) -> None:
        self._memory.keep(server=str(site))
        player = self._memory.player(self._name.text)
        try:
            setup = self._memory.now.terms.setup(self.app)
        except Refusal as refusal:
            self.app.tell(refusal)
            return
        self._enter_room(Party.hosted_on(self._network, site, player, setup), player)

    def _join(self) -> None:
        try:
            invite = parse_invite(self._link.text)
        except Refusal as refusal:
            self._trouble = refusal
            return
        player = self._memory.player(self._name.text, invite)
        self._enter_room(Party(self._network, invite, player), player)

    def _enter_room(self, party: Party, player: Player) -> None:
        self._memory.keep(name=player.name, code=party.invites[0].code, token=player.token)
        self.app.push(LobbyScene(self.app, party, self._memory))
