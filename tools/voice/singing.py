"""One spoken beat into a sung one: the vowel held and levelled, the consonant at its own pace."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tools.voice.articulation import articulate, release
from tools.voice.consonants import Consonant, consonant_of
from tools.voice.frames import (
    FRAME_MS,
    FULLY_VOICED,
    Array,
    amplified,
    levelled,
    loudness,
    stretched,
)
from tools.voice.mouth import Formants, Shape, glided
from tools.voice.speech import SpokenBeat

VOWEL_DB = {"a": 70, "e": 70, "o": 70, "i": 68, "u": 68, "N": 66}
# Any louder, and an n or m melts into the vowel before it and blurs the beat.
NASAL_DB = 62
# The first kana has no vowel before it, and its low note misses the peak of the hum.
FIRST_NASAL_DB = 67
TAP_RANGE_DB = (45, 66)
# How far the middle of a vowel is drawn from the way it was spoken to its sung form.
CLEARNESS = 0.9

_MOST_CONSONANT = 0.55
_VOWEL_EDGE_DB = 8
_SWELL_DB = (-5, -3, -2, -1)


@dataclass(frozen=True)
class SungBeat:
    """A row a frame."""

    spectra: Array
    voiced_up_to_hz: Array
    formants: Formants  # at its start


def sing(beat: SpokenBeat, vowels: Mapping[str, Shape], length: int, first: bool) -> SungBeat:
    """The beat in `length` frames."""
    if consonant := consonant_of(beat.mora):
        return _by_rule(beat, consonant, vowels, length, first)
    vowel = vowels[beat.mora.vowel]
    if beat.mora.consonant:
        lead = _spoken_consonant(beat, first)
        held = _held(beat, vowel, length - len(lead), way_in=True)
        spectra = np.concatenate([lead, _swelling(held)])
    else:
        spectra = _held(beat, vowel, length, way_in=False)
    return SungBeat(spectra, np.full(length, FULLY_VOICED), vowel.formants)


def _by_rule(
    beat: SpokenBeat, consonant: Consonant, vowels: Mapping[str, Shape], length: int, first: bool
) -> SungBeat:
    mouth, vowel = release(beat.mora, consonant.place, vowels), vowels[beat.mora.vowel]
    spectra, voicing = articulate(consonant, mouth, first)
    frames = min(len(spectra), round(length * _MOST_CONSONANT))
    kept = np.linspace(0, len(spectra) - 1, frames).round().astype(int)
    held = _held(beat, vowel, length - frames, way_in=False)
    opening = glided(mouth, held, vowel.formants, consonant.opening_ms // FRAME_MS)
    return SungBeat(
        np.concatenate([spectra[kept], _swelling(opening)]),
        np.concatenate([voicing[kept], np.full(len(held), FULLY_VOICED)]),
        mouth.formants,
    )


def _spoken_consonant(beat: SpokenBeat, first: bool) -> Array:
    spectra = beat.consonant
    if first:
        # Its first third still holds the vowel that the speaker warmed up on.
        spectra = stretched(spectra[len(spectra) // 3 :], len(spectra))
    if beat.mora.consonant != "r":
        return levelled(spectra, FIRST_NASAL_DB if first else NASAL_DB)
    dip = loudness(spectra) - loudness(beat.vowel).max()
    return levelled(spectra, np.clip(VOWEL_DB["a"] + dip, *TAP_RANGE_DB))


def _held(beat: SpokenBeat, vowel: Shape, length: int, way_in: bool) -> Array:
    """Holds the vowel's middle, so that its way out, and its way in if kept, keep their speed."""
    spoken = levelled(_sounding(beat.vowel), 0)
    middle = len(spoken) // 2
    pull = np.interp(range(len(spoken)), [0, middle - 2, middle + 2, len(spoken)], [0, 1, 1, 0.5])
    spoken += CLEARNESS * pull[:, None] * (vowel.spectrum - spoken[middle])
    start, steady, end = np.split(spoken, [middle - 2, middle + 3])
    if not way_in:
        start = start[:0]
    steady = stretched(steady, max(len(steady), length - len(start) - len(end)))
    held = stretched(np.concatenate([start, steady, end]), length)
    return levelled(held, VOWEL_DB[beat.mora.vowel])


def _sounding(vowel: Array) -> Array:
    """Speech lets a vowel die up to 40 ms before the next kana, which would sound early."""
    level = loudness(vowel)
    loud = np.flatnonzero(level >= np.median(level) - _VOWEL_EDGE_DB)
    return vowel[loud[0] : loud[-1] + 1]


def _swelling(vowel: Array) -> Array:
    gain = np.zeros(len(vowel))
    gain[: len(_SWELL_DB)] = _SWELL_DB
    return amplified(vowel, gain)
