"""Each seat's figures for a match."""

import msgspec

from game.match.replay import Replay
from game.poems.typed import format_poem_list


class Tally(msgspec.Struct, frozen=True):
    taken: int
    faults: int
    average_ms: int | None  # over the cards taken, leaving out paused poems

    @property
    def rank(self) -> tuple[int, int, float]:
        """Greater is better: cards taken, then fewest faults, then average time."""
        return self.taken, -self.faults, -(self.average_ms or float("inf"))


def tally(match: Replay, seat: int) -> Tally:
    times = [
        take.ms
        for judged in match.readings
        if (take := judged.verdict.take) and take.seat == seat and not judged.reading.paused
    ]
    faults = sum(judged.verdict.faults[seat] for judged in match.readings)
    return Tally(match.game.taken[seat], faults, round(sum(times) / len(times)) if times else None)


def solo_score(match: Replay) -> tuple[str, Tally] | None:
    """The set-up that a best is kept under, and the score; None if the match can set no best."""
    record, seat = match.record, match.record.seats[0]
    if len(record.seats) > 1 or seat.computer or seat.hints != "off" or not match.game.finished:
        return None
    score = tally(match, 0)
    paused = sum(j.reading.paused and j.verdict.take is not None for j in match.readings)
    key = f"{len(record.cards[0])} cards, {record.kana_ms} ms, {format_poem_list(record.range)}"
    return key, Tally(score.taken - paused, score.faults, score.average_ms)
