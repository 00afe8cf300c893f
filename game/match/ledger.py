"""The game so far, and the record of how it came about."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.match.recital import Recital
from game.match.record import RECORD_VERSION, Reading, Record
from game.match.setup import Deal, Setup
from game.poems.timeline import KANA_MS
from game.rules import Game, Verdict
from game.table.spot import Spot


class Ledger:
    def __init__(self, setup: Setup, deal: Deal, date: str | None) -> None:
        self.game = Game.start(setup.variant, len(setup.seats), deal.cards, setup.poems)
        self.readings: list[Reading] = []
        self.faults = self.streaks = (0,) * len(setup.seats)
        self._heading = Record(
            version=RECORD_VERSION,
            rules=setup.rules,
            format=setup.format,
            seats=setup.seats,
            kana_ms=KANA_MS[setup.speed],
            dead_cards=setup.variant.dead_cards,
            cards=deal.cards,
            readings=(),
            range=setup.poems,
            date=date,
            setup=setup,
        )

    def enter(self, reading: Reading, verdict: Verdict) -> None:
        self.readings.append(reading)
        self.game = self.game.after(verdict)
        self.faults = tuple(map(sum, zip(self.faults, verdict.faults, strict=True)))
        self.streaks = tuple(
            0
            if verdict.faults[seat]
            else streak
            if verdict.dead
            else (streak + 1) * (verdict.taker == seat)
            for seat, streak in enumerate(self.streaks)
        )

    def written(
        self,
        recital: Recital,
        verdict: Verdict,
        moved: Sequence[int],
        controllers: tuple[str | None, ...],
    ) -> Reading:
        poem, voiced = recital.poem, self._voiced(recital)
        usual = tuple(seat.computer for seat in self._heading.seats)
        return Reading(
            poem=poem.number,
            touches=tuple(ruling.touch for ruling in verdict.rulings),
            closes_ms=poem.closes_ms if voiced else None,
            positions=tuple(poem.spots.values()),
            onsets=poem.timeline.onsets if voiced else (),
            aims=() if poem.game.variant.one_press else poem.aims,
            moved=tuple(moved),
            passes=tuple(poem.passes),
            paused=recital.paused,
            controllers=() if controllers == usual else controllers,
        )

    def add_late_touches(self, verdict: Verdict) -> None:
        touches = tuple(ruling.touch for ruling in verdict.rulings)
        self.readings[-1] = replace(self.readings[-1], touches=touches)

    def send(self, card: int) -> None:
        self.game = self.game.send(card)
        self.readings[-1] = replace(self.readings[-1], sends=(*self.readings[-1].sends, card))

    def record(self, positions: tuple[Spot, ...]) -> Record:
        readings = tuple(self.readings)
        if self.game.sends:
            return replace(
                self._heading, readings=readings[:-1], unsettled=readings[-1], positions=positions
            )
        return replace(self._heading, readings=readings, positions=positions)

    def _voiced(self, recital: Recital) -> bool:
        return recital.poem.timeline != self._heading.timeline(Reading(recital.poem.number))
