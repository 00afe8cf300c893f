"""How firmly one poem is held, by FSRS. Its library loads slowly, so only when it is needed."""

from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, Annotated

import msgspec

from game.coach.attempt import Grade

if TYPE_CHECKING:
    import fsrs

RETENTION = 0.9
LONGEST_INTERVAL_DAYS = 180

# FSRS is told only how many days have passed, so no real date can upset it.
_DAY_ZERO = datetime(2000, 1, 1, tzinfo=UTC)


class Memory(msgspec.Struct, frozen=True):
    stability: Annotated[float, msgspec.Meta(ge=0.001, le=36_500)]  # days to fall to 90%
    difficulty: Annotated[float, msgspec.Meta(ge=1, le=10)]
    interval: Annotated[int, msgspec.Meta(ge=1, le=36_500)]  # days from `reviewed` until due
    reviewed: date

    def days_since(self, today: date) -> int:
        return max(0, (today - self.reviewed).days)

    def due(self, today: date) -> bool:
        """A review that lies in the future was dated by a wrong clock, and must not wait for it.

        One day back is only a journey westward.
        """
        days = (today - self.reviewed).days
        return days >= self.interval or days < -1

    def recall(self, today: date) -> float:
        """The chance of remembering it today."""
        now = _DAY_ZERO + timedelta(self.days_since(today))
        return float(_scheduler().get_card_retrievability(_card(self), now))


def reviewed(memory: Memory | None, grade: Grade, today: date) -> Memory:
    import fsrs

    days = memory.days_since(today) if memory else 0
    if grade == "easy" and memory and days == 0:
        grade = "good"  # or an evening of matches would put a poem away for months
    now = _DAY_ZERO + timedelta(days)
    card, _ = _scheduler().review_card(_card(memory), fsrs.Rating[grade.title()], now)
    assert card.stability and card.difficulty
    return Memory(min(card.stability, 36_500), card.difficulty, (card.due - now).days, today)


def _card(memory: Memory | None) -> "fsrs.Card":
    import fsrs

    if memory is None:
        return fsrs.Card(card_id=0, due=_DAY_ZERO)
    return fsrs.Card(
        0, fsrs.State.Review, None, memory.stability, memory.difficulty, _DAY_ZERO, _DAY_ZERO
    )


@cache
def _scheduler() -> "fsrs.Scheduler":
    import fsrs

    # A sitting repeats its own mistakes, so FSRS's steps of minutes are not wanted.
    return fsrs.Scheduler(
        desired_retention=RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL_DAYS,
        enable_fuzzing=False,
    )
