"""A poem, and what follows from its text."""

from functools import cache, cached_property
from typing import Literal

import msgspec

from game.assets import asset
from game.poems import kana

ALL_POEMS = tuple(range(1, 101))
OPENING_POEM = 0

Phrases = tuple[str, str, str, str, str]


class Poem(msgspec.Struct, frozen=True, dict=True):
    number: int
    poet: str
    poet_kana: str
    poet_romaji: str
    poet_kind: Literal["lord", "lady", "monk"]
    text: Phrases
    historical: Phrases
    reading: Phrases
    meaning: str

    @cached_property
    def first_half(self) -> str:
        """The kami no ku as it sounds."""
        return "".join(self.reading[:3])

    @cached_property
    def second_half(self) -> str:
        """The shimo no ku as it sounds."""
        return "".join(self.reading[3:])

    @cached_property
    def card_text(self) -> str:
        """What the grabbing card bears: the second half in historical kana, without dakuten."""
        return kana.without_dakuten("".join(self.historical[3:]))

    def beats(self, half: int) -> tuple[str, ...]:
        """The first or second half as it is read, a beat at a time."""
        return kana.beats(self.first_half if half == 1 else self.second_half)

    def card_columns(self, dakuten: bool = False) -> tuple[str, str, str]:
        """The card's three columns, from the right."""
        text = "".join(self.historical[3:]) if dakuten else self.card_text
        return text[:5], text[5:10], text[10:]


@cache
def hundred() -> tuple[Poem, ...]:
    poems = msgspec.json.decode(asset("data", "poems.json").read_bytes(), type=list[Poem])
    return tuple(sorted(poems, key=lambda each: each.number))


@cache
def poem(number: int) -> Poem:
    """Poem 1 to 100, or the opening poem (joka) for 0."""
    if number == OPENING_POEM:
        return _opening_poem()
    if number not in ALL_POEMS:
        raise KeyError(number)
    return hundred()[number - 1]


def _opening_poem() -> Poem:
    return Poem(
        number=OPENING_POEM,
        poet="王仁",
        poet_kana="わに",
        poet_romaji="Wani",
        poet_kind="lord",
        text=("難波津に", "咲くやこの花", "冬ごもり", "今を春べと", "咲くやこの花"),
        historical=(
            "なにはづに",
            "さくやこのはな",
            "ふゆごもり",
            "いまをはるべと",
            "さくやこのはな",
        ),
        reading=("なにわずに", "さくやこのはな", "ふゆごもり", "いまおはるべと", "さくやこのはな"),
        meaning="At Naniwa Bay the blossoms open. They slept through winter; now spring is here.",
    )
