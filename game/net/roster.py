"""Who holds each of a room's seats."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from secrets import compare_digest
from typing import Protocol

from game.match.setup import Hints, Seat
from game.net.messages import Chair, Device, Refused, encode
from game.net.shared_match import STAND_IN
from game.refusal import Refusal

HOST_SEAT = 0
_UNSEATED_KEPT = 16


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
    ready: bool = True  # for the next match; otherwise in the last one, or at its result
    left: bool = False

    @property
    def chair(self) -> Chair:
        if self.peer is None:
            return Chair("away", self.name, self.hints)
        return Chair("ready" if self.ready else "playing", self.name, self.hints)

    def send(self, text: str) -> None:
        if self.peer:
            self.peer.send(text)


class Roster:
    def __init__(self, seats: int, away_ms: int) -> None:
        self._count, self._away_ms = seats, away_ms
        self.members: dict[int, Member] = {}
        self._computers: set[int] = set()
        self._unseated: deque[str] = deque(maxlen=_UNSEATED_KEPT)  # their tokens

    @property
    def connected(self) -> dict[int, Member]:
        return {seat: member for seat, member in self.members.items() if member.peer}

    @property
    def dropped_ms(self) -> dict[int, int]:
        return {seat: member.heard_ms for seat, member in self.members.items() if not member.peer}

    @property
    def all_ready(self) -> bool:
        return all(chair.state in ("ready", "computer") for chair in self.chairs())

    def seat_of(self, token: str) -> int | None:
        held = self.members.items()
        return next((seat for seat, member in held if compare_digest(member.token, token)), None)

    def seat_at(self, peer: Peer) -> int | None:
        return next((seat for seat, member in self.members.items() if member.peer is peer), None)

    def admit(self, member: Member, now: int) -> int:
        """To an empty seat, or else a computer's, or else that of someone long gone."""
        empty = [seat for seat in range(self._count) if seat not in self.members]
        empty.sort(key=lambda seat: seat in self._computers)
        free = empty + [s for s in self._guests_away() if self.gone(self.members[s], now)]
        if not free:
            raise self.no_seat_for(member.token, "net.room_full")
        if free[0] in self.members:
            self._unseat(free[0])
        if member.token in self._unseated:
            self._unseated.remove(member.token)
        self._computers.discard(free[0])
        self.members[free[0]] = member
        return free[0]

    def no_seat_for(self, token: str, code: str) -> Refusal:
        """Someone who had a seat is told what became of it."""
        return Refusal("net.seat_given_away" if token in self._unseated else code)

    def gone(self, member: Member, now: int) -> bool:
        return member.peer is None and (member.left or now >= member.heard_ms + self._away_ms)

    def fill(self) -> None:
        for seat in self._guests_away():
            self._unseat(seat)
        self._computers = set(range(self._count)) - self.members.keys()

    def clear_leavers(self) -> None:
        self.members = {seat: member for seat, member in self.members.items() if not member.left}

    def chairs(self) -> Iterator[Chair]:
        for seat in range(self._count):
            if member := self.members.get(seat):
                yield member.chair
            else:
                yield Chair("computer" if seat in self._computers else "empty")

    def match_seats(self) -> tuple[Seat, ...]:
        return tuple(
            Seat(chair.name, STAND_IN if chair.state == "computer" else None, hints=chair.hints)
            for chair in self.chairs()
        )

    def _unseat(self, seat: int) -> None:
        self._unseated.append(self.members.pop(seat).token)

    def _guests_away(self) -> list[int]:
        return [s for s, member in self.members.items() if not member.peer and s != HOST_SEAT]
