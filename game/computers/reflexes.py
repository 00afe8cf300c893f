"""How long a computer takes: a person's spread, with favourite cards and the odd lapse."""

import math
from functools import lru_cache
from random import Random

from game.computers.skill import Skill
from game.poems import ALL_POEMS

# The spread is part liking for the card and part luck; the squares of the two sum to one.
_LIKING, _LUCK = 0.6, 0.8
_QUICKEST = -2.0  # standard deviations: slow reactions have a long tail, quick ones have a floor
_LAPSE = 1.5, 3.5  # times as long
_STYLE_BIAS = 0.15  # how much sooner an all-out attacker is on the far side, and later at home


@lru_cache(maxsize=32)
def likings(habits: int) -> dict[int, float]:
    """By card, in standard deviations. A favourite is above zero."""
    chance = Random(f"likings {habits}")
    drawn = [chance.gauss() for _ in ALL_POEMS[::2]]
    balanced = drawn + [-liking for liking in drawn]
    chance.shuffle(balanced)
    return dict(zip(ALL_POEMS, balanced, strict=True))


def reaction_ms(skill: Skill, card: int, far: bool | None, chance: Random) -> int:
    """From the deciding kana to the touch. `far` is None where the table has no sides."""
    quick, slow = (math.log(max(1, ms)) for ms in skill.reaction_ms)
    deviations = _LUCK * chance.gauss() - _LIKING * likings(skill.style.habits)[card]
    exponent = (quick + slow) / 2 + max(_QUICKEST, deviations) * (slow - quick) / 2
    if far is not None:
        exponent += _STYLE_BIAS * skill.style.attack * (-1 if far else 1)
    lapse = chance.uniform(*_LAPSE) if chance.random() < skill.lapses else 1
    return round(math.exp(exponent) * lapse)
