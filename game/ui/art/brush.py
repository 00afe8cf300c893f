"""Flat colour inside an inked line, on a sheet of 100 by 100 units.

Shapes are written as SVG paths, with absolute M, L, Q, C and Z only. A point is a complex number,
so that moving, turning and scaling it is one multiplication and one addition.
"""

import cmath
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache

import pygame

from game.ui.art.palette import Colour

Curve = tuple[complex, ...]

INK: Colour = (43, 33, 36)
SHEET = 100


@dataclass(frozen=True)
class Brush:
    surface: pygame.Surface
    origin: complex
    across: complex
    down: complex

    @classmethod
    def on_new_sheet(cls, pixels: int) -> "Brush":
        """A transparent sheet, larger than it will be shown, for `finished` to shrink."""
        side = pixels * (4 if pixels <= 130 else 3 if pixels <= 180 else 2)
        surface = pygame.Surface((side, side), pygame.SRCALPHA)
        # Shrinking blends in the colour of clear pixels, so it should be the outline's.
        surface.fill((*INK, 0))
        return cls(surface, 0, side / SHEET, 1j * side / SHEET)

    def finished(self, pixels: int) -> pygame.Surface:
        return pygame.transform.smoothscale(self.surface, (pixels, pixels))

    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> "Brush":
        """A brush whose (0, 0) is here, turned clockwise."""
        turn = cmath.rect(scale, math.radians(degrees))
        return Brush(
            self.surface,
            self.origin + x * self.across + y * self.down,
            turn.real * self.across + turn.imag * self.down,
            turn.real * self.down - turn.imag * self.across,
        )

    def mirrored(self, about: float = 0) -> "Brush":
        return replace(self, origin=self.origin + 2 * about * self.across, across=-self.across)

    def fill(self, path: str, colour: Colour) -> None:
        pygame.draw.polygon(self.surface, colour, self._pixels(_boundary(path, self._steps)))

    def line(self, path: str, colour: Colour = INK, width: float = 0.5) -> None:
        """Strokes that swell in the middle, as a brush's do."""
        for ribbon in _ribbons(path, self._steps, width):
            pygame.draw.polygon(self.surface, colour, self._pixels(ribbon))

    def shape(self, path: str, colour: Colour, edge: Colour = INK, width: float = 0.45) -> None:
        self.fill(path, colour)
        self.line(path, edge, width)

    def dot(self, x: float, y: float, radius: float, colour: Colour) -> None:
        [centre] = self._pixels([complex(x, y)])
        pygame.draw.circle(self.surface, colour, centre, max(1, radius * abs(self.across)))

    def within(self, path: str, colour: Colour, paint: Callable[["Brush"], None]) -> None:
        """Fills the shape and lets `paint` work on it, with nothing spilling over its edge."""
        points = self._pixels(_boundary(path, self._steps))
        xs, ys = zip(*points, strict=True)
        left, top = int(min(xs)), int(min(ys))
        size = int(max(xs)) - left + 2, int(max(ys)) - top + 2
        cloth = pygame.Surface(size, pygame.SRCALPHA)
        cloth.fill(colour)
        paint(replace(self, surface=cloth, origin=self.origin - complex(left, top)))
        stencil = pygame.Surface(size, pygame.SRCALPHA)
        pygame.draw.polygon(stencil, "white", [(x - left, y - top) for x, y in points])
        cloth.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        self.surface.blit(cloth, (left, top))

    def repeat(self, motif: Callable[["Brush"], None], across: float, down: float) -> None:
        """Covers the surface with a motif drawn once about (0, 0), every other row set off."""
        unit = abs(self.across)
        reach = math.ceil(max(across, down) * unit * 0.6)
        stamp = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
        motif(replace(self, surface=stamp, origin=complex(reach, reach)))
        step_x, step_y = across * unit, down * unit
        width, height = self.surface.get_size()
        self.surface.fblits(
            (stamp, ((column + row % 2 / 2) * step_x - reach, row * step_y - reach))
            for row in range(int(height / step_y) + 2)
            for column in range(int(width / step_x) + 2)
        )

    @property
    def _steps(self) -> int:
        """Straight pieces to a short curve: enough that none shows at this size."""
        return 4 if abs(self.across) < 6 else 10

    def _pixels(self, points: Iterable[complex]) -> list[tuple[float, float]]:
        x, y = self.origin.real, self.origin.imag
        xx, xy, yx, yy = self.across.real, self.across.imag, self.down.real, self.down.imag
        return [(x + p.real * xx + p.imag * yx, y + p.real * xy + p.imag * yy) for p in points]


def oval(x: float, y: float, half_width: float, half_height: float) -> str:
    left, right, top, foot = x - half_width, x + half_width, y - half_height, y + half_height
    dx, dy = half_width * 0.5523, half_height * 0.5523
    return (
        f"M{left} {y} C{left} {y - dy} {x - dx} {top} {x} {top}"
        f" C{x + dx} {top} {right} {y - dy} {right} {y}"
        f" C{right} {y + dy} {x + dx} {foot} {x} {foot}"
        f" C{x - dx} {foot} {left} {y + dy} {left} {y}"
    )


@cache
def _curves(path: str, steps: int) -> tuple[Curve, ...]:
    curves: list[Curve] = []
    start = here = 0j
    for command, text in re.findall(r"([MLQCZ])([^MLQCZ]*)", path):
        numbers = [float(number) for number in text.split()]
        points = list(map(complex, numbers[::2], numbers[1::2])) or [start]
        if command == "M":
            start = points[0]
        elif len(points) > 1:
            curves.append(_bezier(here, points, steps))
        elif points[0] != here:
            curves.append((here, (here + points[0]) / 2, points[0]))
        here = points[-1]
    return tuple(curves)


def _bezier(a: complex, rest: list[complex], steps: int) -> Curve:
    b, c, d = rest[0], rest[-2], rest[-1]
    if len(rest) == 2:
        b, c = (a + 2 * b) / 3, (d + 2 * b) / 3
    first, second, third = 3 * (b - a), 3 * (a - 2 * b + c), d - a + 3 * (b - c)
    steps = round(steps * (1 + abs(a - 2 * b + c) / 20 + abs(b - 2 * c + d) / 20))
    shares = [step / steps for step in range(steps + 1)]
    return tuple([a + t * (first + t * (second + t * third)) for t in shares])


@cache
def _boundary(path: str, steps: int) -> Curve:
    return tuple(point for curve in _curves(path, steps) for point in curve)


@cache
def _ribbons(path: str, steps: int, width: float) -> tuple[Curve, ...]:
    return tuple(_ribbon(curve, width) for curve in _curves(path, steps))


def _ribbon(curve: Curve, width: float) -> Curve:
    last = len(curve) - 1
    left, right, tips = [], [], []
    for index, point in enumerate(curve):
        heading = curve[min(index + 1, last)] - curve[max(index - 1, 0)]
        swell = 0.3 + 0.25 * math.sin(math.pi * index / last)
        ahead = heading / (abs(heading) or 1) * width * swell
        left.append(point + ahead * 1j)
        right.append(point - ahead * 1j)
        tips.append(ahead)
    return (*left, curve[-1] + tips[-1], *reversed(right), curve[0] - tips[0])
