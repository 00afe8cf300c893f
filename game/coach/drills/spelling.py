"""A kimariji as people type it: in the usual romaji, in kana, in the old spelling, or clipped."""

import re

from game.poems import poem
from game.poems.kana import plain
from game.poems.kimariji import kimariji as unshortened
from game.poems.romaji import romaji
from game.poems.typed import shorthands

MAX_TYPED = 24

_SAME_SOUNDS = {
    "shi": "si", "chi": "ti", "tsu": "tu", "fu": "hu", "ji": "zi", "di": "zi", "du": "zu",
    "wo": "o", "ō": "oo", "ô": "oo", "ou": "oo", "ū": "uu", "û": "uu", "nn": "n",
}  # fmt: skip
_VARIANT = re.compile("|".join(_SAME_SOUNDS))


def spells(typed: str, number: int, kimariji: str) -> bool:
    written = "".join(poem(number).historical)[: len(kimariji)]
    clipped = shorthands(number) if kimariji == unshortened(number) else ()
    return len(typed) <= MAX_TYPED and _sound(typed) in map(_sound, (kimariji, written, *clipped))


def _sound(text: str) -> str:
    letters = "".join(filter(str.isalpha, plain(text)))
    # No kimariji has a small kana, and a stray one has no romaji.
    sounded = letters if set(letters) & set("ゃゅょ") else romaji(letters)
    return _VARIANT.sub(lambda found: _SAME_SOUNDS[found[0]], sounded)
