"""Scattered play: cards in neat rows, or strewn at any angle."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Spot, extent

GAP = 9.0
_ASPECT = 1.7  # of the space that a wide window leaves for the table
_STREWN_CELL = 82.0
_SHUFFLES_A_CARD = 25


class Scatter:
    """Cards stay where they were dealt."""

    def __init__(self, spots: Iterable[Spot], at_least: tuple[float, float] = (0, 0)) -> None:
        self.spots = {spot.card: spot for spot in spots}
        width, height = extent(self.spots.values())
        self.size = max(width, at_least[0]), max(height, at_least[1])

    def remove(self, card: int) -> None:
        self.spots = {other: spot for other, spot in self.spots.items() if other != card}


def in_rows(
    cards: Sequence[int],
    across: float = CARD_WIDTH + GAP,
    down: float = CARD_HEIGHT + GAP,
    aspect: float = _ASPECT,
) -> list[Spot]:
    """The grid in which the cards come out largest."""
    rows = min(
        range(1, len(cards) + 1),
        key=lambda rows: max(math.ceil(len(cards) / rows) * across / aspect, rows * down),
    )
    columns = math.ceil(len(cards) / rows)
    spots = []
    for index, card in enumerate(cards):
        row, column = divmod(index, columns)
        in_row = min(columns, len(cards) - row * columns)
        spots.append(
            Spot(card, (column - (in_row - 1) / 2) * across, (row - (rows - 1) / 2) * down)
        )
    return spots


def strewn(cards: Sequence[int], chance: Random) -> list[Spot]:
    """Starts from a loose grid and jostles it, keeping only moves that overlap nothing."""
    spots = in_rows(cards, _STREWN_CELL, _STREWN_CELL - 4, aspect=1.9)
    width, height = extent(spots)
    for _ in range(_SHUFFLES_A_CARD):
        for index, spot in enumerate(spots):
            moved = Spot(
                spot.card,
                round(spot.x + chance.uniform(-9, 9), 1),
                round(spot.y + chance.uniform(-9, 9), 1),
                round(chance.uniform(0, 360) if chance.random() < 0.3 else spot.angle + 180) % 360,
            )
            inside = 2 * abs(moved.x) <= width - 40 and 2 * abs(moved.y) <= height - 55
            others = (other for other in spots if other is not spot)
            if inside and not any(moved.overlaps(other, gap=3) for other in others):
                spots[index] = moved
    return spots
