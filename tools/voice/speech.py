"""Has hts_engine speak, and keeps only the spectra: the chant brings its own rhythm and pitch."""

import subprocess
import tempfile
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from tools.voice.frames import FRAME_MS, Array, frequencies, levelled
from tools.voice.labels import SILENCE_MS, VOWEL_MS, labels
from tools.voice.mouth import Shape, sung_vowel
from tools.voice.phones import CONSONANT_MS, VOWEL_KANA, Mora, morae
from tools.voice.script import Half, Phrases

# How Mei's mel-cepstra were analysed, from the header of her voice file.
_VOICE_RATE = 48_000
_COEFFICIENTS = 35
_WARP = 0.55
# Statistical voices blur their formants; this sharpens them again.
_SHARPENING = 1.1
# Mei starts an utterance weakly, so each has this before it, to be thrown away.
_WARM_UP = "あ"
# Each vowel after several consonants, to find its average.
_DRILL = (
    "かきくけこ",
    "たちつてと",
    "ばびぶべぼ",
    "はひふへほ",
    "なにぬねの",
    "まみむめも",
    "かんたんだ",
)
# A vowel's last frames are on their way to the next sound, which a shared beat must not be.
_WAY_OUT_FRAMES = 6
# One vowel turns into the next about 20 ms before the time that it was given.
_EARLY_VOWEL_FRAMES = 4


@dataclass(frozen=True)
class SpokenBeat:
    """One beat at the pace of speech."""

    mora: Mora
    consonant: Array
    vowel: Array


def _beat(mora: Mora, spectra: Array) -> SpokenBeat:
    vowel = CONSONANT_MS[mora.consonant] // FRAME_MS
    return SpokenBeat(mora, spectra[:vowel], spectra[vowel:])


class Speaker:
    """Speaks halves in one HTS voice."""

    def __init__(self, voice: Path) -> None:
        self._voice = voice
        self._openings: dict[tuple[str, ...], SpokenBeat] = {}
        angles = 2 * np.pi * frequencies() / _VOICE_RATE
        warped = angles + 2 * np.arctan(_WARP * np.sin(angles) / (1 - _WARP * np.cos(angles)))
        self._cepstra_to_spectra = 2 * np.cos(np.outer(np.arange(_COEFFICIENTS), warped))
        self._cepstra_to_spectra[2:] *= _SHARPENING
        self.vowels = self._sung_vowels()

    def speak(self, half: Half) -> list[SpokenBeat]:
        """The half's beats. One that a friend poem shares is spoken knowing nothing of the next."""
        shared = [self._end_of(half.beats[: count + 1]) for count in range(half.shared)]
        return shared + self._speak(half.phrases)[half.shared :]

    def _sung_vowels(self) -> dict[str, Shape]:
        middles = defaultdict(list)
        for row in _DRILL:
            for beat in self._speak((tuple(row), (*row, _WARM_UP)))[:-1]:
                middles[beat.mora.vowel].append(beat.vowel[len(beat.vowel) // 2])
        return {
            vowel: sung_vowel(vowel, levelled(np.array(spectra), 0).mean(axis=0))
            for vowel, spectra in middles.items()
        }

    def _end_of(self, opening: tuple[str, ...]) -> SpokenBeat:
        if opening not in self._openings:
            # A poem that goes on with the last vowel alone leans towards no friend.
            vowel = (VOWEL_KANA[morae(opening)[-1].vowel],)
            neutral = ((opening + vowel * 4)[:5], vowel * 7, vowel * 5)
            beat = self._speak(neutral)[len(opening) - 1]
            self._openings[opening] = replace(beat, vowel=beat.vowel[:-_WAY_OUT_FRAMES])
        return self._openings[opening]

    def _speak(self, phrases: Phrases) -> list[SpokenBeat]:
        phrases = ((_WARM_UP, *phrases[0]), *phrases[1:])
        spectra = self._cepstra(labels(phrases)) @ self._cepstra_to_spectra
        sounds = [mora for phrase in phrases for mora in morae(phrase)]
        lengths = (CONSONANT_MS[mora.consonant] + VOWEL_MS for mora in sounds)
        edges = [ms // FRAME_MS for ms in accumulate(lengths, initial=SILENCE_MS)]
        if edges[-1] + SILENCE_MS // FRAME_MS != len(spectra):
            raise RuntimeError(f"hts_engine did not keep to the times given for {phrases}")
        for index, (before, mora) in enumerate(pairwise(sounds), start=1):
            if not mora.consonant and mora.vowel not in (before.vowel, "N"):
                edges[index] -= _EARLY_VOWEL_FRAMES
        return [
            _beat(mora, spectra[start:end])
            for mora, (start, end) in zip(sounds, pairwise(edges), strict=True)
        ][1:]

    def _cepstra(self, label_text: str) -> Array:
        with tempfile.TemporaryDirectory() as folder:
            source, result = Path(folder, "labels"), Path(folder, "cepstra")
            source.write_text(label_text, encoding="ascii")
            command = ["hts_engine", "-m", str(self._voice), "-vp", "-om", str(result), str(source)]
            subprocess.run(command, check=True)
            return np.fromfile(result, np.float32).reshape(-1, _COEFFICIENTS).astype(np.float64)
