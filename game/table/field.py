"""The competition field: two facing territories, at true scale."""

from collections.abc import Sequence

from game.table.spot import Spot
from game.table.territory import BETWEEN_TERRITORIES, DEPTH, WIDTH, Place, Territory

FIELD_SIZE = WIDTH, 2 * DEPTH + BETWEEN_TERRITORIES


class Field:
    size = FIELD_SIZE

    def __init__(self, territories: Sequence[Territory]) -> None:
        self.territories = tuple(territories)
        self._spots: dict[int, Spot] | None = None

    @property
    def spots(self) -> dict[int, Spot]:
        if self._spots is None:
            self._spots = {
                spot.card: spot
                for seat, territory in enumerate(self.territories)
                for spot in territory.spots(seat)
            }
        return self._spots

    def remove(self, card: int) -> None:
        """Its cluster closes up toward the edge, as players close it."""
        seat = int(self.spots[card].y < 0)
        self.arrange(seat, self.territories[seat].without(card))

    def put(self, card: int, seat: int, place: Place) -> None:
        self.arrange(seat, self.territories[seat].with_card(card, place))

    def arrange(self, seat: int, territory: Territory) -> None:
        other = self.territories[1 - seat]
        self.territories = (territory, other) if seat == 0 else (other, territory)
        self._spots = None
