"""The rooms of one process, by their codes, and each connection's way into one."""

from game.net.address import audience
from game.net.member import Peer, turn_away
from game.net.messages import Hello, decode_from_guest, decode_hello
from game.net.room import Room
from game.net.surroundings import Surroundings
from game.refusal import Refusal


def is_rationed(address: str) -> bool:
    """Behind a reverse proxy everyone comes from loopback, and the proxy must do the counting."""
    return audience(address) != "machine"


class Hall:
    def __init__(self, surroundings: Surroundings, only_code: str | None = None) -> None:
        """With `only_code`, no other room can be opened: the hall is a player's own game."""
        self.surroundings = surroundings
        self.rooms: dict[str, Room] = {}
        self._only_code = only_code
        self._openers: dict[str, str] = {}

    def admit(self, code: str, address: str, peer: Peer, hello: Hello) -> Room:
        room = self.rooms.get(code)
        if room is None:
            if hello.opens is None or self._only_code not in (None, code):
                raise Refusal("net.no_such_room")
            limits = self.surroundings.limits
            theirs = list(self._openers.values()).count(address) if is_rationed(address) else 0
            if len(self.rooms) >= limits.rooms or theirs >= limits.rooms_an_address:
                raise Refusal("net.server_full")
            room = Room(hello.opens, self.surroundings)
        room.enter(peer, hello)
        self.rooms[code] = room
        self._openers.setdefault(code, address)
        return room

    def advance(self, code: str) -> int | None:
        """Does what is due in the room, and says when more will be; None once it has closed."""
        if room := self.rooms.get(code):
            room.advance()
            if not room.closed:
                return room.due_ms
            del self.rooms[code], self._openers[code]
        return None

    def close(self, code: str, reason: str) -> None:
        if room := self.rooms.pop(code, None):
            del self._openers[code]
            room.close(reason)


class Visit:
    """One connection. A bad message ends it, and touches nothing else: the seat is kept."""

    def __init__(self, hall: Hall, code: str, address: str, peer: Peer) -> None:
        self._hall, self._code, self._address, self._peer = hall, code, address, peer
        self._clock, self._limits = hall.surroundings.clock, hall.surroundings.limits
        self._room: Room | None = None
        self._over = False
        self._allowance = float(self._limits.message_burst)
        self._counted_ms = self._clock()

    def hear(self, text: str | bytes) -> None:
        if self._over:
            return
        try:
            self._count_message()
            if self._room:
                self._room.hear(self._peer, decode_from_guest(text))
            else:
                hello = decode_hello(text)
                self._room = self._hall.admit(self._code, self._address, self._peer, hello)
        except Refusal as refusal:
            turn_away(self._peer, refusal.code)
            self.end()

    def end(self) -> None:
        self._over = True
        if self._room:
            self._room.lose(self._peer)

    def _count_message(self) -> None:
        now, limits = self._clock(), self._limits
        earned = (now - self._counted_ms) * limits.messages_a_second / 1000
        self._allowance = min(limits.message_burst, self._allowance + earned) - 1
        self._counted_ms = now
        if self._allowance < 0:
            raise Refusal("net.too_fast")
