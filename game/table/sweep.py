"""What a hand meets, and what it pushes out, as it slides along the mat."""

from collections.abc import Iterable, Iterator

import msgspec

from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Point, Spot
from game.table.territory import WIDTH


def crossing(start: Point, end: Point, spot: Spot) -> float | None:
    """The share of the way at which a straight stroke first lies on a card square to the field."""
    enters, leaves = 0.0, 1.0
    for origin, target, middle, reach in (
        (start[0], end[0], spot.x, CARD_WIDTH / 2),
        (start[1], end[1], spot.y, CARD_HEIGHT / 2),
    ):
        step = target - origin
        if step == 0:
            if abs(origin - middle) > reach:
                return None
            continue
        near, far = (middle - reach - origin) / step, (middle + reach - origin) / step
        enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
        if enters > leaves:
            return None
    return enters


class Shove(msgspec.Struct, frozen=True):
    """A card under the hand, which carries it along its row into the cards ahead."""

    first: Spot
    gripped_x: float

    def pushed_out(
        self, start: Point, end: Point, spots: Iterable[Spot]
    ) -> Iterator[tuple[float, int]]:
        """(share of the way, card) for each card that this stroke pushes wholly off the field."""
        step = end[0] - start[0]
        if step == 0:
            return
        heading = 1 if step > 0 else -1
        row = (spot for spot in spots if spot.y == self.first.y)
        ahead = sorted(
            (s for s in row if heading * (s.x - self.first.x) > 0), key=lambda s: heading * s.x
        )
        previous, slack = self.first, 0.0
        for spot in ahead:
            slack += max(0.0, abs(spot.x - previous.x) - CARD_WIDTH)
            previous = spot
            to_leave = WIDTH / 2 + CARD_WIDTH / 2 - heading * spot.x
            share = (self.gripped_x + heading * (slack + to_leave) - start[0]) / step
            y = start[1] + (end[1] - start[1]) * share
            if 0 <= share <= 1 and abs(y - spot.y) <= CARD_HEIGHT / 2:
                yield share, spot.card
