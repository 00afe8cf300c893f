"""The timing of the synthesised reader. It needs no sound device, so a server can use it."""

from functools import cache

import msgspec

from game.assets import asset
from game.poems.timeline import Half, Speed

_Timing = tuple[tuple[int, ...], int]


class OnsetTable(msgspec.Struct, frozen=True):
    lead_ms: int  # the silence before the first kana of every clip
    speeds: dict[Speed, dict[int, tuple[_Timing, _Timing]]]


@cache
def onset_table() -> OnsetTable:
    path = asset("sounds", "voice", "onsets.json")
    return msgspec.json.decode(path.read_bytes(), type=OnsetTable)


class BuiltInReader(msgspec.Struct, frozen=True):
    speed: Speed

    def half(self, number: int, half: int) -> Half:
        return Half(*onset_table().speeds[self.speed][number][half - 1])
