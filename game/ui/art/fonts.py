"""The two bundled fonts. No system font is ever used."""

from functools import lru_cache

import pygame

from game.assets import asset
from game.ui.art.palette import Colour


@lru_cache(maxsize=40)
def font(pixels: int, brush: bool = False) -> pygame.Font:
    """The brush has kana, ASCII and the poems' kanji only."""
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.Font(asset("fonts", "YujiSyuku.ttf" if brush else "KleeOne.ttf"), max(1, pixels))


@lru_cache(maxsize=700)
def glyph(letter: str, pixels: int, colour: Colour) -> pygame.Surface:
    return font(pixels, brush=True).render(letter, True, colour)


def write_down(
    surface: pygame.Surface,
    text: str,
    x: float,
    top: float,
    pitch: float,
    pixels: int,
    colour: Colour,
) -> None:
    """A column of brush writing, centred on `x`."""
    for index, letter in enumerate(text):
        image = glyph(letter, pixels, colour)
        middle = top + (index + 0.5) * pitch - pixels * 0.06
        surface.blit(image, image.get_rect(center=(round(x), round(middle))))
