"""Who holds each of a room's chairs. A chair lasts the whole stay, and a seat one match."""

from collections import deque
from collections.abc import Iterator
from itertools import count
from secrets import compare_digest
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.match.setup import Seat
from game.net.member import Member, Peer
from game.net.messages import HOST_CHAIR, Chair
from game.net.shared_match import STAND_IN
from game.refusal import Refusal

_FORMER_KEPT = 16


class _Former(NamedTuple):
    """Someone who has lost or left their chair, and may come back."""

    member: Member
    was_away: bool


class Roster:
    def __init__(self, seats: int, away_ms: int) -> None:
        self._seats = self._count = seats  # there are more chairs if more people are here
        self._away_ms = away_ms
        self.members: dict[int, Member] = {}  # by chair
        self._vacancies: dict[int, Literal["computer", "spare"]] = {}  # that nobody waits for
        self._former: deque[_Former] = deque(maxlen=_FORMER_KEPT)
        self.turned_away = 0

    @property
    def players(self) -> dict[int, Member]:
        """By their seats in the latest match."""
        return {each.seat: each for each in self.members.values() if each.seat is not None}

    @property
    def dropped_ms(self) -> dict[int, int]:
        return {seat: each.heard_ms for seat, each in self.players.items() if not each.peer}

    @property
    def deserted(self) -> bool:
        return not any(member.peer for member in self.members.values())

    @property
    def benched(self) -> list[int]:
        """The chairs of those for whom the next match has no seat."""
        return sorted(self.members, key=lambda chair: self.members[chair].turn)[self._seats :]

    def holder_of(self, token: str) -> Member | None:
        return next((m for m in self.members.values() if compare_digest(m.token, token)), None)

    def chair_at(self, peer: Peer) -> int | None:
        return next((chair for chair, each in self.members.items() if each.peer is peer), None)

    def admit(self, member: Member, now: int, in_match: bool) -> None:
        """To an empty chair, or else a computer's, or else that of someone long gone."""
        free = sorted(self._unheld(), key=lambda chair: self._vacancies.get(chair) == "computer")
        free += [
            chair
            for chair, away in self._guests_away().items()
            if self.gone(away, now) and not (in_match and away.seat is not None)
        ]
        former = next((each for each in self._former if each.member.token == member.token), None)
        if not free:
            self.turned_away += 1
            given_away = former and former.was_away
            raise Refusal("net.seat_given_away" if given_away else "net.room_full")
        if former:
            self._former.remove(former)
            member.wins, member.delay_ms = former.member.wins, former.member.delay_ms
        self.free(free[0])
        member.turn = 1 + max((each.turn for each in self.members.values()), default=0)
        self.members[free[0]] = member

    def pick(self, chair: int) -> None:
        if member := self.members.get(chair):
            member.turn = min(each.turn for each in self.members.values()) - 1

    def gone(self, member: Member, now: int) -> bool:
        return member.peer is None and (member.left or now >= member.heard_ms + self._away_ms)

    def free(self, chair: int) -> None:
        self._vacancies.pop(chair, None)
        if member := self.members.pop(chair, None):
            self._former.append(_Former(member, was_away=not (member.peer or member.left)))
            member.dismiss("net.seat_freed")

    def fill(self) -> None:
        for chair in self._guests_away().keys() - self.benched:
            self.free(chair)
        self._vacancies = dict.fromkeys(self._unheld(), "computer")

    def stop_waiting(self) -> None:
        """For empty chairs, and for whoever is not ready. They keep their chairs."""
        for chair in self._unheld():
            self._vacancies.setdefault(chair, "spare")
        for member in self.members.values():
            member.excused = not (member.ready and member.peer)

    def resize(self, seats: int) -> None:
        """Everyone keeps a chair."""
        if seats != self._seats:
            self._seats, self._count, self._vacancies = seats, max(seats, len(self.members)), {}
        if max(self.members) >= self._count:
            self.members = dict(enumerate(self.members[chair] for chair in sorted(self.members)))

    def clear_leavers(self, in_match: bool) -> None:
        """A player's chair is kept to the end of the match, for them to come back to."""
        for chair, member in list(self.members.items()):
            if member.left and not (in_match and member.seat is not None):
                self.free(chair)
                if self.players:  # so a rematch does not wait for someone who has gone home
                    self._vacancies[chair] = "spare"

    def call_back(self) -> None:
        """From a match that is cut short. The next waits for the host, who had a reason."""
        self.clear_leavers(in_match=False)
        for member in self.players.values():
            member.seat, member.ready = None, True
        if host := self.members.get(HOST_CHAIR):
            host.ready = host.excused = False

    def chairs(self, in_match: bool) -> Iterator[Chair]:
        upcoming = count()
        for chair in self._unmarked_chairs(in_match):
            if in_match:
                yield replace(chair, mark=chair.seat)
            elif chair.benched or chair.state in ("spare", "resting"):
                yield chair
            else:
                yield replace(chair, mark=next(upcoming))

    def deal_in(self) -> tuple[Seat, ...]:
        """Seats the computers and whoever is ready, in the order of their chairs."""
        seats: list[Seat] = []
        for index, chair in enumerate(list(self.chairs(in_match=False))):
            if member := self.members.get(index):
                member.seat = len(seats) if chair.plays_next else None
                if chair.plays_next:
                    member.ready = member.excused = False
                elif not member.ready:
                    member.excused = True
            if chair.plays_next:
                level = None if member else STAND_IN
                seats.append(Seat(chair.name, level, hints=chair.hints, delay_ms=chair.delay_ms))
        return tuple(seats)

    def _unmarked_chairs(self, in_match: bool) -> Iterator[Chair]:
        benched, seated = self.benched, self._unheld()[: max(0, self._seats - len(self.members))]
        for chair in range(self._count):
            if member := self.members.get(chair):
                yield replace(member.chair(in_match), benched=chair in benched)
            else:
                yield Chair(self._vacancies.get(chair, "empty") if chair in seated else "spare")

    def _unheld(self) -> list[int]:
        return [chair for chair in range(self._count) if chair not in self.members]

    def _guests_away(self) -> dict[int, Member]:
        held = self.members.items()
        return {chair: each for chair, each in held if not each.peer and chair != HOST_CHAIR}
