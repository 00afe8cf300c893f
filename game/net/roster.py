"""Who holds each of a room's chairs. A chair lasts the whole stay, and a seat one match."""

from collections import deque
from collections.abc import Iterator
from secrets import compare_digest
from typing import Literal

from game.match.setup import Seat
from game.net.member import Member, Peer
from game.net.messages import HOST_CHAIR, Chair
from game.net.shared_match import STAND_IN
from game.refusal import Refusal

_UNSEATED_KEPT = 16


class Roster:
    def __init__(self, chairs: int, away_ms: int) -> None:
        self._count, self._away_ms = chairs, away_ms
        self.members: dict[int, Member] = {}  # by chair
        self._vacancies: dict[int, Literal["computer", "spare"]] = {}  # that nobody waits for
        self._unseated: deque[str] = deque(maxlen=_UNSEATED_KEPT)  # their tokens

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
        if not free:
            given_away = member.token in self._unseated
            raise Refusal("net.seat_given_away" if given_away else "net.room_full")
        self.free(free[0])
        if member.token in self._unseated:
            self._unseated.remove(member.token)
        self.members[free[0]] = member

    def gone(self, member: Member, now: int) -> bool:
        return member.peer is None and (member.left or now >= member.heard_ms + self._away_ms)

    def free(self, chair: int) -> None:
        self._vacancies.pop(chair, None)
        if member := self.members.pop(chair, None):
            self._unseated.append(member.token)
            member.dismiss("net.seat_freed")

    def fill(self) -> None:
        for chair in self._guests_away():
            self.free(chair)
        self._vacancies = dict.fromkeys(self._unheld(), "computer")

    def stop_waiting(self) -> None:
        """For empty chairs, and for whoever is not ready. They keep their chairs."""
        for chair in self._unheld():
            self._vacancies.setdefault(chair, "spare")
        for member in self.members.values():
            member.excused = not (member.ready and member.peer)

    def resize(self, count: int) -> None:
        """There must be a chair for every member."""
        if count != self._count:
            self._count, self._vacancies = count, {}
            self.members = dict(enumerate(self.members[chair] for chair in sorted(self.members)))

    def clear_leavers(self, in_match: bool) -> None:
        """A player's chair is kept to the end of the match, for them to come back to."""
        for chair, member in list(self.members.items()):
            if member.left and not (in_match and member.seat is not None):
                del self.members[chair]
                if self.players:  # so a rematch does not wait for someone who has gone home
                    self._vacancies[chair] = "spare"

    def chairs(self, in_match: bool) -> Iterator[Chair]:
        for chair in range(self._count):
            if member := self.members.get(chair):
                yield member.chair(in_match)
            else:
                yield Chair(self._vacancies.get(chair, "empty"))

    def deal_in(self) -> tuple[Seat, ...]:
        """Seats the computers and whoever is ready, in the order of their chairs."""
        seats: list[Seat] = []
        for index, chair in enumerate(list(self.chairs(in_match=False))):
            if member := self.members.get(index):
                member.seat = len(seats) if chair.plays_next else None
                if chair.plays_next:
                    member.ready = member.excused = False
            if chair.plays_next:
                level = None if member else STAND_IN
                seats.append(Seat(chair.name, level, hints=chair.hints, delay_ms=chair.delay_ms))
        return tuple(seats)

    def _unheld(self) -> list[int]:
        return [chair for chair in range(self._count) if chair not in self.members]

    def _guests_away(self) -> dict[int, Member]:
        held = self.members.items()
        return {chair: each for chair, each in held if not each.peer and chair != HOST_CHAIR}
