"""Text, set to fit its box."""

from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui.art.fonts import Typeface, font
from game.ui.art.line_breaks import wrapped
from game.ui.art.palette import Colour

Align = Literal["left", "centre", "right"]

LINE_PITCH = 1.36
_LONGEST = 2000


class Lettering(NamedTuple):
    image: pygame.Surface
    cut_short: bool


@lru_cache(maxsize=500)
def lettering(
    text: str,
    size: tuple[int, int],
    pixels: int,
    least_pixels: int,
    colour: Colour,
    align: Align = "left",
    brush: bool = False,
    wrap: bool = False,
) -> Lettering:
    """Shrinks as far as `least_pixels`; what still does not fit is cut short with an ellipsis."""
    width, height = size
    text = "".join(c for c in text[:_LONGEST] if c.isprintable() or c in "\n\u3000")
    while True:
        face = font(pixels, brush)
        lines = wrapped(text, width, face.width) if wrap else text.split("\n")
        room = int((height - pixels) / (pixels * LINE_PITCH)) + 1 if height >= pixels else 0
        widest = max(face.width(line) for line in lines)
        fits = len(lines) <= room and widest <= width
        if fits or pixels <= least_pixels:
            break
        pixels = max(least_pixels, min(pixels - 1, pixels * width // max(widest, 1)))
    if not fits:
        if len(lines) > max(room, 1):
            lines = lines[: max(room, 1)]
            lines[-1] += "…"
        lines = [_shortened(line, width, face) for line in lines]
    return Lettering(_set(lines, face, pixels, colour, align), not fits)


def _shortened(line: str, width: int, face: Typeface) -> str:
    while len(line) > 1 and face.width(line) > width:
        line = line[:-2] + "…"
    return line


def _set(
    lines: list[str], face: Typeface, pixels: int, colour: Colour, align: Align
) -> pygame.Surface:
    images = [face.write(line, colour) for line in lines]
    if len(images) == 1:
        return images[0]
    pitch = round(pixels * LINE_PITCH)
    width = max(image.get_width() for image in images)
    block = pygame.Surface((width, pitch * (len(images) - 1) + face.height), pygame.SRCALPHA)
    for index, image in enumerate(images):
        block.blit(image, (round((width - image.get_width()) * ALIGN_SHARES[align]), index * pitch))
    return block


ALIGN_SHARES: dict[Align, float] = {"left": 0.0, "centre": 0.5, "right": 1.0}
