"""Card flipping, friend cards, changing kimariji and positions."""

from collections.abc import Sequence
from random import Random
from typing import Literal

from game.coach.drills.question import Name, Take, lineup, met
from game.coach.drills.run import Drill
from game.coach.learner import Learner
from game.poems import ALL_POEMS
from game.poems.kimariji import friends, kimariji, rivals, taught_order

Scope = Literal["mine", "all"]

FLIPS = 20
ROUNDS = 15
FIELD_SIZES = (6, 12, 18)
_SMALLEST_POOL = 7
_UPSIDE_DOWN = _DEAD = 0.3
_MOST_GONE = 6


def flipping(learner: Learner, scope: Scope, typed: bool, chance: Random) -> Drill:
    """Twenty of the player's own poems, or the whole hundred as clubs do it."""
    pool = _pool(learner, scope, taught_order())
    questions = tuple(
        Name(
            poem,
            () if typed else tuple(map(kimariji, lineup(poem, pool, chance))),
            upside_down=chance.random() < _UPSIDE_DOWN,
        )
        for poem in _drawn(pool, FLIPS if scope == "mine" else len(pool), chance)
    )
    return Drill("flipping", f"flipping.{scope}.{'typed' if typed else 'chosen'}", questions)


def friend_cards(learner: Learner, scope: Scope, chance: Random) -> Drill:
    pool = _pool(learner, scope, [number for number in taught_order() if friends(number)])
    dead = set(chance.sample(range(ROUNDS), round(ROUNDS * _DEAD)))
    questions = []
    for index, poem in enumerate(_drawn(pool, ROUNDS, chance)):
        closest = [rival for rival, _ in rivals(poem)[:2]]
        # A live card sometimes lies without its friends, or a lone card would always be dead.
        cards = closest if index in dead else [poem, *closest][: chance.choice((1, 2, 3, 3))]
        strangers = [n for n in chance.sample(pool, len(pool)) if n != poem and n not in closest]
        cards = [*cards, *strangers][:3]
        questions.append(Take(poem, tuple(chance.sample(cards, 3)), kimariji(poem)))
    return Drill("friends", f"friends.{scope}", tuple(questions))


def changing_kimariji(learner: Learner, scope: Scope, chance: Random) -> Drill:
    # In a pair, any friend that has been read gives the answer away.
    pool = _pool(learner, scope, [number for number in taught_order() if len(rivals(number)) > 1])
    questions = tuple(_shortened(poem, chance) for poem in _drawn(pool, ROUNDS, chance))
    return Drill("changing", f"changing.{scope}", questions)


def positions(learner: Learner, scope: Scope, size: int, chance: Random) -> Drill:
    """The last card is not read, since it could be nowhere else."""
    field = chance.sample(_pool(learner, scope, taught_order(), size), size)
    left, questions = list(field), []
    for poem in chance.sample(field, size - 1):
        questions.append(Take(poem, tuple(left), kimariji(poem, left)))
        left.remove(poem)
    return Drill("positions", f"positions.{scope}.{size}", tuple(questions))


def _shortened(poem: int, chance: Random) -> Name:
    """Picks the answer first, so that every length comes up, then what must have been read."""
    shared = dict(rivals(poem))
    lengths = [
        length
        for length in sorted({1, *(count + 1 for count in shared.values())})
        if sum(count >= length for count in shared.values()) <= _MOST_GONE
    ]
    length = chance.choice(lengths)
    gone = [rival for rival, count in shared.items() if count >= length]
    spare = [rival for rival in shared if rival not in gone][1:]  # the closest left decides
    room = min(len(spare), _MOST_GONE - len(gone), 2)
    gone += chance.sample(spare, chance.randint(min(room, not gone), room))
    full = kimariji(poem)
    choices = tuple(full[:count] for count in range(1, len(full) + 1))
    return Name(poem, choices, tuple(chance.sample(gone, len(gone))))


def _pool(
    learner: Learner, scope: Scope, fitting: Sequence[int], least: int = _SMALLEST_POOL
) -> list[int]:
    """The fitting poems that the player has met, filled up with the next to be taught."""
    known = set(ALL_POEMS if scope == "all" else met(learner))
    count = max(least, len(known.intersection(fitting)))
    return sorted(fitting, key=lambda number: number not in known)[:count]


def _drawn(pool: Sequence[int], count: int, chance: Random) -> list[int]:
    """Shuffled passes through the pool, with no poem twice running."""
    drawn: list[int] = []
    while len(drawn) < count:
        shuffled = chance.sample(pool, len(pool))
        drawn += reversed(shuffled) if drawn[-1:] == shuffled[:1] else shuffled
    return drawn[:count]
