"""The hundred, a few at a time, in the order in which clubs teach them."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random

from game.coach.drills.question import Meet, Question, met, take_among
from game.coach.drills.run import Drill
from game.coach.learner import Learner
from game.poems import poem
from game.poems.kimariji import one_kana_poems, opening_with, taught_order

LESSON_SIZE = 6


@cache
def lessons() -> tuple[tuple[int, ...], ...]:
    """Mu-su-me-fu, sa-ho-se, then whole first sounds; a big one splits only between friends."""
    singles = one_kana_poems()
    packed = [singles[:4], singles[4:]]
    for _, family in groupby(taught_order()[len(singles) :], key=_first_sound):
        for group in _groups(tuple(family)):
            same_kind = _family_size(packed[-1][0]) == _family_size(group[0])
            if same_kind and len(packed[-1]) + len(group) <= LESSON_SIZE:
                packed[-1] += group
            else:
                packed.append(group)
    return tuple(packed)


def next_lesson(learner: Learner) -> int | None:
    """The first with a poem that has not been met."""
    known = set(met(learner))
    return next((i for i, poems in enumerate(lessons()) if not known.issuperset(poems)), None)


def lesson(index: int, learner: Learner, chance: Random) -> Drill:
    poems = lessons()[index]
    again = [take_among(each, poems, chance) for each in chance.sample(poems, len(poems))]
    questions = (*teaching(poems, met(learner), chance), *again)
    return Drill("lessons", lesson_key(index), questions, repeats_mistakes=True)


def lesson_key(index: int) -> str:
    return f"lessons.{index + 1}"


def teaching(poems: Sequence[int], known: Sequence[int], chance: Random) -> list[Question]:
    """Meets a few, and is asked for them, until all are done."""
    questions: list[Question] = []
    step = 2 if len(poems) == 4 else 4 if len(poems) == 7 else 3
    for start in range(0, len(poems), step):
        few = poems[start : start + step]
        among = poems if len(poems) > 3 else [*poems, *known]
        questions += map(Meet, few)
        questions += (take_among(each, among, chance) for each in chance.sample(few, len(few)))
    return questions


def _groups(family: tuple[int, ...]) -> list[tuple[int, ...]]:
    if len(family) <= LESSON_SIZE + 1:
        return [family]
    return [tuple(group) for _, group in groupby(family, key=lambda n: poem(n).first_half[:2])]


def _first_sound(number: int) -> str:
    return poem(number).first_half[0]


def _family_size(number: int) -> int:
    return len(opening_with(_first_sound(number)))
