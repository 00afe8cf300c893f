"""Keeps what lies around the board as pixels, so that a frame in which only cards move is cheap."""

from collections.abc import Callable

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.palette import NIGHT
from game.ui.shell.box import Box


class _Kept:
    def __init__(self) -> None:
        self._key: object = None
        self._parts: list[tuple[pygame.Surface, pygame.Rect]] = []
        self._written: list[str] = []
        self._overflowed: list[str] = []

    def draw(
        self, canvas: Canvas, rects: list[pygame.Rect], state: object, paint: Callable[[], None]
    ) -> None:
        surface = canvas.surface
        key = state, rects, canvas.text_zoom, surface.get_clip()
        if key == self._key:
            surface.fblits(self._parts)
            canvas.written += self._written
            canvas.overflowed += self._overflowed
            return
        rects = [part for rect in rects if (part := rect.clip(surface.get_rect()))]
        for rect in rects:
            surface.fill(NIGHT, rect)
        written, overflowed = len(canvas.written), len(canvas.overflowed)
        paint()
        self._key, self._parts = key, [(surface.subsurface(rect).copy(), rect) for rect in rects]
        self._written, self._overflowed = canvas.written[written:], canvas.overflowed[overflowed:]


class Surround:
    """Each part is painted afresh only when the state given for it has changed."""

    def __init__(self) -> None:
        self._sides, self._strip = _Kept(), _Kept()

    def draw_sides(
        self, canvas: Canvas, board: Box, strip: Box, state: object, paint: Callable[[], None]
    ) -> None:
        whole, table, below = canvas.surface.get_rect(), canvas.rect(board), canvas.rect(strip)
        rects = [
            pygame.Rect(0, 0, below.right, table.top),
            pygame.Rect(table.right, table.top, below.right - table.right, table.h),
            pygame.Rect(0, table.bottom, below.right, below.top - table.bottom),
            pygame.Rect(0, below.bottom, below.right, whole.h - below.bottom),
            pygame.Rect(below.right, 0, whole.w - below.right, whole.h),
        ]
        self._sides.draw(canvas, rects, state, paint)

    def draw_strip(
        self, canvas: Canvas, strip: Box, state: object, paint: Callable[[Canvas, Box], None]
    ) -> None:
        self._strip.draw(canvas, [canvas.rect(strip)], state, lambda: paint(canvas, strip))
