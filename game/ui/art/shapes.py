"""Smooth-edged shapes."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.ui.art.palette import NIGHT, SEAT_COLOURS, Colour

SUPERSAMPLE = 3


def clear(size: Sequence[float], tint: Colour = (0, 0, 0)) -> pygame.Surface:
    """Transparent. Edges that are scaled down later blend toward `tint`, so give their colour."""
    surface = pygame.Surface((max(1, round(size[0])), max(1, round(size[1]))), pygame.SRCALPHA)
    if tint != (0, 0, 0):
        surface.fill((*tint, 0))
    return surface


def opaque(size: Sequence[int]) -> pygame.Surface:
    return pygame.Surface((max(1, size[0]), max(1, size[1])), 0, 32)


@lru_cache(maxsize=200)
def disc(radius: int, colour: Colour, thickness: int = 0) -> pygame.Surface:
    large = clear((2 * radius * SUPERSAMPLE,) * 2, colour)
    middle = radius * SUPERSAMPLE
    pygame.draw.circle(large, colour, (middle, middle), middle, thickness * SUPERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def rounded(
    surface: pygame.Surface, rect: pygame.Rect, colour: Colour, radius: int, thickness: int = 0
) -> None:
    """Four cached corners and plain fills, so that a panel of any size costs no memory."""
    radius = min(max(radius, thickness), rect.w // 2, rect.h // 2)
    if rect.w <= 0 or rect.h <= 0:
        return
    if radius > 0:
        corners = disc(radius, colour, thickness)
        for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
    across, down = rect.inflate(-2 * radius, 0), rect.inflate(0, -2 * radius)
    edge = thickness or radius
    parts = [
        (across.x, rect.top, across.w, edge),
        (across.x, rect.bottom - edge, across.w, edge),
        *(
            [(rect.left, down.y, edge, down.h), (rect.right - edge, down.y, edge, down.h)]
            if thickness
            else [down]
        ),
    ]
    for part in parts:
        surface.fill(colour, surface.get_clip().clip(part))


def with_shadow(image: pygame.Surface, depth: int) -> pygame.Surface:
    """Grown by twice `depth` on every side, so that its centre stays where it was."""
    size = image.get_width() + 4 * depth, image.get_height() + 4 * depth
    shadow = clear(size)
    shadow.blit(image, (2 * depth + depth // 3, 3 * depth))
    shadow.fill((0, 0, 0, 110), special_flags=pygame.BLEND_RGBA_MULT)
    small = pygame.transform.smoothscale(shadow, [max(1, side // (depth + 1)) for side in size])
    shadow = pygame.transform.smoothscale(small, size)
    shadow.blit(image, (2 * depth, 2 * depth))
    return shadow


@lru_cache(maxsize=48)
def seat_mark(seat: int, pixels: int) -> pygame.Surface:
    """A circle, a diamond, a triangle or a square, so that colour never tells seats apart alone."""
    corners, turn = ((40, 0.0), (4, 0.0), (3, 0.0), (4, 0.5))[seat]
    large = clear((pixels * SUPERSAMPLE,) * 2, NIGHT)
    middle = pixels * SUPERSAMPLE / 2
    for colour, share in ((NIGHT, 1.0), (SEAT_COLOURS[seat], 0.68 if corners == 3 else 0.78)):
        angles = (math.tau * (index + turn) / corners for index in range(corners))
        points = [
            (middle * (1 + share * math.sin(a)), middle * (1 - share * math.cos(a))) for a in angles
        ]
        pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(large, (pixels, pixels))
