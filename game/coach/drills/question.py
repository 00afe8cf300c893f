"""What a drill can put before the player."""

from collections.abc import Sequence
from random import Random

import msgspec

from game.coach.learner import Learner
from game.poems import ALL_POEMS
from game.poems.kimariji import friends, kimariji, taught_order

CHOICES = 4


class Meet(msgspec.Struct, frozen=True):
    """A poem is shown and read. Nothing is asked."""

    poem: int


class Take(msgspec.Struct, frozen=True):
    """A poem is read: take its card, or hold still if it is not among these."""

    poem: int
    cards: tuple[int, ...]
    kimariji: str

    @property
    def dead(self) -> bool:
        return self.poem not in self.cards


class Name(msgspec.Struct, frozen=True):
    """A card is shown: give its kimariji, as it stands once the poems `gone` have been read."""

    poem: int
    choices: tuple[str, ...]  # none when it is to be typed
    gone: tuple[int, ...] = ()
    upside_down: bool = False

    @property
    def kimariji(self) -> str:
        return kimariji(self.poem, set(ALL_POEMS) - set(self.gone))


Question = Meet | Take | Name


def lineup(poem: int, known: Sequence[int], chance: Random) -> tuple[int, ...]:
    """The poem with one of its friends, so that the whole kimariji is needed, and others known.

    Strangers fill up only when too few are known, since a stranger is too easily ruled out.
    """
    friend = chance.sample(friends(poem), min(1, len(friends(poem))))
    others = [*chance.sample(known, len(known)), *taught_order()]
    cards = list(dict.fromkeys([poem, *friend, *others]))[:CHOICES]
    return tuple(chance.sample(cards, CHOICES))


def take_among(poem: int, known: Sequence[int], chance: Random) -> Take:
    return Take(poem, lineup(poem, known, chance), kimariji(poem))


def met(learner: Learner) -> list[int]:
    """The poems that have a schedule, in the taught order."""
    return [number for number in taught_order() if learner.standing(number).memory]
