"""A lost poem played again: the same table, the same reading, and the others' touches as made."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from game.coach.review import Moment
from game.rules import Touch
from game.rules.referee import judge
from game.table.hand import Aim, Hand

Result = Literal["taken", "held", "beaten", "wrong", "unfound"]


class Retried(msgspec.Struct, frozen=True):
    result: Result
    touch: Touch | None = None
    rival: Touch | None = None  # the first other hand on the card

    @property
    def won_back(self) -> bool:
        return self.result in ("taken", "held")


def held_still(moment: Moment) -> Retried:
    return Retried("held" if moment.judged.verdict.dead else "unfound")


def pressed(moment: Moment, press: Touch, delay_ms: int = 0) -> Retried:
    """The press is slowed as it would have been in the match: by a handicap, and by the arm."""
    judged, seat = moment.judged, press.seat
    touch = replace(press, ms=press.ms + delay_ms)
    spots = {spot.card: spot for spot in moment.spots}
    if judged.before.variant.rules == "competition" and press.card is not None:
        (contact,) = Hand(seat, spots).follow(Aim(touch.ms, *spots[press.card].centre, "press"))
        touch = replace(touch, ms=contact.ms)
    if touch.card != moment.poem:
        return Retried("wrong", touch)
    others = [ruling.touch for ruling in moment.rulings if ruling.touch.seat != seat]
    game = replace(judged.before, sitting_out=judged.before.sitting_out - {seat})
    verdict = judge(game, moment.poem, [*others, touch], judged.closes_ms)
    if verdict.taker == seat:
        return Retried("taken", touch, verdict.runner_up)
    return Retried("beaten", touch, verdict.take) if verdict.take else Retried("unfound")
