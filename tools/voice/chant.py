"""Spoken beats into a chant's spectra: vowels held and levelled, consonants at their own pace.

Nothing here looks past the beat in hand, so a shared beat cannot give away the one that follows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from tools.voice.clips import Timing
from tools.voice.frames import FRAME_MS, Array, amplified, loudness, stretched
from tools.voice.script import Half
from tools.voice.speech import SpokenBeat

VOWEL_DB = {"a": 70, "e": 70, "o": 70, "i": 68, "u": 68, "N": 66}
CONSONANT_GAIN_DB = -11
CONSONANT_LIMIT_DB = 66
# Any louder, and an n or m melts into the vowel before it and blurs the beat.
NASAL_LIMIT_DB = 62
# Mei's voiceless sounds differ by 60 dB, from ふ to ち, and either can decide a poem.
NOISE_DB = {"h": 62, "f": 53, "k": 57, "ky": 57, "t": 55, "s": 62, "sh": 62, "ch": 68, "ts": 68}
MOST_BOOST_DB = 10
# With no vowel before it, k or t is told by its burst alone, and す from つ by its long soft start.
FIRST_NOISE_STRETCH = 1.5
FIRST_HISS_SWELL_DB = 12
# Quieter frames at the start of a half are the closed mouth before k or t, which nobody hears.
AUDIBLE_DB = 42
# A repeated vowel is struck again, so that it can be counted: firmly where a phrase begins.
RESTRIKE_DB = 8
NEW_PHRASE_DB = 20
FADE_DB = 45

_MOST_CONSONANT = 0.55
_JOIN_FRAMES = 4
_RESTRIKE_FRAMES = 10
_VOWEL_EDGE_DB = 8


@dataclass(frozen=True)
class Chant:
    """A half from its first kana to its end, a row a frame."""

    spectra: Array
    voiced: NDArray[np.bool_]
    shared_ends: Sequence[int]  # the frame after each beat that a friend poem shares


def chant(half: Half, spoken: Sequence[SpokenBeat], timing: Timing) -> Chant:
    """The spoken beats, each beginning at its onset."""
    edges = [ms // FRAME_MS for ms in (*timing.onsets, timing.ends_ms)]
    phrase_starts = set(accumulate(len(phrase) for phrase in half.phrases))
    sung: list[Array] = []
    voiced = np.ones(edges[-1], dtype=np.bool_)
    for index, (start, end) in enumerate(pairwise(edges)):
        beat = spoken[index] if index else _from_first_sound(spoken[0])
        consonant = min(len(beat.consonant), round((end - start) * _MOST_CONSONANT))
        spectra = _sing(beat, consonant, end - start)
        if index:
            spectra = _joined(sung[-1][-1], spectra)
            if beat.mora == ("", spoken[index - 1].mora.vowel):
                depth = NEW_PHRASE_DB if index in phrase_starts else RESTRIKE_DB
                spectra = _struck_again(spectra, depth)
        voiced[start : start + consonant] = beat.mora.consonant not in NOISE_DB
        sung.append(spectra)
    sung[-1] = _faded(sung[-1])
    return Chant(np.concatenate(sung), voiced, edges[1 : half.shared + 1])


def _from_first_sound(beat: SpokenBeat) -> SpokenBeat:
    heard = np.maximum.accumulate(loudness(beat.consonant)) + _consonant_gain(beat) >= AUDIBLE_DB
    consonant = beat.consonant[heard]
    if beat.mora.consonant in ("k", "t", "s", "sh"):
        consonant = stretched(consonant, int(len(consonant) * FIRST_NOISE_STRETCH))
    if beat.mora.consonant in ("s", "sh"):
        swell = np.minimum(np.linspace(-1, 1, len(consonant)), 0)
        consonant = amplified(consonant, FIRST_HISS_SWELL_DB * swell)
    return replace(beat, consonant=consonant)


def _consonant_gain(beat: SpokenBeat) -> float:
    if beat.mora.consonant not in NOISE_DB:
        return CONSONANT_GAIN_DB
    noise = loudness(beat.consonant[:-2]).max()
    return float(min(NOISE_DB[beat.mora.consonant] - noise, MOST_BOOST_DB))


def _sing(beat: SpokenBeat, consonant: int, length: int) -> Array:
    """One beat of `length` frames, of which the first `consonant` are its consonant."""
    spectra = np.concatenate(
        [stretched(beat.consonant, consonant), _held(_sounding(beat.vowel), length - consonant)]
    )
    level = loudness(spectra)
    limit = NASAL_LIMIT_DB if beat.mora.consonant in ("n", "m") else CONSONANT_LIMIT_DB
    gain = np.minimum(_consonant_gain(beat), limit - level)
    vowel = consonant + 2 if consonant else 0
    steady = level[(consonant + length) // 2]
    gain[vowel:] = VOWEL_DB[beat.mora.vowel] - np.maximum(level[vowel:], steady - 3)
    return amplified(spectra, np.convolve(np.pad(gain, 1, "edge"), np.ones(3) / 3, "valid"))


def _sounding(vowel: Array) -> Array:
    """Speech lets a vowel die up to 40 ms before the next kana, which would sound early."""
    level = loudness(vowel)
    loud = np.flatnonzero(level >= np.median(level) - _VOWEL_EDGE_DB)
    return vowel[loud[0] : loud[-1] + 1]


def _held(vowel: Array, length: int) -> Array:
    """Holds the vowel's middle, so that its way in and out keep their speed."""
    if length <= len(vowel):
        return stretched(vowel, length)
    middle = len(vowel) // 2
    way_in, steady, way_out = np.split(vowel, [middle - 2, middle + 3])
    return np.concatenate([way_in, stretched(steady, length - len(way_in) - len(way_out)), way_out])


def _joined(before: Array, spectra: Array) -> Array:
    """Glides out of the frame before, which may come from another utterance."""
    share = np.minimum(np.arange(1, len(spectra) + 1) / (_JOIN_FRAMES + 1), 1)[:, None]
    return np.asarray(before * (1 - share) + spectra * share)


def _struck_again(spectra: Array, depth_db: float) -> Array:
    gain = np.zeros(len(spectra))
    gain[:_RESTRIKE_FRAMES] = -depth_db * np.hanning(_RESTRIKE_FRAMES + 2)[1:-1]
    return amplified(spectra, gain)


def _faded(spectra: Array) -> Array:
    """Sinks slowly at first, so that the sound carries for most of its hold."""
    return amplified(spectra, -FADE_DB * np.linspace(0, 1, len(spectra)) ** 4)
