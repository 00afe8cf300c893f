"""Where the voice is in a recording: its start, its end, and the silence between two halves."""

from itertools import pairwise
from statistics import median

import msgspec

from game.audio.recordings.envelope import (
    FRAME_MS,
    Span,
    band_levels,
    frames,
    levels,
    percentile,
    spans_above,
)
from game.audio.samples import FULL_SCALE, Samples
from game.refusal import Refusal

LEVEL = 3250  # of the built-in reader's strongest vowels, which the player's are brought to

# As shares of the voice's level.
_VOWEL = 0.2
_DYING_AWAY = 0.03
_FAINTEST_CONSONANT = 0.003

_SILENT = 30  # 61 dB below full scale
_ABOVE_NOISE = 1.5
_ATTACK = 1.4  # times as loud as a moment before
# Where an m or an h shows, and where an s or an f does; and by how much noise there may waver.
_BANDS = ((1000, 1.7), (8000, 1.35))

# In frames.
_CLICK = 6  # anything shorter is no syllable
_LONGEST_CONSONANT = 25
_DIP = 3  # between a consonant and its vowel
_ROOM = 30  # of noise, to judge it by
_USUAL_HOLD = 100  # also covers a last few kana that begin too softly to be noticed
_PAUSE = 30  # the least between the halves


class Passage(msgspec.Struct, frozen=True):
    start_ms: int
    end_ms: int
    read_ms: int  # its length, less any long hold of its last sound
    gain: float


class Speech:
    def __init__(self, samples: Samples) -> None:
        self._samples = samples
        self._levels = levels(samples)
        if not self._levels or (loudest := percentile(self._levels, 0.95)) < _SILENT:
            raise Refusal("recordings.silent")
        self._level = median(level for level in self._levels if level > _VOWEL * loudest)
        noise = percentile(self._levels, 0.004)  # the only silence may be the first 50 ms
        loud = spans_above(self._levels, max(_VOWEL * self._level, 2 * _ABOVE_NOISE * noise))
        self._syllables = [(first, last) for first, last in loud if last - first >= _CLICK]
        if not self._syllables:
            raise Refusal("recordings.silent")

    def whole(self) -> Passage:
        return self._passage(self._syllables[0][0], self._syllables[-1][1])

    def halves(self) -> tuple[Passage, Passage]:
        """Split at the one clear silence. Readers often read the second half twice."""
        pauses = [(before[1], after[0]) for before, after in pairwise(self._syllables)]
        longest = max((last - first for first, last in pauses), default=0)
        # A second half fades into its pause, which then measures longer than the first half's.
        clear = [each for each in pauses if each[1] - each[0] >= max(_PAUSE, 0.6 * longest)]
        edges = [self._syllables[0][0], *(edge for each in clear for edge in each)]
        parts = list(zip(edges[::2], [*edges[1::2], self._syllables[-1][1]], strict=True))
        if not _are_halves([last - first for first, last in parts]):
            raise Refusal("recordings.no_split")
        return self._passage(*parts[0]), self._passage(*parts[1])

    def _passage(self, first: int, last: int) -> Passage:
        voiced = [each for each in self._levels[first:last] if each > _VOWEL * self._level]
        level = percentile(voiced, 0.9)
        sound = frames(self._samples, (first, last))[::3]  # a voice's peaks are wider than that
        gain = min(LEVEL / level, 0.95 * FULL_SCALE / max(max(sound), -min(sound)))
        start, end = self._start(first), self._end(last)
        read = min(end, self._last_attack(first, last) + _USUAL_HOLD) - start
        return Passage(start * FRAME_MS, end * FRAME_MS, read * FRAME_MS, round(gain, 3))

    def _last_attack(self, first: int, last: int) -> int:
        """The last syllable's beginning. A waver in the hold only makes this later, and safer."""
        heard = self._levels
        rising = (
            at
            for at in reversed(range(first + _CLICK, last))
            if heard[at] > max(_VOWEL * self._level, _ATTACK * min(heard[at - _CLICK : at]))
        )
        return next(rising, last)

    def _start(self, vowel: int) -> int:
        """Back from the first vowel, for as long as anything stands above the room's noise."""
        earlier = max((last for _, last in self._syllables if last < vowel), default=0)
        near: Span = (max(earlier, vowel - _LONGEST_CONSONANT - _ROOM), vowel)
        faintest = _FAINTEST_CONSONANT * self._level
        heard, noisy = set[int](), False
        for hz, margin in _BANDS:
            band = band_levels(frames(self._samples, near), hz)
            noise = margin * _noise_in(band)
            heard |= {at for at, level in enumerate(band, near[0]) if level > max(noise, faintest)}
            noisy |= noise > faintest
        start = vowel
        for at in reversed(range(vowel - _LONGEST_CONSONANT, vowel)):
            if at in heard and start - at <= _DIP + 1:
                start = at
        # A sound has begun a little before it rises out of noise.
        return max(0, start - 1) if noisy else start

    def _end(self, last: int) -> int:
        following = min((first for first, _ in self._syllables if first > last), default=None)
        after = self._levels[last:following]
        if not after:
            return last
        threshold = max(_DYING_AWAY * self._level, _ABOVE_NOISE * percentile(after, 0.1))
        return last + next((at for at, level in enumerate(after) if level <= threshold), 0)


def _noise_in(before_vowel: list[float]) -> float:
    if len(before_vowel) > _LONGEST_CONSONANT + _CLICK:
        return median(before_vowel[:-_LONGEST_CONSONANT])
    # There is little but the consonant, and an encoder may have silenced the very first frames.
    return median(before_vowel[2:5] or [0])


def _are_halves(lengths: list[int]) -> bool:
    if len(lengths) not in (2, 3):
        return False
    first, second = lengths[:2]
    if len(lengths) == 2:
        return 0.4 < first / second < 2.2
    # Three parts could also be 17, 7 and 7 beats, so a repeat is held to closer bounds.
    return 0.5 < first / second < 1.7 and 0.7 < second / lengths[2] < 1.4
