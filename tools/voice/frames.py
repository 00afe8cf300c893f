"""The unit of the builder's work: a row every 5 ms, holding a log power spectrum."""

from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[np.float64]

SAMPLE_RATE = 24_000
FRAME_MS = 5
FFT_SIZE = 1024
# A frame is voiced up to some frequency, and noise above it.
FULLY_VOICED = SAMPLE_RATE / 2


def frequencies() -> Array:
    """The frequency in Hz of each column of a spectrum."""
    return np.linspace(0, SAMPLE_RATE / 2, FFT_SIZE // 2 + 1)


def loudness(spectra: Array) -> Array:
    """Each frame's power in dB, where 90 is a 16-bit sample's full scale."""
    return np.asarray(10 * np.log10(np.exp(spectra).mean(axis=1)))


def amplified(spectra: Array, decibels: Array) -> Array:
    """The spectra with a gain for each frame."""
    return np.asarray(spectra + decibels[:, None] * np.log(10) / 10)


def stretched(spectra: Array, length: int) -> Array:
    """The same movement, spread evenly over `length` frames."""
    positions = np.linspace(0, len(spectra) - 1, length)
    below = positions.astype(int)
    above = np.minimum(below + 1, len(spectra) - 1)
    share = (positions - below)[:, None]
    return np.asarray(spectra[below] * (1 - share) + spectra[above] * share)


def levelled(spectra: Array, decibels: Array | float) -> Array:
    """The spectra, each frame brought to the given loudness."""
    return amplified(spectra, decibels - loudness(spectra))


def curve(decibels_at_hz: Mapping[int, int] | Mapping[float, float]) -> Array:
    """The spectrum, or the filter, that joins these points with straight lines."""
    decibels = np.interp(frequencies(), list(decibels_at_hz), list(decibels_at_hz.values()))
    return np.asarray(decibels * np.log(10) / 10)
