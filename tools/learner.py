"""Simulates a learner who forgets, taught by Today's practice and by random order.

    python -m tools.learner [--learners N]

The answer depends on how people forget, so there are two models of memory. Neither is FSRS's.
"""

import argparse
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import count, islice
from random import Random
from statistics import mean, median
from typing import NamedTuple

from game.coach.drills.question import Take
from game.coach.drills.run import Run
from game.coach.drills.today import practice
from game.coach.learner import Learner
from game.poems import ALL_POEMS

GOAL = 0.9
LAST_DAY = 365
FIRST_DAY = date(2030, 1, 1)


class Pupil(ABC):
    def __init__(self, seed: int) -> None:
        self.chance = Random(seed)
        self.reviews = self.day = 0

    @abstractmethod
    def chance_of(self, poem: int) -> float:
        """Of remembering it now, with no cards to guess from."""

    @abstractmethod
    def _strengthen(self, poem: int, remembered: bool) -> None: ...

    def recall(self) -> float:
        return mean(map(self.chance_of, ALL_POEMS))

    def review(self, poem: int) -> int | None:
        """The time taken to remember it, or None. Either way the answer is then seen."""
        sureness = self.chance_of(poem)
        remembered = self.chance.random() < sureness
        self._strengthen(poem, remembered)
        self.reviews += 1
        ms = (500 + 3000 * (1 - sureness)) * self.chance.lognormvariate(0, 0.3)
        return round(ms) if remembered else None


class HalfLifePupil(Pupil):
    """Forgets exponentially. Recall on a later day lengthens the half-life; a lapse halves it."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._first_days = {poem: 2 * self.chance.lognormvariate(0, 0.5) for poem in ALL_POEMS}
        self._half_life = dict(self._first_days)
        self._seen: dict[int, int] = {}

    def chance_of(self, poem: int) -> float:
        if poem not in self._seen:
            return 0.0
        return math.pow(0.5, (self.day - self._seen[poem]) / self._half_life[poem])

    def _strengthen(self, poem: int, remembered: bool) -> None:
        if not remembered:
            self._half_life[poem] = max(self._first_days[poem], self._half_life[poem] / 2)
        else:
            self._half_life[poem] *= 1.1 if self._seen[poem] == self.day else 2.5
        self._seen[poem] = self.day


class TracePupil(Pupil):
    """After ACT-R: each sight leaves a trace that fades as a power of time, faster if crammed."""

    _REVIEW_S = 8
    _NIGHT_S = 0.025 * 86_400  # time away from the cards interferes far less than time at them

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._ease = {poem: self.chance.lognormvariate(0, 0.3) for poem in ALL_POEMS}
        self._traces: dict[int, list[tuple[float, float]]] = {poem: [] for poem in ALL_POEMS}

    def chance_of(self, poem: int) -> float:
        strength = self._strength(poem)
        return strength and 1 / (1 + math.exp((-0.704 - math.log(strength)) / 0.255))

    def _strengthen(self, poem: int, remembered: bool) -> None:
        self._traces[poem].append((self._now_s(), 0.177 + 0.217 * self._strength(poem)))

    def _strength(self, poem: int) -> float:
        now_s = self._now_s()
        traces = (math.pow(now_s - then_s, -decay) for then_s, decay in self._traces[poem])
        return self._ease[poem] * sum(traces)

    def _now_s(self) -> float:
        return self.reviews * self._REVIEW_S + self.day * self._NIGHT_S


class Outcome(NamedTuple):
    reviews: int
    days: int


Sitting = Callable[[date], None]


def scheduled(pupil: Pupil) -> Sitting:
    """The game's own Today's practice. Meeting a poem and repeating a mistake count as reviews."""
    learner = Learner()

    def sit(today: date) -> None:
        run = Run(practice(learner, today, pupil.chance))
        while question := run.question:
            ms = pupil.review(question.poem)
            if isinstance(question, Take):  # what is forgotten is guessed at, slowly
                run.take(question.poem if ms else pupil.chance.choice(question.cards), ms or 4000)
                run.note_answer(learner, today)
            else:
                run.move_on()
        run.note_finish(learner, today)

    return sit


def unscheduled(pupil: Pupil, order: Iterator[int], a_day: int) -> Sitting:
    def sit(today: date) -> None:
        for poem in islice(order, a_day):
            pupil.review(poem)

    return sit


def until_learned(pupil: Pupil, sit: Sitting) -> Outcome:
    """Recall is tested each morning, before the day's sitting."""
    while pupil.recall() < GOAL and pupil.day < LAST_DAY:
        sit(FIRST_DAY + timedelta(pupil.day))
        pupil.day += 1
    return Outcome(pupil.reviews, pupil.day)


def compare(model: Callable[[int], Pupil], seed: int) -> dict[str, Outcome]:
    """The same pupil three times, with as many reviews a day."""
    pupil = model(seed)
    outcomes = {"Today's practice": until_learned(pupil, scheduled(pupil))}
    a_day = round(pupil.reviews / outcomes["Today's practice"].days)
    chance = Random(seed)
    orders = {
        "random order": (chance.choice(ALL_POEMS) for _ in count()),
        "a shuffled deck": (poem for _ in count() for poem in chance.sample(ALL_POEMS, 100)),
    }
    for name, order in orders.items():
        pupil = model(seed)
        outcomes[name] = until_learned(pupil, unscheduled(pupil, order, a_day))
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=20)
    seeds = range(parser.parse_args().learners)
    print(f"Simulated reviews to {GOAL:.0%} recall of the hundred: median (least to most)")
    for model in (HalfLifePupil, TracePupil):
        print(model.__name__)
        results = [compare(model, seed) for seed in seeds]
        for name in results[0]:
            reviews = [result[name].reviews for result in results]
            days = [result[name].days for result in results]
            print(
                f"  {name:18}{median(reviews):6.0f} ({min(reviews)} to {max(reviews)})"
                f" in {median(days):.0f} days; {days.count(LAST_DAY)} never got there"
            )


if __name__ == "__main__":
    main()
