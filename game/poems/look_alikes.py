"""Cards that a hurried eye confuses, and how much of a second half tells one from the rest."""

from functools import cache

from game.poems.kana import shared_opening
from game.poems.poem import hundred, poem

_ALIKE_KANA = 2


@cache
def look_alikes(number: int) -> tuple[int, ...]:
    """Cards whose writing begins as this one's does, the most alike first."""
    text = poem(number).card_text
    shared = {
        other.number: shared_opening(text, other.card_text)
        for other in hundred()
        if other.number != number
    }
    alike = [other for other, count in shared.items() if count >= _ALIKE_KANA]
    return tuple(sorted(alike, key=lambda other: -shared[other]))


@cache
def second_half_opening(number: int) -> str:
    """The shortest opening of the second half, as it sounds, that no other poem shares."""
    sound = poem(number).second_half
    others = (other.second_half for other in hundred() if other.number != number)
    return sound[: 1 + max(shared_opening(sound, other) for other in others)]
