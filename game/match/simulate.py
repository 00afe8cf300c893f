"""Computers alone, with no window and no ticking."""

from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from game.match.match import Match
from game.match.setup import Setup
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
