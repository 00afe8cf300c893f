"""The beginner's way: wait for the second half, and look at the cards one by one."""

from collections.abc import Iterator
from functools import cache
from random import Random

from game.computers.intent import Intent
from game.computers.senses import Ear, Sight
from game.poems import hundred
from game.poems.look_alikes import look_alikes

KANA_TO_LOOK_FOR = 3
_REACH_MS = 250, 450  # from seeing the card to touching it
_PACE = 0.8, 1.2


def search(scan_ms: int, sight: Sight, ear: Ear, chance: Random, rash: bool) -> Iterator[Intent]:
    """A rash searcher takes the first card that looks right."""
    begins_ms = None
    for heard in ear:
        if heard.half == 1 or len(heard.kana) < KANA_TO_LOOK_FOR:
            continue
        if begins_ms is None:
            begins_ms = heard.ms
        if len(matching := second_halves_opening_with(heard.kana)) == 1:
            break
    else:
        return
    card = matching[0]
    looks_right = [card, *look_alikes(card)] if rash else [card]
    lying = [each for each in looks_right if each in sight.spots]
    turns = chance.sample(range(1, len(sight.spots) + 1), len(lying))
    pace_ms = scan_ms * chance.uniform(*_PACE)
    for turn, seen in sorted(zip(turns, lying, strict=True)):
        if seen == card or rash:
            looking_ms = max(0, begins_ms + round(turn * pace_ms) - heard.ms)
            takes_ms = looking_ms + chance.randint(*_REACH_MS)
            yield Intent("strike", (sight.spots[seen],), heard.ms, takes_ms)
            if seen == card:
                return
            rash = False


@cache
def second_halves_opening_with(heard: str) -> tuple[int, ...]:
    return tuple(each.number for each in hundred() if each.second_half.startswith(heard))
