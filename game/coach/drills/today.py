"""Today's practice: one short sitting, of what is due and a few new poems."""

from datetime import date
from random import Random

import msgspec

from game.coach.attempt import GOOD_MS
from game.coach.drills.lessons import lessons, next_lesson, teaching
from game.coach.drills.question import met, take_among
from game.coach.drills.run import Drill
from game.coach.learner import Learner
from game.poems.kimariji import taught_order

MOST_REVIEWS = 25
NEW_POEMS_WAIT_ABOVE = 20  # reviews
LOST_STRANGERS = 2


class Plan(msgspec.Struct, frozen=True):
    reviews: tuple[int, ...]
    new: tuple[int, ...]


def plan(learner: Learner, today: date) -> Plan:
    """Whatever does not fit waits unseen for another day, the most urgent always first."""
    memories = {n: s.memory for n, s in learner.poems.items() if s.memory}
    slipped = {number for number, standing in learner.poems.items() if standing.slipped}
    by_need = sorted(memories, key=lambda n: (n not in slipped, memories[n].recall(today), n))
    due = [n for n in by_need if n in slipped or memories[n].due(today)]
    new: list[int] = []
    if len(due) <= NEW_POEMS_WAIT_ABOVE and learner.practised != today:
        index = next_lesson(learner)
        new = [] if index is None else [n for n in lessons()[index] if n not in memories]
        lost = [n for n in taught_order() if n in slipped and n not in memories and n not in new]
        new += sorted(lost, key=lambda n: -learner.standing(n).wrong)[:LOST_STRANGERS]
    # Spare room goes to the slow and long unseen: a poem grows slow before it is forgotten.
    rested = [n for n in by_need if n not in due and (memories[n].reviewed != today or not new)]
    rested.sort(key=lambda n: _rust(learner, n, today), reverse=True)
    due += rested[: max(0, MOST_REVIEWS - len(due) - len(new))]
    return Plan(tuple(due[:MOST_REVIEWS]), tuple(new))


def practice(learner: Learner, today: date, chance: Random) -> Drill:
    chosen, known = plan(learner, today), met(learner)
    reviews = chance.sample(chosen.reviews, len(chosen.reviews))
    questions = (
        *(take_among(each, known, chance) for each in reviews),
        *teaching(chosen.new, known, chance),
    )
    return Drill("today", None, questions, repeats_mistakes=True)


def _rust(learner: Learner, number: int, today: date) -> tuple[int, int]:
    standing = learner.standing(number)
    assert standing.memory
    ms = standing.recent_ms or GOOD_MS
    return ms * standing.memory.days_since(today), ms
