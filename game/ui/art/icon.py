"""The game's icon: one card on vermilion."""

import pygame

from game.ui.art import shapes
from game.ui.art.cards import blank_card, turned
from game.ui.art.fonts import write_down
from game.ui.art.palette import INK, VERMILION


def icon(pixels: int) -> pygame.Surface:
    image = shapes.clear((pixels, pixels), VERMILION)
    shapes.rounded(image, image.get_rect(), VERMILION, pixels // 5)
    card = blank_card(round(pixels * 1.1)).copy()
    width, height = card.get_size()
    write_down(card, "か", width / 2, 0, height, round(width * 0.85), INK)
    lying = turned(card, 10)
    image.blit(lying, lying.get_rect(center=image.get_rect().center))
    return image
