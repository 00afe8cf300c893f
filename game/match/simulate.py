"""Computers alone, with no window and no ticking."""

from collections.abc import Iterator
from itertools import count

import msgspec
from msgspec.structs import replace

from game.match.match import Match
from game.match.setup import Setup
from game.match.view import View
from game.refusal import Refusal

_LONGER_THAN_ANY_WAIT_MS = 3_600_000


def play_out(setup: Setup) -> Match:
    """Each look at the clock finds the next thing already due."""
    if any(seat.computer is None for seat in setup.seats):
        raise Refusal("match.simulate_needs_computers")
    match = Match(setup, count(step=_LONGER_THAN_ANY_WAIT_MS).__next__)
    while not match.finished:
        match.advance()
    return match


def simulate(setup: Setup, matches: int) -> Iterator[Match]:
    """Matches on the set-up's seed and those after it."""
    for index in range(matches):
        yield play_out(replace(setup, seed=setup.seed + index))


class Totals(msgspec.Struct):
    """By seat. A shared win, or none, counts as a tie and as nobody's win."""

    matches: int
    wins: list[int]
    ties: int
    taken: list[int]
    faults: list[int]
    seats: list[str | None]
    seed: int

    @classmethod
    def of_nothing(cls, setup: Setup) -> "Totals":
        count, seats = len(setup.seats), [seat.computer for seat in setup.seats]
        return cls(0, [0] * count, 0, [0] * count, [0] * count, seats, setup.seed)

    def add(self, ended: View) -> None:
        winners = ended.game.winners
        self.matches += 1
        self.ties += len(winners) != 1
        for seat in range(len(self.seats)):
            self.wins[seat] += winners == (seat,)
            self.taken[seat] += ended.game.taken[seat]
            self.faults[seat] += ended.faults[seat]

    def summary(self) -> dict[str, object]:
        return msgspec.structs.asdict(self)
