"""The one invertible mapping between the table's millimetres and the screen's layout units."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from game.table.spot import CARD_HEIGHT
from game.ui.shell.box import Box, Point

ANGLED_TILT = 36.0
ZOOMS = 0.7, 3.0
MARGIN_MM = 10.0
_EYE_DISTANCE = 1.7  # times the table's diagonal
_TALLEST_CARD = 210.0


@dataclass(frozen=True)
class Camera:
    """Turns the table by `yaw`, tips it away by `tilt`, and fits it in the box: a homography."""

    box: Box
    size: tuple[float, float]
    tilt: float = 0.0
    yaw: float = 0.0
    zoom: float = 1.0
    pan: Point = (0.0, 0.0)

    def to_screen(self, point: Point) -> Point:
        return self.from_turned(self.turned(point))

    def to_table(self, point: Point) -> Point:
        u, v = self.to_turned(point)
        cos, sin = self._yaw
        return u * cos + v * sin, v * cos - u * sin

    def turned(self, point: Point) -> Point:
        """Into the plane of the table after its turn, where a row of pixels is a straight line."""
        cos, sin = self._yaw
        return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos

    def from_turned(self, point: Point) -> Point:
        x, y = self._tipped(point)
        scale, (left, top) = self._fit
        return left + x * scale, top + y * scale

    def to_turned(self, point: Point) -> Point:
        scale, (left, top) = self._fit
        x, y = (point[0] - left) / scale, (point[1] - top) / scale
        squash, lean = self._tilt
        v = y / max(squash + y * lean, 0.2)  # beyond the horizon there is only more mat
        return x * (1 - v * lean), v

    def scale_at(self, point: Point) -> float:
        """Units across to a millimetre, at a point of the table."""
        return self._fit[0] / self._depth(self.turned(point)[1])

    def zoomed(self, factor: float, about: Point) -> "Camera":
        """The point of the table under `about` stays there. At the whole table, it is centred."""
        zoom = min(max(self.zoom * factor, ZOOMS[0]), ZOOMS[1])
        grown, (x, y) = zoom / self.zoom, self.box.centre
        reach = max(0.0, zoom - 1) / 2
        pan = [
            min(max((was - offset) * grown + offset, -side * reach), side * reach)
            for was, offset, side in zip(
                self.pan, (about[0] - x, about[1] - y), self.box[2:], strict=True
            )
        ]
        return replace(self, zoom=zoom, pan=(pan[0], pan[1]))

    @cached_property
    def _yaw(self) -> Point:
        return math.cos(math.radians(self.yaw)), math.sin(math.radians(self.yaw))

    @cached_property
    def _tilt(self) -> Point:
        eye = _EYE_DISTANCE * max(math.hypot(*self.size), 300)
        return math.cos(math.radians(self.tilt)), math.sin(math.radians(self.tilt)) / eye

    def _depth(self, v: float) -> float:
        return max(1 - v * self._tilt[1], 0.05)

    def _tipped(self, point: Point) -> Point:
        depth = self._depth(point[1])
        return point[0] / depth, point[1] * self._tilt[0] / depth

    @cached_property
    def _fit(self) -> tuple[float, Point]:
        """The scale, and where the table's centre falls."""
        x, y = self.size[0] / 2 + MARGIN_MM, self.size[1] / 2 + MARGIN_MM
        corners = [self._tipped(self.turned(c)) for c in ((-x, -y), (x, -y), (x, y), (-x, y))]
        (left, *_, right), (top, *_, bottom) = map(sorted, zip(*corners, strict=True))
        fitting = min(self.box.w / (right - left), self.box.h / (bottom - top))
        scale = max(min(fitting, _TALLEST_CARD / CARD_HEIGHT), 0.01) * self.zoom
        middle = self.box.centre
        return scale, (
            middle[0] + self.pan[0] - (left + right) / 2 * scale,
            middle[1] + self.pan[1] - (top + bottom) / 2 * scale,
        )
