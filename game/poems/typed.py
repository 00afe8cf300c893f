"""Poems as people type them: numbers, spans, set names, and kimariji in either spelling."""

import re
from functools import cache

from game.poems.kana import plain, without_dakuten
from game.poems.kimariji import kimariji, one_kana_poems
from game.poems.poem import ALL_POEMS, hundred, poem
from game.poems.ranges import RANGE_NAMES, named_range
from game.poems.romaji import romaji
from game.refusal import Refusal

MAX_LIST_CHARACTERS = 2000

_SPAN_MARK = re.compile(r"\s*(?:[-‐‑‒–—―−ー~〜⁓]+|から|\.\.+|\bto\b)\s*(?=\d)")
_SEPARATORS = re.compile(r"[\s,、。;・/]+")
_NUMBERS = re.compile(r"#?([0-9]{1,9})番?(?:-([0-9]{1,9})番?(?:まで)?)?\.?")
_JAPANESE_NAMES = {
    "全部": "all", "すべて": "all", "青": "blue", "桃": "pink", "ぴんく": "pink", "黄": "yellow",
    "緑": "green", "橙": "orange", "おれんじ": "orange",
}  # fmt: skip
_SAME_SOUNDS = str.maketrans("をゐゑぢづ", "おいえじず")


def parse_poem_list(typed: str) -> tuple[int, ...]:
    """The poems of a list such as `1-20, 57 ちは`, ascending and each once."""
    if len(typed) > MAX_LIST_CHARACTERS:
        raise Refusal("poems.list_too_long", limit=MAX_LIST_CHARACTERS)
    parts = _SEPARATORS.split(_SPAN_MARK.sub("-", plain(typed).replace("\ufeff", "")))
    numbers = {number for part in parts if part for number in _poems_of(part)}
    if not numbers:
        raise Refusal("poems.list_empty")
    return tuple(sorted(numbers))


def _poems_of(part: str) -> tuple[int, ...]:
    name = _JAPANESE_NAMES.get(part.removesuffix("色").removesuffix("札"), part)
    if name in RANGE_NAMES:
        return named_range(name)
    one_kana = one_kana_poems()
    mnemonic = "".join(map(kimariji, one_kana))
    if part in (mnemonic, romaji(mnemonic)):
        return one_kana
    if span := _NUMBERS.fullmatch(part):
        first, last = int(span[1]), int(span[2] or span[1])
        if first not in ALL_POEMS or last not in ALL_POEMS:
            raise Refusal("poems.no_such_number", part=part)
        return tuple(range(min(first, last), max(first, last) + 1))
    return (poem_opening_with(part),)


def poem_opening_with(typed: str) -> int:
    """The one poem that begins so: by sound, in historical kana, in romaji, or in shorthand."""
    opening = plain(typed).translate(_SAME_SOUNDS)
    decided = [number for number, sound in _kimariji().items() if opening == sound]
    found = decided or [n for n, forms in _spellings().items() if _begins(forms, opening)]
    if not found:
        # Dakuten may be left off, but only where that changes nothing: おく is not おぐ.
        bare = without_dakuten(opening)
        unvoiced = {n: tuple(map(without_dakuten, forms)) for n, forms in _spellings().items()}
        found = [n for n, forms in unvoiced.items() if _begins((*forms, romaji(forms[0])), bare)]
    if not found:
        raise Refusal("poems.not_understood", part=typed[:40])
    if len(found) > 1:
        choices = " ".join(kimariji(number) for number in found[:8])
        raise Refusal("poems.undecided", part=typed[:40], choices=choices)
    return found[0]


def shorthands(number: int) -> tuple[str, ...]:
    """A long kimariji as clubs clip it, to its opening and its deciding kana: わたや, あさぼう."""
    sound = kimariji(number)
    spelt = "".join(poem(number).historical)[: len(sound)].translate(_SAME_SOUNDS)
    kept = range(2, len(sound) - 1)
    return tuple(full[:count] + full[-1] for full in (sound, spelt) for count in kept)


def _begins(forms: tuple[str, ...], opening: str) -> bool:
    return any(form.startswith(opening) for form in forms)


@cache
def _kimariji() -> dict[int, str]:
    return {number: kimariji(number) for number in ALL_POEMS}


@cache
def _spellings() -> dict[int, tuple[str, ...]]:
    return {
        each.number: (
            each.first_half,
            "".join(each.historical[:3]).translate(_SAME_SOUNDS),
            romaji(each.first_half),
            *shorthands(each.number),
            *map(romaji, shorthands(each.number)),
        )
        for each in hundred()
    }


def format_poem_list(numbers: tuple[int, ...]) -> str:
    """The shortest way to type these poems back: `1-20, 57`."""
    spans: list[list[int]] = []
    for number in sorted(numbers):
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)
