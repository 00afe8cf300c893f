"""The computers that a seat can hold, by name."""

from game.computers.skill import Skill

EMPTY_SEAT = "empty"
LEVELS = {
    "easy": Skill(0.30, (2000, 3500)),
    "medium": Skill(0.65, (1100, 2000), scan_ms=350),
    "hard": Skill(1.0, (550, 950), tracks=True),
    EMPTY_SEAT: Skill(0.0, (60_000, 60_000)),
}
