"""When each kana of a reading falls. Times are whole milliseconds from the poem's first kana."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, Protocol

import msgspec

from game.poems.poem import OPENING_POEM, poem

Speed = Literal["slow", "normal", "club", "fast"]
KANA_MS: dict[Speed, int] = {"slow": 400, "normal": 250, "club": 200, "fast": 170}

LEAD_IN_MS = 1500
SILENCE_MS = 1000  # between the halves, and before a poem in club order
HELD_MS = 3000  # the last sound of a club lead-in


class Half(msgspec.Struct, frozen=True):
    """How a reader reads half a poem, timed from that half's own first kana."""

    onsets: tuple[int, ...]
    ends_ms: int


class Reader(Protocol):
    def half(self, number: int, half: int) -> Half: ...


class SteadyReader(msgspec.Struct, frozen=True):
    """The silent reader: a kana on every beat."""

    kana_ms: int

    def half(self, number: int, half: int) -> Half:
        return _steady_half(len(poem(number).beats(half)), self.kana_ms)


@cache
def _steady_half(beats: int, kana_ms: int) -> Half:
    return Half(tuple(range(0, beats * kana_ms, kana_ms)), beats * kana_ms)


class Verse(msgspec.Struct, frozen=True):
    """Half a poem at its place in a reading. A lead-in's verses have negative times."""

    poem: int
    half: int
    starts_ms: int
    timing: Half

    @property
    def ends_ms(self) -> int:
        return self.starts_ms + self.timing.ends_ms

    def beats(self) -> Iterator[tuple[str, int]]:
        """Each beat with its onset."""
        for beat, onset in zip(poem(self.poem).beats(self.half), self.timing.onsets, strict=False):
            yield beat, self.starts_ms + onset


class Timeline(msgspec.Struct, frozen=True):
    first: Verse
    second: Verse

    def beats(self) -> Iterator[tuple[str, int]]:
        yield from self.first.beats()
        yield from self.second.beats()

    @property
    def onsets(self) -> tuple[int, ...]:
        return tuple(onset for _, onset in self.beats())

    def decided_ms(self, kimariji: str) -> int:
        """The onset of the deciding kana."""
        return self.first.timing.onsets[len(kimariji) - 1]


def timeline(reader: Reader, number: int) -> Timeline:
    first = Verse(number, 1, 0, reader.half(number, 1))
    return Timeline(first, Verse(number, 2, first.ends_ms + SILENCE_MS, reader.half(number, 2)))


def club_lead_in(reader: Reader, previous: int) -> tuple[Verse, ...]:
    """What is read before a poem in club order: the last poem's second half, or the opening poem.

    The verses end one second of silence before the first kana.
    """
    timing = reader.half(previous, 2)
    lasts = max(timing.ends_ms, timing.onsets[-1] + HELD_MS)
    verses = [Verse(previous, 2, -SILENCE_MS - lasts, timing)]
    if previous == OPENING_POEM:
        for half in (2, 1):
            timing = reader.half(previous, half)
            starts = verses[0].starts_ms - SILENCE_MS - timing.ends_ms
            verses.insert(0, Verse(previous, half, starts, timing))
    return tuple(verses)
