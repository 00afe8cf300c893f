"""What one reading came to."""

import msgspec

from game.rules.touch import Ruling, Touch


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
