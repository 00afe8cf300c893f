"""What one reading came to."""

from typing import Literal

import msgspec

from game.rules.touch import Ruling, Touch

FaultCase = Literal["single", "kara-dabu", "semi-dabu", "dabu", "torizon", "tomo-ote"]


class Verdict(msgspec.Struct, frozen=True):
    poem: int
    kimariji: str
    territory: int | None  # where the live card lay; None for a dead poem
    take: Touch | None
    faults: tuple[int, ...]
    rulings: tuple[Ruling, ...]  # in order of time

    @property
    def dead(self) -> bool:
        return self.territory is None

    @property
    def taker(self) -> int | None:
        return self.take.seat if self.take else None

    @property
    def runner_up(self) -> Touch | None:
        """The first hand on the live card after the taker's."""
        return next((r.touch for r in self.rulings if r.outcome == "beaten"), None)

    @property
    def margin_ms(self) -> int | None:
        runner_up = self.runner_up
        return runner_up.ms - self.take.ms if runner_up and self.take else None

    def fault_case(self, seat: int) -> FaultCase | None:
        """What clubs call the seat's fault in one-on-one play."""
        if not self.faults[seat]:
            return None
        if all(self.faults) and self.faults[0] == self.faults[1]:
            return "tomo-ote"
        if self.dead:
            return "kara-dabu" if self.faults[seat] > 1 else "single"
        if self.taker == seat:
            return "torizon"
        return "dabu" if self.take and self.territory == seat else "semi-dabu"
