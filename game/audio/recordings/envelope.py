"""How loud a sound is from moment to moment."""

import math
from itertools import groupby
from operator import sub

from game.audio.mixer import SAMPLES_PER_MS
from game.audio.samples import Samples

FRAME_MS = 10
_FRAME = FRAME_MS * SAMPLES_PER_MS

Span = tuple[int, int]  # frames, from the first up to the last


def levels(samples: Samples, every: int = 1) -> list[float]:
    """Each frame's RMS about its mean. Taking only `every` few samples is rougher and quicker."""
    found = []
    for start in range(0, len(samples) - _FRAME + 1, _FRAME):
        frame = samples[start : start + _FRAME : every].tolist()
        power = (math.hypot(*frame) ** 2 - sum(frame) ** 2 / len(frame)) / len(frame)
        found.append(math.sqrt(max(0, power)))
    return found


def treble_levels(samples: Samples) -> list[float]:
    """Levels of the change between samples, in which an s or an f stands clear of hum."""
    return [
        math.hypot(*map(sub, samples[at + 2 : at + _FRAME], samples[at : at + _FRAME]))
        / _FRAME**0.5
        for at in range(0, len(samples) - _FRAME + 1, _FRAME)
    ]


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
