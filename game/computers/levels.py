"""The computers that a seat can hold, by name. tools/ladder.py measures their steps."""

from game.computers.skill import Skill, Style

EMPTY_SEAT = "empty"
LADDER = tuple(f"rank{rank}" for rank in range(1, 11))

_RANKS = (
    # known, reaction, rash, scan, tracks, lapses, memory; habits, attack, sweeps, guards, splits
    Skill(0.30, (2000, 3500), 0.34, 350, 0.00, 0.2, 0.20, Style(1,  0.0, 0.0, 0.0, False)),
    Skill(0.49, (1460, 2600), 0.25, 290, 0.00, 0.2, 0.30, Style(2,  0.3, 0.2, 0.0, False)),
    Skill(0.65, (1100, 2000), 0.15, 250, 0.00, 0.2, 0.40, Style(3, -0.6, 0.4, 0.0, False)),
    Skill(0.79, ( 840, 1500), 0.14, 220, 0.25, 0.2, 0.45, Style(4,  1.0, 0.7, 0.0, False)),
    Skill(0.92, ( 670, 1190), 0.07, 200, 0.60, 0.2, 0.60, Style(5, -0.4, 0.7, 0.3, True)),
    Skill(1.00, ( 550,  950), 0.09, 190, 1.00, 0.2, 0.55, Style(6,  0.7, 1.0, 0.4, True)),
    Skill(1.00, ( 425,  725), 0.07, 180, 1.00, 0.2, 0.75, Style(7,  0.1, 0.9, 0.7, True)),
    Skill(1.00, ( 315,  530), 0.06, 160, 1.00, 0.2, 0.80, Style(8, -1.0, 0.9, 1.0, True)),
    Skill(1.00, ( 238,  390), 0.06, 150, 1.00, 0.2, 0.85, Style(9,  1.0, 1.0, 0.8, True)),
    Skill(1.00, ( 200,  300), 0.05, 140, 1.00, 0.2, 0.92, Style(10, 0.3, 1.0, 1.0, True)),
)  # fmt: skip
_SAME_AS = {"easy": "rank1", "medium": "rank3", "hard": "rank6"}
LEVELS = {
    **{level: _RANKS[LADDER.index(rank)] for level, rank in _SAME_AS.items()},
    EMPTY_SEAT: Skill(0.0, (0, 0), scan_ms=None),
    **dict(zip(LADDER, _RANKS, strict=True)),
}


def rank_of(level: str) -> int | None:
    """Its place on the ladder, from 1 to 10; None for the empty seat or a custom computer."""
    name = _SAME_AS.get(level, level)
    return LADDER.index(name) + 1 if name in LADDER else None
