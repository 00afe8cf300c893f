"""Where the cards lay at each reading. A record may leave that out, or hold nonsense."""

import math
from collections.abc import Sequence
from itertools import combinations

from game.match.replay import JudgedReading, Replay
from game.match.setup import Deal, Setup
from game.match.tabletop import Tabletop
from game.table.field import FIELD_SIZE
from game.table.home_layout import beginners_layout
from game.table.spot import Spot
from game.table.territory import Territory

_FARTHEST_MM = 2000  # from the middle; the widest table that a match lays is about half of this
_CLOSEST_MM = 15  # between two cards' middles; the most squeezed row leaves 25


def recorded_positions(match: Replay) -> list[tuple[Spot, ...]] | None:
    """All or none, since cards would jump about between recorded and invented places."""
    if all(map(_sensible, match.readings)):
        return [judged.reading.positions for judged in match.readings]
    return None


def usual_positions(match: Replay) -> list[tuple[Spot, ...]]:
    """As a match would have laid the cards out, and kept them."""
    record = match.record
    setup = Setup(seats=record.seats, seed=0, rules=record.rules, format=record.format)
    table = Tabletop(setup, Deal(record.cards, ()), [beginners_layout()] * len(record.cards))
    positions = []
    for judged in match.readings:
        positions.append(tuple(table.spots.values()))
        table.remove(judged.verdict.poem)
        for card in judged.reading.sends:
            table.send(card, receiver=int(card in judged.before.territories[0]))
    return positions


def _sensible(judged: JudgedReading) -> bool:
    spots, game = judged.reading.positions, judged.before
    if sorted(spot.card for spot in spots) != sorted(game.on_table):
        return False
    if not all(
        abs(spot.x) <= _FARTHEST_MM and abs(spot.y) <= _FARTHEST_MM and abs(spot.angle) <= 360
        for spot in spots
    ):
        return False
    if any(math.dist(a, b) < _CLOSEST_MM for a, b in combinations([s.centre for s in spots], 2)):
        return False
    if game.variant.rules == "competition":
        return _in_rows_of_the_field(spots, game.territories)
    return game.variant.format == "scattered" or all(
        (spot.y < 0) == (spot.card in game.territories[1]) for spot in spots
    )


def _in_rows_of_the_field(spots: Sequence[Spot], territories: Sequence[frozenset[int]]) -> bool:
    return all(2 * abs(spot.x) <= FIELD_SIZE[0] for spot in spots) and all(
        set(Territory.lying_at(spots, seat)) == cards for seat, cards in enumerate(territories)
    )
