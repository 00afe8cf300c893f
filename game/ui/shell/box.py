"""Rectangles for layout, in units: a wide window is at least 1280 by 720 of them, at any size."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, other: "Box") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def middle(self, w: float, h: float | None = None) -> "Box":
        """The centred part that is at most this large."""
        return Box.around(self.centre, min(w, self.w), self.h if h is None else min(h, self.h))

    def fit(self, aspect: float) -> "Box":
        """The largest centred part that is `aspect` times as wide as it is high."""
        return self.middle(self.h * aspect, self.w / aspect)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The part cut off, and the rest. So for the other three sides."""
        return self._replace(h=h), Box(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - h, self.w, h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), Box(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - w, self.y, w, self.h), self._replace(w=self.w - w - gap)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal columns, or columns in these proportions."""
        return [Box(x, self.y, w, self.h) for x, w in _divided(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _divided(self.y, self.h, shares, gap)]

    def stack(self, count: int, h: float, gap: float = 0) -> list["Box"]:
        """Rows from the top, each this high unless they would not fit."""
        return self._replace(h=min(self.h, count * (h + gap) - gap)).rows(count, gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]


def _divided(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    parts = []
    for weight in weights:
        parts.append((start, weight * unit))
        start += weight * unit + gap
    return parts
