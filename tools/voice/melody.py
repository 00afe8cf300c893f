"""The chant's pitch: the first kana low, the rest on one high note, and a fall at the end."""

import numpy as np

from tools.voice.clips import Timing
from tools.voice.frames import FRAME_MS, Array

RECITING_HZ = 247
FIRST_KANA_SEMITONES = -3
LAST_SOUND_SEMITONES = -2
GLIDE_MS = 60
VIBRATO_HZ = 5.2
VIBRATO_SEMITONES = 0.12


def melody(timing: Timing) -> Array:
    """The pitch in Hz of each frame from the first kana on."""
    ms = np.arange(0, timing.ends_ms, FRAME_MS)
    rise = timing.onsets[1]
    fall = timing.onsets[-1] + (timing.ends_ms - timing.onsets[-1]) / 3
    semitones = np.interp(
        ms,
        [rise, rise + GLIDE_MS, fall, fall + 2 * GLIDE_MS],
        [FIRST_KANA_SEMITONES, 0, 0, LAST_SOUND_SEMITONES],
    )
    vibrato = VIBRATO_SEMITONES * np.sin(2 * np.pi * VIBRATO_HZ * ms / 1000)
    return np.asarray(RECITING_HZ * 2 ** ((semitones + vibrato) / 12))
