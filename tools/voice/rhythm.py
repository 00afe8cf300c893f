"""How long the reader gives each beat."""

from itertools import accumulate

from tools.voice.clips import Timing
from tools.voice.script import Half

# The longest kimariji. These are never held, so times compare with and without the voice.
STRICT_BEATS = 6
# By half. The second half's long last sound is also the next poem's lead-in in club order.
LAST_HOLD_MS = {1: 450, 2: 2000}


def timing(half: Half, kana_ms: int) -> Timing:
    """A beat a kana, one more at a phrase's end, and the last sound held."""
    lengths = [kana_ms] * len(half.beats)
    for phrase_end in accumulate(len(phrase) for phrase in half.phrases[:-1]):
        if phrase_end > STRICT_BEATS:
            lengths[phrase_end - 1] += kana_ms
    lengths[-1] += LAST_HOLD_MS[half.number]
    *onsets, ends_ms = accumulate(lengths, initial=0)
    return Timing(tuple(onsets), ends_ms)
