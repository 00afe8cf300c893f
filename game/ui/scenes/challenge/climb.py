"""How far a player has climbed, and what a win scores."""

from typing import Annotated

import msgspec

from game.computers.levels import LADDER
from game.match.replay import Replay
from game.rules import Rules
from game.store.store import Store

PLAYER = 0
WIN_POINTS = 500
CARD_POINTS = 100
FAULT_POINTS = 100
SPEED_POINTS = 100  # for a card taken on its deciding kana
SPEED_ENDS_MS = 3000  # and none for one taken this long after it


class Climb(msgspec.Struct, frozen=True):
    # The best winning score against each rank beaten, from the first upward.
    bests: Annotated[tuple[int, ...], msgspec.Meta(max_length=len(LADDER))] = ()

    @property
    def total(self) -> int:
        return sum(self.bests)

    @property
    def complete(self) -> bool:
        return len(self.bests) == len(LADDER)

    @property
    def highest_open(self) -> int:
        return min(len(self.bests) + 1, len(LADDER))

    def best(self, rank: int) -> int | None:
        return self.bests[rank - 1] if rank <= len(self.bests) else None

    def after_win(self, rank: int, points: int) -> "Climb":
        best = max(points, self.best(rank) or 0)
        return Climb((*self.bests[: rank - 1], best, *self.bests[rank:]))


class Climbs:
    """One climb for each profile and rule set."""

    def __init__(self, store: Store) -> None:
        self._shelf = store.shelf("challenge", Climb)

    def get(self, profile: int, rules: Rules) -> Climb:
        return self._shelf.get(f"{profile} {rules}") or Climb()

    def put(self, profile: int, rules: Rules, climb: Climb) -> None:
        self._shelf.put(f"{profile} {rules}", climb)


def won(match: Replay) -> bool:
    """A shared win does not climb."""
    return match.game.winners == (PLAYER,)


def score(match: Replay, rank: int) -> int:
    """For a win: cards and speed, less faults, times the rank. Hints halve it."""
    earned = 0
    for judged in match.readings:
        verdict = judged.verdict
        earned -= FAULT_POINTS * verdict.faults[PLAYER]
        if verdict.take and verdict.taker == PLAYER:
            earned += CARD_POINTS
            if not judged.reading.paused:
                late_ms = max(0, verdict.take.ms - judged.timeline.decided_ms(verdict.kimariji))
                earned += SPEED_POINTS * max(0, SPEED_ENDS_MS - late_ms) // SPEED_ENDS_MS
    points = (WIN_POINTS + max(0, earned)) * rank
    return points if match.record.seats[PLAYER].hints == "off" else points // 2
