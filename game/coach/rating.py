"""An Elo rating against the ladder, in which each contested card is one game.

Cards, not matches, so that it settles in an evening and a paused poem can be left out.
"""

from typing import Annotated

import msgspec

from game.computers.levels import LADDER

FIRST_RANK_POINTS = 1000
POINTS_A_RANK = 150
_FIRST_STEP, _SETTLED_STEP, _HALVED_AFTER_CARDS = 160, 16, 25


class Rating(msgspec.Struct, frozen=True):
    points: Annotated[float, msgspec.Meta(ge=0, le=4000)] = FIRST_RANK_POINTS - 100.0
    cards: Annotated[int, msgspec.Meta(ge=0, le=10**12)] = 0

    def after(self, rank: int, won: bool) -> "Rating":
        expected = 1 / (1 + 10 ** ((points_of(rank) - self.points) / 400))
        # Long steps at first, so that a club player is not kept among the beginners.
        step = max(_SETTLED_STEP, _FIRST_STEP / (1 + self.cards / _HALVED_AFTER_CARDS))
        return Rating(min(max(self.points + step * (won - expected), 0), 4000), self.cards + 1)

    @property
    def next_rank(self) -> int:
        """The opponent who would give the closest match."""
        ranks = range(1, len(LADDER) + 1)
        return min(ranks, key=lambda rank: abs(points_of(rank) - self.points))


def points_of(rank: int) -> int:
    return FIRST_RANK_POINTS + (rank - 1) * POINTS_A_RANK
