"""A match poem by poem: how the table stood, what decided the poem, and what each seat lost."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import msgspec
from msgspec.structs import replace

from game.coach.causes import Cause, causes
from game.coach.review_positions import recorded_positions, usual_positions
from game.match.open_poem import MAX_AIMS
from game.match.record import Record
from game.match.replay import JudgedReading, Replay
from game.poems.kimariji import kimariji
from game.rules import Game, Ruling
from game.table.field import FIELD_SIZE
from game.table.hand import Aim, Hand
from game.table.spot import Spot, extent

_LATEST_KANA_MS = 600_000  # as late as a record may close a poem
_LINGER_MS = 500
_IN_THE_RACE_MS = 1500  # a hand later than this after the take is not waited for


class Shortening(msgspec.Struct, frozen=True):
    kimariji: str
    after: int | None  # the poem whose reading did it; None if it was this short at the deal


class Moment(msgspec.Struct, frozen=True, dict=True):
    """One reading, with nothing in it that cannot be shown."""

    judged: JudgedReading
    spots: tuple[Spot, ...]
    aims: tuple[tuple[Aim, ...], ...]  # by seat; Competition only
    shortenings: tuple[Shortening, ...]
    causes: tuple[tuple[Cause, ...], ...]  # by seat

    @property
    def poem(self) -> int:
        return self.judged.verdict.poem

    @property
    def decided_ms(self) -> int:
        return self.judged.timeline.decided_ms(self.judged.verdict.kimariji)

    @cached_property
    def rulings(self) -> list[Ruling]:
        """Every touch made while the poem was open."""
        return [r for r in self.judged.verdict.rulings if 0 <= r.touch.ms < self.judged.closes_ms]

    @cached_property
    def ends_ms(self) -> int:
        """When there is nothing more to see."""
        verdict = self.judged.verdict
        if verdict.take is None and not verdict.dead:
            return max(self.judged.closes_ms, self.decided_ms + _LINGER_MS)
        last_ms = max((ruling.touch.ms for ruling in self.rulings), default=0)
        if verdict.take:
            last_ms = min(last_ms, verdict.take.ms + _IN_THE_RACE_MS)
        return max(self.decided_ms + _LINGER_MS, last_ms) + _LINGER_MS

    def rulings_by(self, ms: float) -> list[Ruling]:
        """The touches made by then. At the end, the stragglers too."""
        return [r for r in self.rulings if r.touch.ms <= ms or ms >= self.ends_ms]

    def hands(self) -> list[Hand]:
        hands = [Hand(seat, {s.card: s for s in self.spots}) for seat in range(len(self.aims))]
        for hand, aims in zip(hands, self.aims, strict=True):
            for aim in aims:
                hand.follow(aim)
        return hands


class Review:
    def __init__(self, match: Replay) -> None:
        self.match, record = match, match.record
        recorded = recorded_positions(match)
        positions = recorded or usual_positions(match)
        self.moments = tuple(
            Moment(
                judged,
                positions[index],
                _sensible_aims(judged) if recorded and record.rules == "competition" else (),
                tuple(_shortenings(match.readings[: index + 1])),
                tuple(causes(judged, i, seat.delay_ms) for i, seat in enumerate(record.seats)),
            )
            for index, judged in enumerate(_sensibly_timed(record, j) for j in match.readings)
        )
        every_spot = {spot for spots in positions for spot in spots}
        self.size = FIELD_SIZE if record.rules == "competition" else extent(every_spot)

    def lost(self, seat: int) -> list[int]:
        """The readings in which the seat lost the card or faulted."""
        return [index for index, moment in enumerate(self.moments) if moment.causes[seat]]

    def leads(self, seat: int) -> list[int]:
        """By how many cards the seat led at the deal, and then after each reading."""
        games = [*(judged.before for judged in self.match.readings), self.match.game]
        return [_lead(game, seat) for game in games]


def _lead(game: Game, seat: int) -> int:
    if game.variant.format == "one-on-one":
        return len(game.territories[1 - seat]) - len(game.territories[seat])
    others = (count for other, count in enumerate(game.taken) if other != seat)
    return game.taken[seat] - max(others, default=0)


def _shortenings(so_far: Sequence[JudgedReading]) -> Iterator[Shortening]:
    number = so_far[-1].verdict.poem
    known, last_read = kimariji(number), None
    for judged in so_far:
        if (now := kimariji(number, judged.before.candidates)) != known:
            yield Shortening(now, last_read)
        known, last_read = now, judged.verdict.poem


def _sensibly_timed(record: Record, judged: JudgedReading) -> JudgedReading:
    onsets = judged.timeline.onsets
    if onsets[0] == 0 and onsets[-1] <= _LATEST_KANA_MS:
        return judged
    return replace(judged, timeline=record.timeline(replace(judged.reading, onsets=())))


def _sensible_aims(judged: JudgedReading) -> tuple[tuple[Aim, ...], ...]:
    width, height = FIELD_SIZE
    return tuple(
        tuple(
            aim
            for aim in aims[:MAX_AIMS]
            if 0 <= aim.ms <= judged.closes_ms and abs(aim.x) <= width and abs(aim.y) <= height
        )
        for aims in judged.reading.aims[:2]
    )
