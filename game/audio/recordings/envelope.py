"""How loud a sound is from moment to moment."""

import math
from itertools import groupby

from game.audio.mixer import RATE, SAMPLES_PER_MS
from game.audio.samples import Samples

FRAME_MS = 10
_FRAME = FRAME_MS * SAMPLES_PER_MS

Span = tuple[int, int]  # frames, from the first up to the last


def levels(samples: Samples) -> list[float]:
    """Each frame's RMS about its mean. Every fifth sample is enough for that, and is quicker."""
    found = []
    for start in _frame_starts(samples):
        frame = samples[start : start + _FRAME : 5].tolist()
        power = (math.hypot(*frame) ** 2 - sum(frame) ** 2 / len(frame)) / len(frame)
        found.append(math.sqrt(max(0, power)))
    return found


def band_levels(samples: Samples, hz: int) -> list[float]:
    """Levels of the change over half a wave of that pitch, which leaves out hum and rumble."""
    lag = RATE // (2 * hz)
    return [
        math.dist(samples[at + lag : at + _FRAME], samples[at : at + _FRAME - lag]) / _FRAME**0.5
        for at in _frame_starts(samples)
    ]


def _frame_starts(samples: Samples) -> range:
    return range(0, len(samples) - _FRAME + 1, _FRAME)


def frames(samples: Samples, span: Span) -> Samples:
    return samples[span[0] * _FRAME : span[1] * _FRAME]


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def spans_above(values: list[float], threshold: float) -> list[Span]:
    spans, at = [], 0
    for above, run in groupby(value > threshold for value in values):
        length = len(list(run))
        if above:
            spans.append((at, at + length))
        at += length
    return spans
