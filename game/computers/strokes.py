"""Intents into the path of a hand, as club players move it."""

from collections.abc import Iterator, Sequence
from random import Random

from game.computers.intent import Intent
from game.table.hand import Aim, resting_point
from game.table.spot import CARD_WIDTH, Spot
from game.table.territory import WIDTH

# A reaction ends at the touch, so the hand sets off this much sooner: its way to an average card.
USUAL_TRAVEL_MS = 105
_LEAN = 0.5  # of the way to the card
_FOLLOW_THROUGH_X = WIDTH / 2 + CARD_WIDTH / 2


def stroke(intent: Intent, seat: int, sweeps: float, chance: Random) -> Iterator[Aim]:
    ms = intent.heard_ms + max(intent.takes_ms - USUAL_TRAVEL_MS, intent.takes_ms // 3)
    rest_x, rest_y = resting_point(seat)
    if intent.deed == "withdraw":
        yield Aim(ms, rest_x, rest_y, "lift")
    elif intent.deed == "guard":
        yield Aim(ms, *intent.spots[0].centre, "guard")
    elif intent.deed == "lean":
        x, y = intent.spots[0].centre
        yield Aim(ms, rest_x + (x - rest_x) * _LEAN, rest_y + (y - rest_y) * _LEAN, "lift")
    elif chance.random() < sweeps:
        for spot in _innermost(intent.spots):
            yield Aim(ms, *spot.centre, "press")
            yield Aim(ms, _FOLLOW_THROUGH_X * (1 if spot.x > 0 else -1), spot.y, "drag")
    else:
        for spot in intent.spots:
            yield Aim(ms, *spot.centre, "press")


def _innermost(spots: Sequence[Spot]) -> list[Spot]:
    """One sweep outward takes every card of its half row, so it starts at the innermost."""
    starts: dict[tuple[float, bool], Spot] = {}
    for spot in spots:
        half_row = spot.y, spot.x > 0
        if half_row not in starts or abs(spot.x) < abs(starts[half_row].x):
            starts[half_row] = spot
    return list(starts.values())
