"""How well each poem is known, in five steps, and which poems need work."""

from datetime import date
from typing import Literal, get_args

from game.coach.attempt import GOOD_MS
from game.coach.learner import Learner, Standing
from game.poems import ALL_POEMS
from game.poems.kimariji import taught_order

Mastery = Literal["new", "shaky", "learning", "known", "mastered"]
MASTERIES: tuple[Mastery, ...] = get_args(Mastery)

WEAK_CARDS = 20
KNOWN_DAYS, MASTERED_DAYS = 5, 21
_FADED_INTERVALS = 4  # so long overdue that FSRS gives it about 80%


def mastery(standing: Standing, today: date) -> Mastery:
    memory = standing.memory
    if memory is None:
        return "new"
    if memory.stability < 1 or memory.days_since(today) > _FADED_INTERVALS * memory.interval:
        return "shaky"
    if memory.stability < KNOWN_DAYS or standing.right < 2:
        return "learning"
    quick = standing.recent_ms is not None and standing.recent_ms <= GOOD_MS
    return "mastered" if memory.stability >= MASTERED_DAYS and quick else "known"


def learned(learner: Learner, today: date) -> frozenset[int]:
    return frozenset(
        number
        for number, standing in learner.poems.items()
        if mastery(standing, today) in ("known", "mastered")
    )


def weak_cards(learner: Learner, today: date) -> tuple[int, ...]:
    """The twenty most in need: those met and not held, the next to be taught, then the slowest."""
    taught = {number: place for place, number in enumerate(taught_order())}

    def strength(number: int) -> tuple[int, int, int]:
        standing = learner.standing(number)
        level = mastery(standing, today)
        if level == "new":
            return (2 if standing.slipped else 4), 0, taught[number]
        tier = 0 if level == "shaky" else 1 if standing.slipped else 3 if level == "learning" else 5
        return tier, -(standing.recent_ms or 0), taught[number]

    return tuple(sorted(sorted(ALL_POEMS, key=strength)[:WEAK_CARDS]))
