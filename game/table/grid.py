"""Classic one-on-one: two facing grids, in which a card keeps its place until it leaves."""

import math
from collections.abc import Iterable, Sequence

from game.table.scatter import GAP
from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Spot, extent

_BETWEEN = 30.0
_ACROSS = CARD_WIDTH + GAP
_DOWN = CARD_HEIGHT + GAP


class Grids:
    def __init__(self, territories: Sequence[Sequence[int]], spots: Iterable[Spot] = ()) -> None:
        """Deals the territories, or takes up `spots` where a match dealt so was left."""
        most = max(map(len, territories))
        self._rows = 1 if most <= 8 else 2 if most <= 26 else 3
        self._columns = math.ceil(most / self._rows)
        self.spots = {spot.card: spot for spot in spots}
        if not self.spots:
            for seat, cards in enumerate(territories):
                for card in cards:
                    self.receive(card, seat)
        dealt = self._columns * _ACROSS - GAP, 2 * (self._rows * _DOWN - GAP) + _BETWEEN
        self.size = max(dealt[0], extent(self.spots.values())[0]), dealt[1]

    def remove(self, card: int) -> None:
        self.spots = {other: spot for other, spot in self.spots.items() if other != card}

    def receive(self, card: int, seat: int) -> None:
        """Lays the card in the seat's first gap; a full grid grows at its sides."""
        filled = {spot.centre for spot in self.spots.values()}
        facing = 1 if seat == 0 else -1
        for column in self._columns_outward():
            for row in range(self._rows):
                x = facing * (column - (self._columns - 1) / 2) * _ACROSS
                y = facing * (_BETWEEN / 2 + CARD_HEIGHT / 2 + row * _DOWN)
                if (x, y) not in filled:
                    self.spots = self.spots | {card: Spot(card, x, y, 180.0 * seat)}
                    if not 0 <= column < self._columns:
                        self.size = max(self.size[0], 2 * abs(x) + CARD_WIDTH), self.size[1]
                    return

    def _columns_outward(self) -> list[int]:
        middle = (self._columns - 1) / 2
        return sorted(range(-50, self._columns + 50), key=lambda column: abs(column - middle))
