"""Kana into phones. Open JTalk's own front end would turn は into わ and devoice vowels."""

from collections.abc import Sequence
from typing import NamedTuple

VOWEL_KANA = {"a": "あ", "i": "い", "u": "う", "e": "え", "o": "お", "N": "ん"}
CONSONANT_MS = (
    {"": 0}
    | {"k": 85, "ky": 105, "t": 70, "ch": 105, "ts": 115, "s": 115, "sh": 125, "h": 85, "f": 95}
    | {"g": 60, "d": 55, "b": 65, "z": 75, "j": 85}
    | {"n": 65, "m": 75, "r": 40, "y": 80, "w": 75}
)


class Mora(NamedTuple):
    """The sound of one beat. A bare vowel has the consonant "", and ん is the vowel N."""

    consonant: str
    vowel: str


_ROWS = {
    "": "あいうえお",
    "k": "かきくけこ",
    "s": "さしすせそ",
    "t": "たちつてと",
    "n": "なにぬねの",
    "h": "はひふへほ",
    "m": "まみむめも",
    "r": "らりるれろ",
    "g": "がぎぐげご",
    "z": "ざじずぜぞ",
    "d": "だぢづでど",
    "b": "ばびぶべぼ",
}
_MORAE = {
    kana: Mora(consonant, vowel)
    for consonant, row in _ROWS.items()
    for kana, vowel in zip(row, "aiueo", strict=True)
} | {
    "し": Mora("sh", "i"),
    "ち": Mora("ch", "i"),
    "つ": Mora("ts", "u"),
    "ふ": Mora("f", "u"),
    "じ": Mora("j", "i"),
    "や": Mora("y", "a"),
    "ゆ": Mora("y", "u"),
    "よ": Mora("y", "o"),
    "わ": Mora("w", "a"),
    "ん": Mora("", "N"),
    "きょ": Mora("ky", "o"),
    "ちょ": Mora("ch", "o"),
}
# After these a う only lengthens the o, as in きょう and まごう.
_LONG_O = frozenset({"きょ", "ちょ", "ご"})


def morae(beats: Sequence[str]) -> tuple[Mora, ...]:
    """The sound of each beat, given as reading kana."""
    return tuple(
        _MORAE["お" if beat == "う" and before in _LONG_O else beat]
        for before, beat in zip(("", *beats), beats, strict=False)
    )
