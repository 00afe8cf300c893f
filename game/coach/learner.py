"""All that the coach knows of one player. Running totals, so its size never grows with play."""

from datetime import date, timedelta
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.coach.attempt import Attempt
from game.coach.memory import Memory, reviewed
from game.coach.rating import Rating
from game.poems import ALL_POEMS

ZONE_COLUMNS, ZONE_ROWS = 4, 6  # the field's six rows, outer and inner on each side
_RECENT_SHARE = 0.3  # of the newest time in a poem's running time

Count = Annotated[int, msgspec.Meta(ge=0, le=10**12)]
PoemNumber = Annotated[int, msgspec.Meta(ge=1, le=100)]
Zone = Annotated[int, msgspec.Meta(ge=0, lt=ZONE_COLUMNS * ZONE_ROWS)]


class Times(msgspec.Struct, frozen=True):
    count: Annotated[int, msgspec.Meta(ge=1, le=10**12)]
    total_ms: Count

    @property
    def mean_ms(self) -> int:
        return round(self.total_ms / self.count)


class Standing(msgspec.Struct, frozen=True, omit_defaults=True):
    """How the player stands with one poem."""

    memory: Memory | None = None  # None until it is taught, or first taken unaided
    right: Count = 0
    wrong: Count = 0
    recent_ms: Count | None = None
    slipped: bool = False  # lost or mistaken since it was last got right
    mistaken_for: dict[PoemNumber, Count] = {}


class Best(msgspec.Struct, frozen=True):
    score: Count  # points, or milliseconds in a race
    day: date


class Learner(msgspec.Struct):
    poems: dict[PoemNumber, Standing] = {}
    weeks: dict[date, Times] = {}  # by Monday
    zones: dict[Zone, Times] = {}
    rating: Rating = Rating()
    bests: dict[str, Best] = {}  # by drill
    practised: date | None = None  # when Today's practice was last finished
    streak: Count = 0  # days in a row, up to then

    def standing(self, poem: int) -> Standing:
        return self.poems.get(poem) or Standing()

    def note(self, attempt: Attempt, today: date, taught: bool = False) -> None:
        """Failing at a poem that was never `taught` is no lapse, and starts no schedule."""
        was, grade = self.standing(attempt.poem), attempt.grade
        right = attempt.result == "right"
        if right and grade is None:
            return
        memory, recent_ms, mistaken_for = was.memory, was.recent_ms, was.mistaken_for
        if taught and right and memory is None:
            grade = "hard"  # it was shown a moment ago, so tomorrow is the first real test
        if grade and (memory or right or taught):
            memory = reviewed(memory, grade, today)
        if right and (ms := attempt.after_ms) is not None:
            recent_ms = (
                ms if recent_ms is None else round(recent_ms + (ms - recent_ms) * _RECENT_SHARE)
            )
            monday = today - timedelta(today.weekday())
            self.weeks[monday] = _with_time(self.weeks.get(monday), ms)
            if attempt.zone is not None:
                self.zones[attempt.zone] = _with_time(self.zones.get(attempt.zone), ms)
        if other := attempt.mistaken_for:
            mistaken_for = mistaken_for | {other: mistaken_for.get(other, 0) + 1}
        wrong = was.wrong + (grade == "again")
        self.poems[attempt.poem] = Standing(
            memory, was.right + right, wrong, recent_ms, not right, mistaken_for
        )

    def take_as_met(self, today: date) -> None:
        """For one who knows the hundred already: nothing is taught, and all come up for review."""
        for poem in ALL_POEMS:
            if (was := self.standing(poem)).memory is None:
                self.poems[poem] = replace(was, memory=reviewed(None, "good", today))

    def note_practice(self, today: date) -> None:
        self.streak = self.streak_on(today) + (self.practised is None or self.practised < today)
        self.practised = today

    def streak_on(self, today: date) -> int:
        return self.streak if self.practised and (today - self.practised).days <= 1 else 0


def _with_time(times: Times | None, ms: int) -> Times:
    return (
        replace(times, count=times.count + 1, total_ms=times.total_ms + ms)
        if times
        else Times(1, ms)
    )
