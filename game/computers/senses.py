"""All that a computer is given: the table, and the kana as they are read. Never the poem."""

from collections.abc import Iterator, Mapping

import msgspec

from game.poems.timeline import Timeline
from game.rules import Game
from game.table.spot import Spot


class Move(msgspec.Struct, frozen=True):
    """The last time that a card was sent or moved."""

    before_reading: int
    was_at: Spot


class Sight(msgspec.Struct, frozen=True):
    game: Game
    spots: Mapping[int, Spot]
    moves: Mapping[int, Move]
    reading: int  # counted from 0


class Heard(msgspec.Struct, frozen=True):
    half: int
    kana: str  # of that half, so far
    ms: int  # the onset of the last of them


class Ear:
    """Gives out a reading a beat at a time, and knows how far its listener has listened."""

    def __init__(self, timeline: Timeline) -> None:
        self.heard_ms = 0
        self._beats = self._listen(timeline)

    def __iter__(self) -> Iterator[Heard]:
        return self._beats

    def _listen(self, timeline: Timeline) -> Iterator[Heard]:
        for verse in (timeline.first, timeline.second):
            kana = ""
            for beat, self.heard_ms in verse.beats():
                kana += beat
                yield Heard(verse.half, kana, self.heard_ms)
