"""The computers that a seat can hold, by name."""

from game.computers.skill import Skill

EMPTY_SEAT = "empty"
LADDER = tuple(f"rank{rank}" for rank in range(1, 11))

_RANKS = (
    Skill(0.30, (2000, 3500)),
    Skill(0.42, (1700, 3000), scan_ms=500),
    Skill(0.54, (1400, 2500), scan_ms=420),
    Skill(0.65, (1100, 2000), scan_ms=350),
    Skill(0.80, (900, 1600), scan_ms=300),
    Skill(0.92, (700, 1250), scan_ms=250),
    Skill(1.0, (550, 950), tracks=True),
    Skill(1.0, (400, 680), tracks=True),
    Skill(1.0, (290, 460), tracks=True),
    Skill(1.0, (200, 300), tracks=True),
)
_SAME_AS = {"easy": "rank1", "medium": "rank4", "hard": "rank7"}
LEVELS = {
    **{level: _RANKS[LADDER.index(rank)] for level, rank in _SAME_AS.items()},
    EMPTY_SEAT: Skill(0.0, (60_000, 60_000)),
    **dict(zip(LADDER, _RANKS, strict=True)),
}


def rank_of(level: str) -> int | None:
    """Its place on the ladder, from 1 to 10; None for the empty seat or a custom computer."""
    name = _SAME_AS.get(level, level)
    return LADDER.index(name) + 1 if name in LADDER else None
