"""Turning, tilting and zooming the view."""

import math
from dataclasses import replace

from game.ui.app import App
from game.ui.board.camera import ANGLED_TILT, Camera
from game.ui.board.table_view import TableView
from game.ui.shell.box import Point

_TILT_A_STEP = 4.0
_SQUARES_UP_WITHIN = 5.0


class Viewing:
    def __init__(self, app: App, table: TableView, seat: int) -> None:
        self._app, self._table = app, table
        self._own_yaw = 180.0 * seat
        self.turning_from: Point | None = None
        table.camera = replace(table.camera, tilt=self._wanted_tilt, yaw=self._own_yaw)

    def step(self) -> None:
        camera = self._table.camera
        if short := self._wanted_tilt - camera.tilt:
            most = ANGLED_TILT if self._app.settings.reduced_motion else _TILT_A_STEP
            self._move(replace(camera, tilt=camera.tilt + max(-most, min(most, short))))

    def turn_to(self, point: Point) -> None:
        """The table turns about its middle, following the pointer."""
        if self.turning_from is None:
            return
        camera = self._table.camera
        x, y = camera.to_screen((0, 0))
        before, after = (math.atan2(p[1] - y, p[0] - x) for p in (self.turning_from, point))
        self.turning_from = point
        if math.dist(point, (x, y)) > 20:
            self._move(replace(camera, yaw=(camera.yaw + math.degrees(after - before)) % 360))

    def stop_turning(self) -> None:
        camera, turning = self._table.camera, self.turning_from is not None
        self.turning_from = None
        square = round(camera.yaw / 90) * 90
        if turning and 0 < abs(camera.yaw - square) < _SQUARES_UP_WITHIN:
            self._move(replace(camera, yaw=square % 360))

    def zoom(self, factor: float, about: Point) -> None:
        self._move(self._table.camera.zoomed(factor, about))

    def reset(self) -> None:
        self._move(replace(self._table.camera, yaw=self._own_yaw, zoom=1.0, pan=(0.0, 0.0)))

    @property
    def _wanted_tilt(self) -> float:
        return ANGLED_TILT if self._app.settings.angled else 0.0

    def _move(self, camera: Camera) -> None:
        if camera != self._table.camera:
            self._table.move_view(camera, self._app.animation_ms)
