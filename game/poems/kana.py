"""Kana as beats, as cards spell them, and as people type them."""

import unicodedata
from functools import lru_cache

_SMALL_KANA = "ゃゅょ"
_NO_VOICING_MARKS = {0x3099: None, 0x309A: None}
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


@lru_cache(maxsize=512)
def beats(kana: str) -> tuple[str, ...]:
    """A small kana shares the beat of the one before it."""
    found: list[str] = []
    for letter in kana:
        if letter in _SMALL_KANA and found:
            found[-1] += letter
        else:
            found.append(letter)
    return tuple(found)


def without_dakuten(kana: str) -> str:
    bare = unicodedata.normalize("NFD", kana).translate(_NO_VOICING_MARKS)
    return unicodedata.normalize("NFC", bare)


def plain(typed: str) -> str:
    """One form for what people type: ordinary width, composed, lower case and hiragana."""
    return unicodedata.normalize("NFKC", typed).casefold().translate(_KATAKANA_TO_HIRAGANA)


def shared_opening(one: str, other: str) -> int:
    """How many kana the two have in common before they differ."""
    count = 0
    for mine, theirs in zip(one, other, strict=False):
        if mine != theirs:
            break
        count += 1
    return count
