"""What is pinned on a card: a hint, a key and a ring. They stay upright whichever way it lies."""

from functools import lru_cache

import pygame

from game.poems import poem
from game.poems.kana import beats
from game.poems.kimariji import kimariji
from game.poems.look_alikes import second_half_opening
from game.poems.romaji import romaji
from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Spot
from game.ui.art import shapes
from game.ui.art.canvas import Canvas
from game.ui.art.lettering import lettering
from game.ui.art.palette import GOLD, INK, NIGHT, WHITE, Colour
from game.ui.board.camera import Camera
from game.ui.shell.box import Point

_OVERHANG_MM = 4  # under half the gap between two rows
_ROOMY_CARD = 90  # units wide: a long hint fits on one line


def hint_text(card: int, strength: str, candidates: frozenset[int], in_romaji: bool) -> str:
    """The card's kimariji now, or else how its second half begins when read aloud."""
    if strength == "kimariji":
        kana = kimariji(card, candidates)
    else:
        kana = poem(card).second_half[: max(3, len(second_half_opening(card)))]
    parts = [romaji(beat) if in_romaji else beat for beat in beats(kana)]
    if len("".join(parts)) > (7 if in_romaji else 4):
        parts.insert((len(parts) + 1) // 2, "\n")
    return "".join(parts)


@lru_cache(maxsize=260)
def tag(text: str, width: int, pixels: int, fill: Colour, ink: Colour) -> pygame.Surface:
    pad = max(2, pixels // 5)
    lines = text.count("\n") + 1
    writing = lettering(
        text, (width - pad, pixels * 2 * lines), pixels, pixels // 2, ink, "centre"
    ).image
    size = (
        min(width, writing.get_width() + 2 * pad),
        round(writing.get_height() * (0.86 + 0.02 * lines)),
    )
    image = shapes.clear(size, fill)
    shapes.rounded(image, image.get_rect(), fill, pad + 1)
    image.blit(writing, writing.get_rect(center=(size[0] // 2, size[1] // 2 - pixels // 12)))
    return image


def draw_hint(canvas: Canvas, camera: Camera, spot: Spot, text: str, fill: Colour = NIGHT) -> None:
    """At the foot of the last column, which is the shortest, and partly over the card's edge."""
    width = CARD_WIDTH * camera.scale_at(spot.centre)
    text = text.replace("\n", "") if width > _ROOMY_CARD else text
    size = min(max(width * 0.27, 15), 26) * canvas.text_zoom * (0.75 if "\n" in text else 1)
    image = tag(text, canvas.px(width * 1.02), canvas.px(size), fill, WHITE)
    wide, high = _in_mm(image, canvas, width)
    foot = _along(spot, (wide - CARD_WIDTH) / 2, CARD_HEIGHT / 2 + _OVERHANG_MM - high / 2)
    canvas.image(image, camera.to_screen(foot))


def under_hint(spot: Spot, point: Point) -> Point | None:
    """The nearby point of the card, for a press on the part of its hint that overhangs."""
    offset = pygame.Vector2(0, -_OVERHANG_MM).rotate(spot.angle)
    moved = point[0] + offset.x, point[1] + offset.y
    return moved if spot.covers(moved) else None


def draw_key(canvas: Canvas, camera: Camera, spot: Spot, keys: str) -> None:
    width = CARD_WIDTH * camera.scale_at(spot.centre)
    image = tag(keys, canvas.px(width), canvas.px(min(max(width * 0.18, 14), 20)), GOLD, INK)
    wide, high = _in_mm(image, canvas, width)
    head = _along(spot, (wide - CARD_WIDTH) / 2, (high - CARD_HEIGHT) / 2 - _OVERHANG_MM / 2)
    canvas.image(image, camera.to_screen(head))


def draw_ring(canvas: Canvas, camera: Camera, spot: Spot, colour: Colour) -> None:
    corners = [camera.to_screen(corner) for corner in spot.corners(margin=1.5)]
    canvas.lines([*corners, corners[0]], colour, 4)


def _in_mm(image: pygame.Surface, canvas: Canvas, card_width: float) -> Point:
    mm = CARD_WIDTH / card_width / canvas.scale
    return image.get_width() * mm, image.get_height() * mm


def _along(spot: Spot, across: float, down: float) -> Point:
    offset = pygame.Vector2(across, down).rotate(spot.angle)
    return spot.x + offset.x, spot.y + offset.y
