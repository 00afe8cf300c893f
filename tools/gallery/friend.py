"""Playing a friend. The rooms are real, on loopback; other addresses are only shown."""

import time
from collections.abc import Callable
from itertools import count

import pygame
from msgspec.structs import replace

from game.match.setup import Hints
from game.net.address import Invite, Site
from game.net.interfaces import LOOPBACK
from game.net.limits import Limits
from game.net.line import Timeouts
from game.net.listener import listen
from game.net.messages import Chair
from game.net.party import Network, Party, Player
from game.net.surroundings import Surroundings
from game.refusal import Refusal
from game.ui.scenes.friend.door import FriendScene
from game.ui.scenes.friend.lobby import LobbyScene
from game.ui.scenes.friend.memory import Memory, Terms
from game.ui.scenes.play.scene import PlayScene
from tools.gallery import Pose
from tools.puppet import Puppet

_CODE = "k7wm2xq9fhd4ztrb"
_LONG_MS = 600_000
_HOME = (Site("192.168.1.23"), Site("100.101.7.12"))
_TWO = Terms(seats=2)
_FOUR = Terms(seats=4, voice=True)


def _network(game: Puppet, port: int = 0, countdown_ms: int = 3000) -> Network:
    limits = Limits(countdown_ms=countdown_ms, greeting_ms=_LONG_MS, silence_ms=_LONG_MS)
    world = Surroundings(game.app.now_ms, count(1).__next__, game.app.today().isoformat, limits)
    timeouts = Timeouts(connect_s=60, silence_s=600, give_up_s=600)
    return Network(LOOPBACK, port, lambda: (LOOPBACK,), world, timeouts, lambda: _CODE)


def let_the_room_answer() -> None:
    """It has a thread of its own, except under the monkey, which steps it here instead."""
    time.sleep(0.002)


def _arrives(news: Callable[[], object]) -> None:
    ends_s = time.monotonic() + 60
    while not news():
        if time.monotonic() > ends_s:
            raise TimeoutError
        let_the_room_answer()


def _door(*clicks: str, typed: str = "", terms: Terms = _TWO) -> Pose:
    def pose(game: Puppet) -> None:
        Memory(game.app).keep(terms=terms, name="Aki", server=typed)
        game.screen.clipboard = typed
        game.open(FriendScene(game.app, _network(game)))
        for click in clicks:
            game.click(click if "." in click else f"friend.{click}")

    return pose


def _busy_port(game: Puppet) -> None:
    with listen(LOOPBACK, 0) as taken:
        game.open(FriendScene(game.app, _network(game, taken.getsockname()[1])))
        game.click("friend.open")


def _seat(network: Network, host: Party, friend: Player) -> None:
    """The friend goes when the room closes."""
    before = host.guest.lobby
    Party(network, host.invites[0], friend)
    _arrives(lambda: host.guest.lobby != before)


def _room(
    game: Puppet, terms: Terms, guests: int, shown: tuple[Site, ...], countdown_ms: int = 3000
) -> Party:
    Memory(game.app).keep(terms=terms)
    network = _network(game, countdown_ms=countdown_ms)
    party = Party.hosted_here(network, Player("Aki"), terms.setup(game.app))
    _arrives(lambda: party.guest.lobby)
    friends: list[tuple[str, Hints]] = [
        ("Ben", "kimariji"),
        ("清少納言のおともだち十六文字の名", "off"),
    ]
    for name, hints in friends[:guests]:
        _seat(network, party, Player(name, hints))
    party.invites = tuple(Invite(site, _CODE) for site in shown)
    game.open(LobbyScene(game.app, party))
    return party


def _lobby(terms: Terms, guests: int, *shown: Site) -> Pose:
    def pose(game: Puppet) -> None:
        _room(game, terms, guests, shown)

    return pose


def _closing(game: Puppet) -> None:
    _room(game, _FOUR, 1, _HOME)
    game.click("common.back")


