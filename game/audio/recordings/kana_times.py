"""When each kana of a recording probably falls.

The guess errs late: a ticker or a computer that ran ahead of the voice would know the card before
the player could. Spreading a half's whole length evenly does that, since its holds come late in it.
"""

from game.poems.kana import beats
from game.poems.poem import poem
from game.poems.timeline import Half

FASTEST_KANA_MS = 100  # no reader is quicker, so a clip that needs it has been cut short
_FIRST_PHRASE_HOLD = 0.9  # in beats; under one, so that the last kana still falls within the clip


def even_pace(number: int, half: int, length_ms: int) -> float:
    return length_ms / len(poem(number).beats(half))


def estimate(number: int, half: int, length_ms: int, pace_ms: float) -> Half:
    first_phrase = len(beats(poem(number).reading[0 if half == 1 else 3]))
    onsets = tuple(
        round((beat + _FIRST_PHRASE_HOLD * (beat >= first_phrase)) * pace_ms)
        for beat in range(len(poem(number).beats(half)))
    )
    return Half(onsets, length_ms)
