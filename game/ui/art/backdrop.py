"""Indigo cloth with a wave pattern (seigaiha), behind every menu."""

from functools import lru_cache

import pygame

from game.ui.art.palette import INDIGO, NIGHT, mixed
from game.ui.art.shapes import opaque


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], scale: float) -> pygame.Surface:
    surface = opaque(size)
    tile = _waves(max(4, round(26 * scale)) * 2)
    surface.fblits(
        (tile, (x, y))
        for x in range(0, size[0], tile.get_width())
        for y in range(0, size[1], tile.get_height())
    )
    return surface


def _waves(radius: int) -> pygame.Surface:
    large = 2 * radius
    tile = opaque((2 * large, large))
    ground, crest = mixed(INDIGO, NIGHT, 0.35), mixed(INDIGO, NIGHT, -0.05)
    for row in range(5):
        for column in range(2):
            centre = (2 * column + row % 2) * large, row * large // 2
            for share in (1.0, 0.75, 0.5, 0.25):
                pygame.draw.circle(tile, crest, centre, large * share)
                pygame.draw.circle(tile, ground, centre, large * (share - 0.05))
    return pygame.transform.smoothscale(tile, (2 * radius, radius))