def _unreachable(game: Puppet) -> None:
    party = _room(game, _TWO, 0, _HOME)
    party.guest.end(Refusal("net.unreachable", address=_HOME[0]))
    game.wait(100)


def _connecting(game: Puppet) -> None:
    party = _room(game, _TWO, 0, _HOME)
    party.guest.lobby = None
    game.wait(100)


def _dealt(game: Puppet) -> Party:
    party = _room(game, _TWO, 1, _HOME, countdown_ms=0)
    _arrives(lambda: party.guest.lobby and party.guest.lobby.match)
    game.until(lambda: isinstance(game.scene, PlayScene))
    return party


def _reconnecting(game: Puppet) -> None:
    _dealt(game).guest.lost()
    game.wait(1200)


def _awaiting_rematch(game: Puppet) -> None:
    guest = _room(game, _FOUR, 2, _HOME).guest
    assert guest.lobby
    host, *friends, _ = guest.lobby.chairs
    host = replace(host, hints="kimariji", delay_ms=1500, wins=12)
    chairs = (
        host,
        *(replace(chair, state="results", wins=1) for chair in friends),
        Chair("computer", mark=3),
    )
    guest.lobby = replace(guest.lobby, chairs=chairs, waits_for="rematch")
    game.wait(100)


def _too_many(game: Puppet) -> None:
    party = _room(game, _FOUR, 2, _HOME)
    party.change(Terms("one-on-one", cards=10).setup(game.app))
    _arrives(lambda: party.guest.lobby and party.guest.lobby.waits_for == "choice")
    game.wait(100)


def _ending(game: Puppet) -> None:
    _dealt(game)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")


def _options_of(name: str) -> Pose:
    def pose(game: Puppet) -> None:
        _room(game, _FOUR, 1, _HOME)
        game.click(game.app.words("friend.options_of", name=name))

    return pose


def _latecomer(game: Puppet) -> None:
    guest = _room(game, _FOUR, 2, _HOME).guest
    assert guest.lobby
    host, ben, late, _ = guest.lobby.chairs
    playing = (replace(chair, state="playing") for chair in (host, ben))
    chairs = (*playing, replace(late, state="resting", mark=None), Chair("spare"))
    guest.lobby = replace(guest.lobby, chairs=chairs, chair=2, waits_for="match")
    game.wait(100)


def _friend_offline(game: Puppet) -> None:
    guest = _dealt(game).guest
    assert guest.lobby
    host, friend = guest.lobby.chairs
    guest.lobby = replace(guest.lobby, chairs=(host, replace(friend, state="away")))
    game.wait(1200)


SCENES: dict[str, Pose] = {
    "door": _door(),
    "wrong-link": _door("paste", "enter", typed="see you at eight", terms=_FOUR),
    "terms": _door("change_terms"),
    "terms-competition": _door("change_terms", terms=Terms("competition", cards=25, voice=True)),
    "terms-crowded": _door("change_terms", terms=Terms(cards=50)),
    "server": _door("on_a_server", "common.ok", typed="my server"),
    "busy-port": _busy_port,
    "connecting": _connecting,
    "unreachable": _unreachable,
    "lobby": _lobby(_FOUR, 2, *_HOME),
    "lobby-offline": _lobby(_TWO, 0, Site(LOOPBACK)),
    "lobby-vpn": _lobby(Terms("competition", cards=25, voice=True), 0, *_HOME[::-1]),
    "lobby-starting": _lobby(Terms("one-on-one"), 1, Site("karuta.example.org", 443, True)),
    "lobby-rematch": _awaiting_rematch,
    "lobby-latecomer": _latecomer,
    "too-many": _too_many,
    "own-chair": _options_of("Aki"),
    "guests-chair": _options_of("Ben"),
    "friend-offline": _friend_offline,
    "closing": _closing,
    "ending": _ending,
    "reconnecting": _reconnecting,
}
