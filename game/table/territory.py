"""One side's three rows, as clusters packed inward from the left and right edges."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Annotated

import msgspec

from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Spot

WIDTH = 870.0
ROWS = 3
ROW_GAP = 10.0
BETWEEN_TERRITORIES = 30.0
ROW_HOLDS = 16
DEPTH = ROWS * CARD_HEIGHT + (ROWS - 1) * ROW_GAP
_PITCH = CARD_WIDTH + 2

# Left and right of the top, middle and bottom rows, as their owner sees them.
CLUSTERS = 2 * ROWS


class Place(msgspec.Struct, frozen=True):
    cluster: Annotated[int, msgspec.Meta(ge=0, lt=CLUSTERS)]  # 2 * row, plus 1 on the right
    index: Annotated[int, msgspec.Meta(ge=0)]  # from the edge inward


class Territory(msgspec.Struct, frozen=True):
    clusters: tuple[tuple[int, ...], ...] = ((),) * CLUSTERS

    def __iter__(self) -> Iterator[int]:
        return (card for cluster in self.clusters for card in cluster)

    def place_of(self, card: int) -> Place:
        cluster = next(i for i, cards in enumerate(self.clusters) if card in cards)
        return Place(cluster, self.clusters[cluster].index(card))

    def row_count(self, row: int) -> int:
        return len(self.clusters[2 * row]) + len(self.clusters[2 * row + 1])

    def has_room(self, row: int) -> bool:
        """A row takes a seventeenth card only when every row is full."""
        counts = [self.row_count(each) for each in range(ROWS)]
        return counts[row] < ROW_HOLDS or min(counts) >= ROW_HOLDS

    @property
    def overfull(self) -> bool:
        counts = [self.row_count(row) for row in range(ROWS)]
        return max(counts) > ROW_HOLDS > min(counts)

    def without(self, card: int) -> "Territory":
        return Territory(
            tuple(
                tuple(other for other in cards if other != card) if card in cards else cards
                for cards in self.clusters
            )
        )

    def with_card(self, card: int, place: Place) -> "Territory":
        clusters = list(self.without(card).clusters)
        cards = clusters[place.cluster]
        clusters[place.cluster] = (*cards[: place.index], card, *cards[place.index :])
        return Territory(tuple(clusters))

    def spots(self, seat: int) -> Iterator[Spot]:
        for row in range(ROWS):
            yield from _row_spots(self.clusters[2 * row], self.clusters[2 * row + 1], row, seat)

    def place_near(self, x: float, y: float, seat: int) -> Place:
        """Where a card dropped at this point of the table would go."""
        x, y = (x, y) if seat == 0 else (-x, -y)
        row = min(range(ROWS), key=lambda row: abs(row_y(row) - y))
        left, right = self.clusters[2 * row : 2 * row + 2]
        pitch = _pitch(len(left) + len(right))
        gap_middle = (len(left) - len(right)) * pitch / 2
        on_right = x > gap_middle
        from_edge = WIDTH / 2 - (x if on_right else -x)
        index = min(max(0, int(from_edge // pitch)), len(right if on_right else left))
        return Place(2 * row + on_right, index)

    def place_beside(self, card: int, across: int, down: int) -> Place:
        """One step from the card's place, as its owner sees it. A step inward crosses the gap."""
        place = self.place_of(card)
        row, side = divmod(place.cluster, 2)
        if down:
            return Place(2 * min(max(row + down, 0), ROWS - 1) + side, place.index)
        index = place.index + (-across if side else across)
        if index < len(self.clusters[place.cluster]):
            return Place(place.cluster, max(index, 0))
        return Place(place.cluster ^ 1, len(self.clusters[place.cluster ^ 1]))

    @classmethod
    def lying_at(cls, spots: Iterable[Spot], seat: int) -> "Territory":
        """The seat's territory, read back from the positions of the whole field."""
        facing = 1 if seat == 0 else -1
        spots = sorted(spots, key=lambda spot: facing * spot.x)
        clusters = []
        for row in range(ROWS):
            lying = [spot for spot in spots if abs(facing * spot.y - row_y(row)) < 1]
            pitch = _pitch(len(lying))
            left = sum(abs(facing * s.x - _from_left(i, pitch)) < 1 for i, s in enumerate(lying))
            left = left if len(lying) <= ROW_HOLDS else len(lying) // 2
            cards = [spot.card for spot in lying]
            clusters += [tuple(cards[:left]), tuple(reversed(cards[left:]))]
        return cls(tuple(clusters))


def row_y(row: int) -> float:
    """The middle of one of seat 0's rows."""
    return BETWEEN_TERRITORIES / 2 + CARD_HEIGHT / 2 + row * (CARD_HEIGHT + ROW_GAP)


def _pitch(count: int) -> float:
    return _PITCH if count <= ROW_HOLDS else (WIDTH - CARD_WIDTH) / (count - 1)


def _from_left(index: int, pitch: float) -> float:
    return round(-WIDTH / 2 + CARD_WIDTH / 2 + index * pitch, 1)


@lru_cache(maxsize=64)
def _row_spots(left: tuple[int, ...], right: tuple[int, ...], row: int, seat: int) -> list[Spot]:
    """From the owner's right, so that squeezing hides a card's last column, not its first."""
    facing = 1 if seat == 0 else -1
    pitch = _pitch(len(left) + len(right))
    xs = [(card, _from_left(index, pitch)) for index, card in enumerate(left)]
    xs += reversed([(card, -_from_left(index, pitch)) for index, card in enumerate(right)])
    y = facing * row_y(row)
    return [Spot(card, facing * x, y, 180.0 * seat) for card, x in reversed(xs)]
