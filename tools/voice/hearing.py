"""Holds a transcript against the poems."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import SequenceMatcher

from game.poems import ALL_POEMS, OPENING_POEM, poem
from game.poems.kana import plain
from game.poems.kimariji import kimariji

_SAME_SOUND = str.maketrans("をづぢ", "おずじ")
# Inside a poem, a transcript may spell わ and え as the particles は and へ.
_PARTICLES = str.maketrans("はへ", "わえ")
_LONG_O = re.compile("(?<=[おこそとのほもよろごぞどぼょ])[うー]")


@dataclass(frozen=True)
class Hearing:
    """What one poem was taken for."""

    nearest_by_first_half: int
    nearest_by_whole: int
    first_kana_right: bool
    deciding_kana_right: bool
    kimariji_right: bool
    likeness: float


def judge(number: int, transcript: str) -> Hearing:
    """`transcript` is of both halves of poem `number`, which is one of the hundred.

    The deciding kana is right only in its own place, so a kana lost before it is a miss.
    """
    heard = _sounds(transcript)
    deciding = len(kimariji(number)) - 1
    return Hearing(
        nearest_by_first_half=_nearest(heard, _first_half, number),
        nearest_by_whole=_nearest(heard, _whole, number),
        first_kana_right=heard[:1] == _first_half(number)[0],
        deciding_kana_right=heard[deciding : deciding + 1] == _first_half(number)[deciding],
        kimariji_right=heard.startswith(_sounds(kimariji(number))),
        likeness=_likeness(heard, _whole(number)),
    )


def _sounds(text: str) -> str:
    """One spelling for each sound."""
    kana = _LONG_O.sub("お", re.sub("[^ぁ-ゖー]", "", plain(text)).translate(_SAME_SOUND))
    return (kana[:1] + kana[1:].translate(_PARTICLES)).replace("ー", "")


def _first_half(number: int) -> str:
    return _sounds(poem(number).first_half)


def _whole(number: int) -> str:
    return _sounds("".join(poem(number).reading))


def _likeness(heard: str, said: str) -> float:
    return SequenceMatcher(None, said, heard[: len(said)]).ratio()


def _nearest(heard: str, words: Callable[[int], str], read: int) -> int:
    """A tie goes against the poem that was read."""
    return max((OPENING_POEM, *ALL_POEMS), key=lambda n: (_likeness(heard, words(n)), n != read))
