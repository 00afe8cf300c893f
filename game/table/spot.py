"""Where one card lies."""

import math
import sys
from collections.abc import Iterable
from typing import Annotated

import msgspec

CARD_WIDTH = 52.0
CARD_HEIGHT = 73.0

Point = tuple[float, float]
# A file can say "nan", which no geometry survives and which JSON cannot write back.
Finite = Annotated[float, msgspec.Meta(ge=-sys.float_info.max, le=sys.float_info.max)]


class Spot(msgspec.Struct, frozen=True, array_like=True):
    card: int
    x: Finite
    y: Finite
    angle: Finite = 0.0  # degrees clockwise; 0 faces seat 0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def corners(self, margin: float = 0.0) -> tuple[Point, ...]:
        """Clockwise from the top left of the card's face."""
        across, down = CARD_WIDTH / 2 + margin, CARD_HEIGHT / 2 + margin
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return tuple(
            (self.x + dx * cos - dy * sin, self.y + dx * sin + dy * cos)
            for dx, dy in ((-across, -down), (across, -down), (across, down), (-across, down))
        )

    def covers(self, point: Point, margin: float = 0.0) -> bool:
        dx, dy = point[0] - self.x, point[1] - self.y
        cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
        return (
            abs(dx * cos + dy * sin) <= CARD_WIDTH / 2 + margin
            and abs(dy * cos - dx * sin) <= CARD_HEIGHT / 2 + margin
        )

    def overlaps(self, other: "Spot", gap: float = 0.0) -> bool:
        if math.dist(self.centre, other.centre) > math.hypot(CARD_WIDTH + gap, CARD_HEIGHT + gap):
            return False
        mine, theirs = self.corners(gap / 2), other.corners(gap / 2)
        for angle in (self.angle, self.angle + 90, other.angle, other.angle + 90):
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            ours = [x * cos + y * sin for x, y in mine]
            others = [x * cos + y * sin for x, y in theirs]
            if max(ours) <= min(others) or max(others) <= min(ours):
                return False
        return True


def card_at(spots: Iterable[Spot], point: Point) -> int | None:
    """The card under the point. Where squeezed cards overlap, the later one lies on top."""
    found = None
    for spot in spots:
        if spot.covers(point):
            found = spot.card
    return found


def extent(spots: Iterable[Spot]) -> tuple[float, float]:
    """The width and height of the centred rectangle that holds every card."""
    corners = [corner for spot in spots for corner in spot.corners()] or [(0.0, 0.0)]
    return 2 * max(abs(x) for x, _ in corners), 2 * max(abs(y) for _, y in corners)
