"""One person in a room, and their connection to it."""

from dataclasses import dataclass
from typing import Protocol

from game.match.setup import Hints
from game.net.messages import Chair, ChairState, Device, Message, Refused, encode


class Peer(Protocol):
    """One connection, as a room sees it. Neither call blocks or calls back."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


def turn_away(peer: Peer, code: str) -> None:
    peer.send(encode(Refused(code)))
    peer.close()


@dataclass(eq=False)
class Member:
    token: str
    name: str
    heard_ms: int
    hints: Hints = "off"
    device: Device = "desktop"
    peer: Peer | None = None
    applied: int = 0
    delay_ms: int = 0
    wins: int = 0
    seat: int | None = None  # in the latest match
    ready: bool = True  # for the next one
    excused: bool = False  # the host has gone on without them
    left: bool = False
    turn: int = 0  # the lowest get the seats, when there are too few

    def chair(self, in_match: bool) -> Chair:
        state: ChairState
        if self.peer is None:
            state = "away"
        elif self.ready:
            state = "ready"
        elif self.excused:
            state = "resting"
        else:
            state = "playing" if in_match and self.seat is not None else "results"
        return Chair(state, self.name, self.hints, self.device, self.seat, self.delay_ms, self.wins)

    def send(self, message: Message) -> None:
        if self.peer:
            self.peer.send(encode(message))

    def dismiss(self, code: str) -> None:
        if self.peer:
            turn_away(self.peer, code)
            self.peer = None
