"""Sung beats into a chant: each on its onset, and joined to the one before.

Nothing here looks past the beat in hand, so a shared beat cannot give away the one that follows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

import numpy as np

from tools.voice.clips import Timing
from tools.voice.frames import FRAME_MS, FULLY_VOICED, Array, amplified
from tools.voice.mouth import Shape, glided
from tools.voice.phones import Mora
from tools.voice.script import Half
from tools.voice.singing import SungBeat, sing
from tools.voice.speech import SpokenBeat

# A repeated vowel is struck again, so that it can be counted: firmly where a phrase begins.
RESTRIKE_DB = 8
NEW_PHRASE_DB = 20
FADE_DB = 45
# A vowel starts low after g, d, b or z and high after k, t or s, which helps to tell them apart.
VOICED_BEND_SEMITONES = -2
VOICELESS_BEND_SEMITONES = 1.5

_JOIN_FRAMES = 2
_GLIDE_FRAMES = {"": 6, "y": 8, "w": 8}
_BEND_FRAMES = 10
_RESTRIKE_FRAMES = 8


@dataclass(frozen=True)
class Chant:
    """A half from its first kana to its end, a row a frame."""

    spectra: Array
    voiced_up_to_hz: Array
    bend: Array  # in semitones from the melody
    shared_ends: Sequence[int]  # the frame after each beat that a friend poem shares


def chant(
    half: Half, spoken: Sequence[SpokenBeat], vowels: Mapping[str, Shape], timing: Timing
) -> Chant:
    """The spoken beats, each beginning at its onset."""
    edges = [ms // FRAME_MS for ms in (*timing.onsets, timing.ends_ms)]
    phrase_starts = set(accumulate(len(phrase) for phrase in half.phrases))
    sung = [
        sing(beat, vowels, end - start, first=not start)
        for beat, (start, end) in zip(spoken, pairwise(edges), strict=True)
    ]
    joined = [sung[0].spectra]
    for index, (before, mora) in enumerate(pairwise(beat.mora for beat in spoken), start=1):
        spectra = _joined(Shape(joined[-1][-1], vowels[before.vowel].formants), mora, sung[index])
        if mora == ("", before.vowel):
            depth = NEW_PHRASE_DB if index in phrase_starts else RESTRIKE_DB
            spectra = _struck_again(spectra, depth)
        joined.append(spectra)
    joined[-1] = _faded(joined[-1])
    return Chant(
        np.concatenate(joined),
        np.concatenate([beat.voiced_up_to_hz for beat in sung]),
        np.concatenate([_bend(beat.voiced_up_to_hz) for beat in sung]),
        edges[1 : half.shared + 1],
    )


def _joined(before: Shape, mora: Mora, beat: SungBeat) -> Array:
    """Leads out of the frame before: by a slide if the mouth stays open, and otherwise at once."""
    if mora.consonant in _GLIDE_FRAMES and mora.vowel != "N":
        return glided(before, beat.spectra, beat.formants, _GLIDE_FRAMES[mora.consonant])
    share = np.minimum(np.arange(1, len(beat.spectra) + 1) / (_JOIN_FRAMES + 1), 1)[:, None]
    return np.asarray(before.spectrum * (1 - share) + beat.spectra * share)


def _bend(voiced_up_to_hz: Array) -> Array:
    """Greatest where the consonant's noise ends, and gone soon after."""
    frames = np.arange(len(voiced_up_to_hz))
    noisy = frames[voiced_up_to_hz < FULLY_VOICED]
    if not len(noisy):
        return np.zeros(len(frames))
    bend = VOICED_BEND_SEMITONES if voiced_up_to_hz[0] else VOICELESS_BEND_SEMITONES
    return np.asarray(np.interp(frames, [0, noisy[-1], noisy[-1] + _BEND_FRAMES], [0, bend, 0]))


def _struck_again(spectra: Array, depth_db: float) -> Array:
    gain = np.zeros(len(spectra))
    gain[:_RESTRIKE_FRAMES] = -depth_db * np.hanning(_RESTRIKE_FRAMES + 2)[1:-1]
    return amplified(spectra, gain)


def _faded(spectra: Array) -> Array:
    """Sinks slowly at first, so that the sound carries for most of its hold."""
    return amplified(spectra, -FADE_DB * np.linspace(0, 1, len(spectra)) ** 4)
