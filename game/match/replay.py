"""Judges a record afresh."""

import msgspec

from game.match.record import Reading, Record
from game.poems import ALL_POEMS
from game.poems.timeline import Timeline
from game.refusal import Refusal
from game.rules import Game, Verdict
from game.rules.referee import judge


class JudgedReading(msgspec.Struct, frozen=True):
    reading: Reading
    before: Game
    timeline: Timeline
    closes_ms: int
    verdict: Verdict


class Replay(msgspec.Struct, frozen=True):
    record: Record
    readings: tuple[JudgedReading, ...]
    game: Game  # as it stands at the end

    def summary(self) -> dict[str, object]:
        """What `karuta replay --json` prints."""
        verdicts = (judged.verdict for judged in self.readings)
        return {
            "readings": [
                {"poem": v.poem, "kimariji": v.kimariji, "taker": v.taker, "faults": list(v.faults)}
                for v in verdicts
            ],
            "cards": [sorted(cards) for cards in self.game.territories],
            "taken": list(self.game.taken),
            "finished": self.game.finished,
            "winners": list(self.game.winners),
        }


def replay(record: Record) -> Replay:
    """Refuses a record that breaks the rules, with the reading and the reason."""
    game = Game.start(record.variant, len(record.seats), record.cards, frozenset(record.range))
    readings = []
    for number, reading in enumerate(record.readings, start=1):
        try:
            judged, game = play_reading(record, reading, game)
            if game.sends:
                raise Refusal("rules.sends_missing", count=game.sends.count, seat=game.sends.sender)
        except Refusal as reason:
            raise Refusal("match.in_reading", number=number, reason=reason) from None
        readings.append(judged)
    return Replay(record, tuple(readings), game)


def play_reading(record: Record, reading: Reading, game: Game) -> tuple[JudgedReading, Game]:
    if reading.poem not in ALL_POEMS:
        raise Refusal("rules.no_such_poem", poem=reading.poem)
    closes_ms = record.closes_ms(reading, dead=game.territory_of(reading.poem) is None)
    verdict = judge(game, reading.poem, reading.touches, closes_ms)
    after = game.after(verdict)
    for card in reading.sends:
        after = after.send(card)
    return JudgedReading(reading, game, record.timeline(reading), closes_ms, verdict), after
