"""A clip as it comes out of the decoder, which is what the measurements look at."""

from pathlib import Path

import numpy as np
import soundfile

from tools.voice.frames import SAMPLE_RATE, Array


def decode(path: Path, rate: int = SAMPLE_RATE) -> Array:
    """The clip's samples between -1 and 1, at `rate`."""
    samples, own_rate = soundfile.read(path)
    if rate != own_rate:
        length = len(samples) * rate // own_rate
        samples = np.fft.irfft(np.fft.rfft(samples), length) * rate / own_rate
    return np.asarray(samples)
