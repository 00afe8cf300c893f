"""The kana that decide a poem. They follow sound, and shorten as poems are read."""

from collections.abc import Container
from functools import cache

from game.poems.kana import shared_opening
from game.poems.poem import ALL_POEMS, hundred, poem


@cache
def rivals(number: int) -> tuple[tuple[int, int], ...]:
    """(poem, kana shared) for each poem with the same first sound, the closest first."""
    opening = poem(number).first_half
    shared = [
        (other.number, shared_opening(opening, other.first_half))
        for other in hundred()
        if other.number != number and other.first_half[0] == opening[0]
    ]
    return tuple(sorted(shared, key=lambda rival: -rival[1]))


def kimariji(number: int, candidates: Container[int] = ALL_POEMS) -> str:
    """The shortest opening of the poem that no other candidate shares."""
    for rival, shared in rivals(number):
        if rival in candidates:
            return poem(number).first_half[: shared + 1]
    return poem(number).first_half[0]


def friends(number: int, candidates: Container[int] = ALL_POEMS) -> tuple[int, ...]:
    """The candidates that share the poem's opening right up to its deciding kana."""
    needed = len(kimariji(number, candidates)) - 1
    return tuple(r for r, shared in rivals(number) if shared == needed and r in candidates)


@cache
def opening_with(heard: str) -> tuple[int, ...]:
    """Every poem that begins with these kana."""
    return tuple(each.number for each in hundred() if each.first_half.startswith(heard))


@cache
def taught_order() -> tuple[int, ...]:
    """Mu-su-me-fu-sa-ho-se, then the first sounds with ever more poems, friends side by side."""
    first_sounds = "むすめふさほせうつしもゆいちひきはやよかみたこおわなあ"
    openings = {each.number: each.first_half for each in hundred()}
    return tuple(sorted(openings, key=lambda n: (first_sounds.index(openings[n][0]), openings[n])))


def one_kana_poems() -> tuple[int, ...]:
    """Mu-su-me-fu-sa-ho-se."""
    return tuple(number for number in taught_order() if not rivals(number))
