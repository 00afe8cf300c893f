"""Finding poems by number, poet, kana, romaji or meaning."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from game.poems.kana import plain, without_dakuten
from game.poems.poem import ALL_POEMS, Poem, hundred
from game.poems.romaji import romaji
from game.poems.typed import parse_poem_list, shorthands
from game.refusal import Refusal

MAX_QUERY_CHARACTERS = 100
_ANYWHERE = 5  # the last of the ranks

# Spellings of one sound: Hepburn and Kunrei, long and short vowels, old and new kana.
_SAME_SOUNDS = {
    "shi": "si", "chi": "ti", "tsu": "tu", "fu": "hu", "ji": "zi", "sh": "sy", "ch": "ty",
    "j": "zy", "wo": "o", "oo": "o", "ou": "o", "uu": "u", "を": "お", "ゐ": "い", "ゑ": "え",
}  # fmt: skip
_SPELLING = re.compile("|".join(_SAME_SOUNDS))


class _Forms(NamedTuple):
    """Ways to write a poem, one a line, so that a line break in a search marks a beginning."""

    openings: str
    cards: str
    poets: str


def search(query: str) -> tuple[int, ...]:
    """The poems that match, the likeliest first. An empty query finds them all."""
    typed = plain(query[:MAX_QUERY_CHARACTERS])
    words = re.findall(r"[^\W_]+", typed)
    if not words:
        return ALL_POEMS
    if any(map(str.isdecimal, typed)):
        try:
            return parse_poem_list(re.sub(r"^\s*(no\.?|poem|第)", "", typed))
        except Refusal:
            return ()
    exact, loose = "".join(words), [_loosely(word) for word in words]
    ranks = {each.number: _rank(each, exact, loose, words) for each in hundred()}
    found = sorted((rank, number) for number, rank in ranks.items() if rank is not None)
    if exact.isascii():
        # A few letters turn up by chance across syllables, so those finds are a last resort.
        found = [each for each in found if each[0] != _ANYWHERE] or found
    return tuple(number for _, number in found)


def _rank(poem: Poem, exact: str, loose: list[str], words: list[str]) -> int | None:
    spelt, sounded = _forms(poem)
    whole, anywhere = _loosely(exact), "".join(sounded)
    meaning = re.findall(r"\w+", poem.meaning.casefold())
    likeliest_first = (
        f"\n{exact}" in spelt.openings,
        f"\n{whole}" in sounded.openings,
        f"\n{whole}" in sounded.cards,
        all(f"\n{word}" in sounded.poets for word in loose),
        all(any(each.startswith(word) for each in meaning) for word in words),
        whole in anywhere or all(word in anywhere for word in loose),
    )
    return likeliest_first.index(True) if any(likeliest_first) else None


@cache
def _forms(poem: Poem) -> tuple[_Forms, _Forms]:
    """As spelt, and loosely."""

    def lines(start: int) -> str:
        kana = ["".join(phrases[start:]) for phrases in (poem.reading, poem.historical)]
        kana.append(without_dakuten(kana[0]))  # chihayafuru
        kana += shorthands(poem.number) if start == 0 else ()
        return "\n".join(("", *kana, *map(romaji, kana), "".join(poem.text[start:])))

    names = re.findall(r"\w+", poem.poet_romaji)
    poets = "\n".join(("", poem.poet, poem.poet_kana, "".join(names), *names))
    spelt = _Forms(lines(0), f"{lines(3)}\n{romaji(poem.card_text)}", plain(poets))
    return spelt, _Forms(*map(_loosely, spelt))


def _loosely(text: str) -> str:
    """Without dakuten or macrons, and with one spelling for each sound."""
    bare = "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return _SPELLING.sub(lambda found: _SAME_SOUNDS[found[0]], bare)
