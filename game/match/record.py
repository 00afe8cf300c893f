"""The match record: what happened, never what was concluded. See docs/records.md."""

import json
from itertools import pairwise
from typing import Annotated

import msgspec

from game.match.setup import Seat, Setup
from game.poems import ALL_POEMS, poem
from game.poems.timeline import SILENCE_MS, Half, SteadyReader, Timeline, Verse, timeline
from game.refusal import Refusal
from game.rules import Format, Rules, Touch, Variant
from game.table.hand import Aim
from game.table.spot import Spot

RECORD_VERSION = 1
MAX_RECORD_BYTES = 8_000_000


class Reading(msgspec.Struct, frozen=True, omit_defaults=True):
    poem: int
    touches: Annotated[tuple[Touch, ...], msgspec.Meta(max_length=5000)] = ()
    sends: tuple[int, ...] = ()
    closes_ms: Annotated[int, msgspec.Meta(gt=0, le=600_000)] | None = None
    positions: tuple[Spot, ...] = ()
    onsets: tuple[int, ...] = ()  # of every beat, when a voice set them
    aims: tuple[tuple[Aim, ...], ...] = ()  # by seat
    moved: tuple[int, ...] = ()  # by their owners, since the reading before
    passes: tuple[int, ...] = ()
    paused: bool = False
    controllers: tuple[str | None, ...] = ()  # by seat, when a computer stood in for a person


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    version: int
    rules: Rules
    format: Format
    seats: tuple[Seat, ...]
    kana_ms: Annotated[int, msgspec.Meta(gt=0, le=10_000)]
    dead_cards: bool
    cards: tuple[tuple[int, ...], ...]
    readings: tuple[Reading, ...]
    range: tuple[int, ...] = ALL_POEMS
    date: str | None = None  # ISO 8601
    setup: Setup | None = None
    positions: tuple[Spot, ...] = ()  # as the table stands now
    unsettled: Reading | None = None  # judged, but its sends are not all chosen
    interrupted: bool = False  # it was left once the next poem had begun

    @property
    def variant(self) -> Variant:
        return Variant(self.rules, self.format, self.dead_cards)

    def timeline(self, reading: Reading) -> Timeline:
        """When the reading's kana fell: as written down, or else on the steady beat."""
        number, onsets = reading.poem, reading.onsets
        split = len(poem(number).beats(1))
        complete = len(onsets) == split + len(poem(number).beats(2))
        if not complete or any(later < earlier for earlier, later in pairwise(onsets)):
            return timeline(SteadyReader(self.kana_ms), number)
        second = tuple(onset - onsets[split] for onset in onsets[split:])
        return Timeline(
            Verse(number, 1, 0, Half(onsets[:split], onsets[split] - SILENCE_MS)),
            Verse(number, 2, onsets[split], Half(second, second[-1] + self.kana_ms)),
        )

    def closes_ms(self, reading: Reading, dead: bool) -> int:
        steady = timeline(SteadyReader(self.kana_ms), reading.poem)
        return reading.closes_ms or self.variant.closes_ms(steady, dead)

    def played_by_person(self, seat: int, reading: Reading) -> bool:
        if seat < len(reading.controllers):
            return reading.controllers[seat] is None
        return self.seats[seat].computer is None


class _Versioned(msgspec.Struct):
    version: int


def encode_record(record: Record) -> bytes:
    return msgspec.json.encode(record)


def decode_record(data: bytes) -> Record:
    """Checks the form alone; `replay` checks the rules."""
    if len(data) > MAX_RECORD_BYTES:
        raise Refusal("match.record_too_large", megabytes=MAX_RECORD_BYTES // 1_000_000)
    try:
        text = data.decode(json.detect_encoding(data))
        version = msgspec.json.decode(text, type=_Versioned, strict=False).version
        if version != RECORD_VERSION:
            code = "record_newer" if version > RECORD_VERSION else "record_version"
            raise Refusal(f"match.{code}", version=version)
        return msgspec.json.decode(text, type=Record, strict=False)
    except UnicodeError:
        raise Refusal("match.record_not_text") from None
    except RecursionError:
        raise Refusal("match.record_too_deep") from None
    except msgspec.DecodeError as error:
        raise Refusal("match.record_malformed", reason=str(error)[:200]) from None
