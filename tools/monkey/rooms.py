"""The real rooms and guests, joined by queues instead of sockets, on the game's own clock."""

from collections import deque
from collections.abc import Callable
from itertools import count

from game.match.setup import Setup
from game.net.address import DEFAULT_PORT, Invite, Site
from game.net.guest import Guest
from game.net.hall import Hall, Visit
from game.net.interfaces import LOOPBACK
from game.net.messages import Leave
from game.net.party import Network, Party, Player
from game.net.surroundings import Surroundings
from game.refusal import Refusal
from tools.puppet import FIRST_DAY
from tools.scripted_player import Script, ScriptedPlayer

SERVER = Site(LOOPBACK, 9000)
FRIENDS_ROOM = Invite(SERVER, "abcdefghijkmnpqr")
_OWN_CODE = "stuvwxyz23456789"
_PINGS_APART_MS = 2000


class Wire:
    """Stands in for a `Line`, and is the room's peer too."""

    def __init__(self, rooms: "Rooms", guest: Guest, invite: Invite) -> None:
        self.guest, self.invite = guest, invite
        self.down_until_ms = 0
        self._rooms = rooms
        self._visit: Visit | None = None
        self._post: deque[Callable[[], None]] = deque()
        self._pinged_ms = rooms.clock()

    def send(self, text: str) -> None:
        self._post.append(lambda: self._hear(text))

    def close(self) -> None:
        self._post.append(self.cut)

    def cut(self) -> None:
        self._post.clear()
        self.guest.lost()
        if visit := self._visit:
            self._visit = None
            visit.end()

    def keep_up(self) -> None:
        now = self._rooms.clock()
        if self._visit is None and now >= self.down_until_ms:
            self._dial()
        elif now >= self._pinged_ms + _PINGS_APART_MS:
            self._pinged_ms = now
            self.guest.ping()

    def deliver(self) -> bool:
        had_post = bool(self._post)
        while self._post:
            self._post.popleft()()
        return had_post

    def _hear(self, text: str) -> None:
        self.guest.hear(text)
        if self.guest.ended and self.guest.ended.code == "net.inconsistent":
            raise AssertionError(f"a true room was not believed: {text}")

    def _dial(self) -> None:
        hall = self._rooms.halls.get(self.invite.site)
        if hall is None:
            code = "net.host_lost" if self.guest.welcomed else "net.unreachable"
            self.guest.end(Refusal(code, address=str(self.invite.site)))
            return
        self._visit = visit = Visit(hall, self.invite.code, LOOPBACK, self)
        self.guest.opened(lambda text: self._post.append(lambda: visit.hear(text)))


class Lease:
    """Stands in for a `Line` or a `Hosting`, as its party sees it."""

    def __init__(self, close: Callable[[], None], port: int = 0) -> None:
        self.close, self.port = close, port


class Rooms:
    def __init__(self, clock: Callable[[], int], seed: int) -> None:
        self.clock = clock
        world = Surroundings(clock, count(seed).__next__, FIRST_DAY.isoformat)
        self.network = Network(LOOPBACK, surroundings=world, code=lambda: _OWN_CODE)
        self.halls = {SERVER: Hall(world)}
        self.wires: list[Wire] = []
        self.friends: dict[Party, ScriptedPlayer] = {}
        self.port_busy = False
        self._free_ports = count(50_000)

    def host(self, hall: Hall, host: str, port: int) -> Lease:
        if port == DEFAULT_PORT and self.port_busy:
            raise Refusal("net.port_busy", port=port)
        site = Site(host, port or next(self._free_ports))
        self.halls[site] = hall

        def close() -> None:
            self.halls.pop(site, None)
            for code in list(hall.rooms):
                hall.close(code, "net.host_left")

        return Lease(close, site.port)

    def connect(self, guest: Guest, invite: Invite, timeouts: object) -> Lease:
        wire = Wire(self, guest, invite)
        self.wires.append(wire)
        wire.keep_up()
        self._settle()

        def leave() -> None:
            guest.say(Leave())
            wire.deliver()
            wire.cut()
            if wire in self.wires:
                self.wires.remove(wire)

        return Lease(leave)

    def invite(self, invite: Invite, name: str, script: Script, opens: Setup | None = None) -> None:
        party = Party(self.network, invite, Player(name), opens)
        self.friends[party] = ScriptedPlayer(party.guest, script)

    def step(self) -> None:
        self.wires = [wire for wire in self.wires if not wire.guest.ended]
        self.friends = {
            party: each for party, each in self.friends.items() if not party.guest.ended
        }
        for wire in self.wires:
            wire.keep_up()
        for party, friend in self.friends.items():
            friend.frame()
            lobby = party.guest.lobby
            if lobby and lobby.chairs[lobby.chair].state in ("results", "resting"):
                party.again()
        self._settle()

    def _settle(self) -> None:
        delivered = True
        while delivered:
            for hall in self.halls.values():
                for code in list(hall.rooms):
                    hall.advance(code)
            delivered = sum(wire.deliver() for wire in self.wires) > 0
