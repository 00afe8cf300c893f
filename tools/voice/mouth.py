"""Shapes of the mouth, and the way from one to another.

The ear tells where a consonant was made by how the formants slide out of it. Fading one spectrum
into another has no slide, and a glide made that way is heard as a nasal or a tap.
"""

from typing import NamedTuple

import numpy as np

from tools.voice.frames import Array, curve, frequencies, levelled, loudness


class Formants(NamedTuple):
    """The mouth's three lowest resonances, in Hz."""

    first: float
    second: float
    third: float


class Shape(NamedTuple):
    spectrum: Array
    formants: Formants


# Read from Mei's average spectra.
_SPOKEN = {
    "a": Formants(900, 1950, 3250),
    "i": Formants(390, 3100, 3900),
    "u": Formants(430, 2000, 3600),
    "e": Formants(620, 2650, 3550),
    "o": Formants(620, 1100, 3700),
    "N": Formants(300, 1300, 2800),
}
# Speech falls short of its vowels, and a held note does not: these lie further apart.
_SUNG = _SPOKEN | {
    "a": Formants(900, 1700, 3200),
    "i": Formants(320, 3100, 3900),
    "u": Formants(350, 1750, 3400),
    "o": Formants(540, 1000, 3600),
}
# Averaging flattens the formants, and a flat one cannot be heard to slide.
_RING_DB = (3, 7, 3)
_FIXED_FROM_HZ = 5500
# A formant that falls by an octave takes this much from all that lies above it.
_DB_PER_OCTAVE = 8


def sung_vowel(vowel: str, spoken: Array) -> Shape:
    """The vowel as it is held, from its average spectrum in speech."""
    formants = _SUNG[vowel]
    spectrum = _slid(Shape(spoken, _SPOKEN[vowel]), np.array(formants))
    if vowel != "N":
        for hz, decibels in zip(formants, _RING_DB, strict=True):
            bell = np.exp(-(((frequencies() - hz) / (100 + 0.07 * hz)) ** 2))
            spectrum += bell * curve({hz: decibels})
    return Shape(spectrum, formants)


def reshaped(shape: Shape, formants: Formants) -> Shape:
    """The same voice with its formants elsewhere."""
    first, second, _ = _DB_PER_OCTAVE * np.log2(np.divide(formants, shape.formants))
    tilt = curve({formants.first: 0, formants.second: first, formants.third: first + second})
    return Shape(_slid(shape, np.array(formants)) + tilt, formants)


def glided(start: Shape, spectra: Array, formants: Formants, length: int) -> Array:
    """Spectra that have these formants, with the first `length` on their way from `start`."""
    moved = spectra.copy()
    for frame, share in enumerate(np.linspace(0, 1, length, endpoint=False)[: len(spectra)]):
        between = np.array(start.formants) * (1 - share) + np.array(formants) * share
        end = Shape(spectra[frame], formants)
        moved[frame] = _slid(start, between) * (1 - share) + _slid(end, between) * share
    return levelled(moved, loudness(spectra))


def _slid(shape: Shape, formants: Array) -> Array:
    hz = frequencies()
    fixed = (_FIXED_FROM_HZ, hz[-1])
    source = np.interp(hz, (0, *formants, *fixed), (0, *shape.formants, *fixed))
    return np.asarray(np.interp(source, hz, shape.spectrum))
