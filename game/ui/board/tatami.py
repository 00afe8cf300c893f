"""The mat, woven line by line through the camera, so that it is sharp in every view."""

import math
from random import Random

import pygame

from game.ui.art.palette import GOLD, INDIGO, NIGHT, TATAMI, Colour, mixed
from game.ui.art.shapes import opaque
from game.ui.board.camera import MARGIN_MM, Camera
from game.ui.shell.box import Point

_RIDGE_MM = 14.0
_RIDGE_SHADES = (222, 243, 253, 255, 250, 238)
_EDGING_MM = 27.0
_MOST_LINES = 900
_RUSH_SHADES = [mixed(TATAMI, (150, 150, 88), share / 16) for share in range(-5, 7)]


class Loom:
    """Draws lines and bands of the table, cut to the stretch that the camera can see."""

    def __init__(self, camera: Camera, scale: float) -> None:
        self._camera, self._scale = camera, scale
        box = camera.box.inset(-40)
        corners = [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        self._far, *_, self._near = sorted(camera.to_turned(corner)[1] for corner in corners)
        seen = zip(*map(camera.to_table, corners), strict=True)
        (self.left, *_, self.right), (self.top, *_, self.bottom) = map(sorted, seen)

    def line(self, start: Point, end: Point) -> list[Point]:
        (u0, v0), (u1, v1) = self._camera.turned(start), self._camera.turned(end)
        if abs(v1 - v0) < 1e-6:
            v0 = v1 = min(max(v0, self._far), self._near)  # out of sight, but a band may end on it
            shares = [0.0, 1.0]
        else:
            low, high = sorted(((self._far - v0) / (v1 - v0), (self._near - v0) / (v1 - v0)))
            shares = [max(low, 0.0), min(high, 1.0)] if low < 1 and high > 0 else []
        box = self._camera.box
        seen = (self._camera.from_turned((u0 + (u1 - u0) * s, v0 + (v1 - v0) * s)) for s in shares)
        return [((x - box.x) * self._scale, (y - box.y) * self._scale) for x, y in seen]

    def band(self, surface: pygame.Surface, top: float, bottom: float, colour: Colour) -> None:
        outline = self.line((self.left, top), (self.right, top))
        outline += self.line((self.right, bottom), (self.left, bottom))
        if len(outline) == 4:
            pygame.draw.polygon(surface, colour, outline)


def tatami(camera: Camera, scale: float, size: tuple[int, int], fine: bool) -> pygame.Surface:
    """While the view moves, the fine weave is left out."""
    mat = opaque(size)
    mat.fill(TATAMI)
    loom = Loom(camera, scale)
    if fine:
        _weave_rushes(mat, loom, 1 / (camera.scale_at((0, 0)) * scale))
        _shade_ridges(mat, loom)
    else:
        mat.fill(mixed(TATAMI, (0, 0, 0), 0.05))
    for side in (-1, 1):
        inner = camera.size[1] / 2 + MARGIN_MM * 0.75
        _sew_edging(mat, loom, side * inner, side * (inner + _EDGING_MM))
    return mat


def _weave_rushes(mat: pygame.Surface, loom: Loom, pixel_mm: float) -> None:
    chance = Random(0)
    pitch = max(1.2, pixel_mm * 1.5, (loom.right - loom.left) / _MOST_LINES)
    for index in range(math.ceil((loom.right - loom.left) / pitch)):
        x = loom.left + index * pitch
        if ends := loom.line((x, loom.top), (x, loom.bottom)):
            pygame.draw.line(mat, chance.choice(_RUSH_SHADES), ends[0], ends[1])


def _shade_ridges(mat: pygame.Surface, loom: Loom) -> None:
    shade = opaque(mat.get_size())
    shade.fill((244, 244, 244))
    step = _RIDGE_MM / len(_RIDGE_SHADES)
    first, last = math.floor(loom.top / step), math.ceil(loom.bottom / step)
    for index in range(max(first, -_MOST_LINES // 2), min(last, _MOST_LINES // 2)):
        grey = _RIDGE_SHADES[index % len(_RIDGE_SHADES)]
        loom.band(shade, index * step, (index + 1) * step, (grey, grey, grey))
    mat.blit(shade, special_flags=pygame.BLEND_RGB_MULT)


def _sew_edging(mat: pygame.Surface, loom: Loom, inner: float, outer: float) -> None:
    cloth = mixed(INDIGO, (24, 70, 58), 0.6)
    loom.band(mat, inner, outer, cloth)
    thread = mixed(cloth, GOLD, 0.5)
    for share, colour in ((0, NIGHT), (0.14, thread), (0.86, thread), (1, NIGHT)):
        y = inner + (outer - inner) * share
        if ends := loom.line((loom.left, y), (loom.right, y)):
            pygame.draw.aaline(mat, colour, ends[0], ends[1], 2)
    middle, reach, pitch = (inner + outer) / 2, abs(outer - inner) * 0.24, 24
    for index in range(max(-60, int(loom.left // pitch)), min(60, int(loom.right // pitch) + 2)):
        x = index * pitch
        outline = loom.line((x - 1.4 * reach, middle), (x, middle - reach))
        outline += loom.line((x + 1.4 * reach, middle), (x, middle + reach))
        if len(outline) == 4:
            pygame.draw.aalines(mat, thread, True, outline)
