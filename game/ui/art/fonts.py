"""The bundled fonts. No system font is ever used."""

import re
from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.assets import asset
from game.ui.art.palette import Colour
from game.ui.art.shapes import clear

# Their blocks, less the few signs there that the interface font has itself.
EMOJI = re.compile("((?:(?![★☆♀♂♪♭♯])[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff])+)")
_LATIN_ELLIPSIS = re.compile("(?<=[a-z0-9])…")  # the font's own is set at mid-height, for Japanese
_TINTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # an outline has no colour or skin


class Typeface:
    """One font at one size. Emoji, which turn up in names, come from a font of their own."""

    def __init__(self, file: str, pixels: int) -> None:
        self._font, self._pixels = _loaded(file, pixels), pixels
        self.height = self._font.get_height()

    def width(self, text: str) -> int:
        return sum(face.size(run)[0] for face, run in self._runs(text))

    def write(self, text: str, colour: Colour) -> pygame.Surface:
        runs = [(face, run) for face, run in self._runs(text) if face.size(run)[0]]
        if len(runs) == 1 and runs[0][0] is self._font:
            return self._font.render(runs[0][1], True, colour)
        line, x = clear((self.width(text), self.height), colour), 0
        for face, run in runs:
            image = face.render(run, True, colour)
            line.blit(image, (x, self._font.get_ascent() - face.get_ascent()))
            x += image.get_width()
        return line

    def _runs(self, text: str) -> Iterator[tuple[pygame.Font, str]]:
        for index, run in enumerate(EMOJI.split(_TINTS.sub("", _LATIN_ELLIPSIS.sub("...", text)))):
            yield _loaded("NotoEmoji.ttf", self._pixels * 9 // 10) if index % 2 else self._font, run


def font(pixels: int, brush: bool = False) -> Typeface:
    """The brush has kana, ASCII and the poems' kanji only."""
    return Typeface("YujiSyuku.ttf" if brush else "KleeOne.ttf", pixels)


@lru_cache(maxsize=40)
def _loaded(file: str, pixels: int) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.Font(asset("fonts", file), max(1, pixels))


@lru_cache(maxsize=700)
def glyph(letter: str, pixels: int, colour: Colour) -> pygame.Surface:
    return font(pixels, brush=True).write(letter, colour)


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
