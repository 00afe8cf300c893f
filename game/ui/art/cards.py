"""The grabbing card (torifuda): cream washi, a deep green border and brush kana."""

from functools import lru_cache
from random import Random

import pygame

from game.poems import poem
from game.table.spot import CARD_HEIGHT, CARD_WIDTH
from game.ui.art import shapes
from game.ui.art.fonts import write_down
from game.ui.art.palette import CARD_GREEN, CREAM, GOLD, INK, mixed

CARD_ASPECT = CARD_WIDTH / CARD_HEIGHT
_FIBRES = [mixed(CREAM, (205, 186, 146), share) for share in (-0.1, 0.1, 0.15, 0.2)]


@lru_cache(maxsize=6)
def blank_card(width: int) -> pygame.Surface:
    """Shared: copy it before writing on it."""
    card = shapes.clear((width, width / CARD_ASPECT), CARD_GREEN)
    whole = card.get_rect()
    border = max(1, round(width * 0.042))
    shapes.rounded(card, whole, CARD_GREEN, round(width * 0.045))
    paper = whole.inflate(-2 * border, -2 * border)
    card.fill(CREAM, paper)
    card.set_clip(paper)
    chance = Random(0).random
    for index in range(min(150, width)):
        x, y, reach = chance() * whole.w, chance() * whole.h, width / 8
        end = x + (chance() - 0.5) * reach, y + (chance() - 0.5) * reach
        pygame.draw.line(card, _FIBRES[index % len(_FIBRES)], (x, y), end)
    card.set_clip(None)
    return card


def card_face(number: int, width: int, dakuten: bool = False) -> pygame.Surface:
    card = blank_card(width).copy()
    height = card.get_height()
    for index, column in enumerate(poem(number).card_columns(dakuten)):
        pitch = height * 0.885 / max(5, len(column))
        pixels = round(min(width * 0.275, pitch * 1.12))
        write_down(
            card, column, width * (0.785 - 0.285 * index), height * 0.056, pitch, pixels, INK
        )
    return card


@lru_cache(maxsize=6)
def card_back(width: int) -> pygame.Surface:
    card = shapes.clear((width, width / CARD_ASPECT), CARD_GREEN)
    whole = card.get_rect()
    shapes.rounded(card, whole, CARD_GREEN, round(width * 0.045))
    thread, line = mixed(CARD_GREEN, GOLD, 0.45), max(1, width // 60)
    shapes.rounded(card, whole.inflate(-width // 6, -width // 6), thread, line, line)
    petal = shapes.disc(max(1, round(width * 0.075)), thread)
    for index in range(5):
        offset = pygame.Vector2(0, -width * 0.125).rotate(72 * index)
        card.blit(petal, petal.get_rect(center=whole.center + offset))
    return card


def turned(image_at_double: pygame.Surface, angle: float) -> pygame.Surface:
    """Turned clockwise and halved, which keeps brush strokes sharp at any angle."""
    padded = shapes.clear([side + 4 for side in image_at_double.get_size()], CARD_GREEN)
    padded.blit(image_at_double, (2, 2))
    return pygame.transform.smoothscale_by(pygame.transform.rotozoom(padded, -angle, 1), 0.5)


def shadow_depth(width: float) -> int:
    return max(1, round(width / 34))


@lru_cache(maxsize=130)
def card_sprite(
    number: int | None, width: int, angle: int = 0, dakuten: bool = False
) -> pygame.Surface:
    """With its shadow, turned clockwise by `angle`. No number gives the back."""
    drawn = width if angle % 180 == 0 else 2 * width
    face = card_back(drawn) if number is None else card_face(number, drawn, dakuten)
    lying = pygame.transform.rotate(face, angle) if angle % 180 == 0 else turned(face, angle)
    return shapes.with_shadow(lying, shadow_depth(width))
