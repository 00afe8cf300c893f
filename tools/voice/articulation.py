"""A consonant's stages into spectra, coloured by the vowel that follows."""

from collections.abc import Mapping

import numpy as np

from tools.voice.consonants import Consonant, Place, Source
from tools.voice.frames import FRAME_MS, FULLY_VOICED, Array, curve, levelled
from tools.voice.mouth import Formants, Shape, reshaped
from tools.voice.phones import Mora

# Voice starts later after a k or t that begins an utterance.
_FIRST_BREATH_STRETCH = 1.5
_VOICED_UP_TO_HZ = {Source.VOICE_BAR: FULLY_VOICED, Source.GLIDE: FULLY_VOICED, Source.BUZZ: 1500}

# Spectra, as dB at Hz. Noise rings in the cavity in front of it: the shorter that is, the higher.
_BURST = {
    Place.LIPS: {0: -5, 600: 0, 1500: -4, 4000: -16, 12_000: -35},
    Place.GUMS: {0: -4, 500: 0, 1200: -8, 2200: -4, 4500: 0, 6000: -6, 8000: -14, 12_000: -25},
    Place.PALATE: {0: -20, 2000: -18, 3500: -3, 4800: 0, 7000: -5, 12_000: -20},
}
_HISS = {
    Place.LIPS: {0: -14, 700: -8, 1500: 0, 2200: -2, 3000: -9, 7000: -14, 12_000: -24},
    Place.GUMS: {0: -32, 3500: -28, 5300: -10, 6700: 0, 8200: 0, 12_000: -18},
    Place.PALATE: {0: -35, 2200: -28, 3300: -7, 4500: 0, 6000: -1, 8000: -9, 12_000: -22},
    Place.VELUM: {0: -30, 2200: -26, 3100: -2, 3900: 0, 5000: -5, 6500: -16, 12_000: -30},
}
_VOICE_BAR = {0: -5, 250: 0, 500: -18, 1000: -40, 3000: -55, 12_000: -65}
_VOICE_OVER_BUZZ_DB = 11
# A filter on the vowel: with the glottis open, the first formant all but vanishes.
_BREATH = {0: -20, 400: -13, 900: -4, 1600: 0, 3500: 3, 6000: 2, 12_000: -8}

_CLOSED_FIRST_FORMANT = 380
_ROUNDED = Formants(400, 850, 3400)
# The tongue meets the roof wherever the vowel has it, so k and g have no one second formant.
_VELAR_SECOND_FORMANT = {"a": 2125, "i": 3250, "u": 1575, "e": 2970, "o": 1200}


def release(mora: Mora, place: Place, vowels: Mapping[str, Shape]) -> Shape:
    """The mouth as it opens: part of the way from the consonant's place to the vowel."""
    if mora.consonant in ("y", "ky"):
        return vowels["i"]
    if mora.consonant == "w":
        return reshaped(vowels["o"], _ROUNDED)
    vowel = vowels[mora.vowel]
    first, second, third = vowel.formants
    first = (first + 2 * min(first, _CLOSED_FIRST_FORMANT)) / 3
    match place:
        case Place.LIPS:
            return reshaped(vowel, Formants(first, second * 0.75, third * 0.9))
        case Place.GUMS:
            return reshaped(vowel, Formants(first, (second + 2 * 2100) / 3, 3600))
        case Place.PALATE:
            return reshaped(vowel, Formants(first, (second + 3 * 2900) / 4, 3800))
        case Place.VELUM:
            second = _VELAR_SECOND_FORMANT[mora.vowel]
            return reshaped(vowel, Formants(first, second, (2 * third + second + 400) / 3))
        case Place.THROAT:
            return vowel


def articulate(consonant: Consonant, mouth: Shape, first: bool) -> tuple[Array, Array]:
    """Its spectra, and how far up each is voiced. A `first` kana's closure is part of the lead."""
    spectra, voicing = [], []
    for source, ms, levels in consonant.stages:
        frames = ms // FRAME_MS
        if first and source is Source.CLOSURE:
            continue
        if first and source is Source.BREATH and consonant.place is not Place.THROAT:
            frames = round(frames * _FIRST_BREATH_STRETCH)
        spectrum = _spectrum(source, consonant.place, mouth)
        level = np.interp(np.linspace(0, len(levels) - 1, frames), range(len(levels)), levels)
        spectra.append(levelled(np.tile(spectrum, (frames, 1)), level))
        voicing += [_VOICED_UP_TO_HZ.get(source, 0)] * frames
    return np.concatenate(spectra), np.array(voicing)


def _spectrum(source: Source, place: Place, mouth: Shape) -> Array:
    match source:
        case Source.CLOSURE | Source.VOICE_BAR:
            return curve(_VOICE_BAR)
        case Source.BURST if place is Place.VELUM:
            return _velar_burst(mouth.formants.second)
        case Source.BURST:
            return curve(_BURST[place])
        case Source.HISS:
            return curve(_HISS[place])
        case Source.BUZZ:
            voice = curve(_VOICE_BAR) + curve({0: _VOICE_OVER_BUZZ_DB})
            return np.asarray(np.logaddexp(curve(_HISS[place]), voice))
        case Source.BREATH:
            return mouth.spectrum + curve(_BREATH)
        case Source.GLIDE:
            return mouth.spectrum


def _velar_burst(hz: float) -> Array:
    """One narrow peak at the second formant, and a weak one far above."""
    peak = {hz * 0.65: -26, hz * 0.92: 0, hz * 1.08: 0, hz * 1.4: -28}
    return curve({0: -30, **peak, 4700: -20, 6000: -32, 12_000: -50})
