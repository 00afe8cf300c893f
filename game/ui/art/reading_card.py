"""The reading card (yomifuda): the whole poem, its poet's name, and a picture of the poet."""

from functools import lru_cache

import pygame

from game.poems import poem
from game.ui.art.cards import blank_card, shadow_depth
from game.ui.art.fonts import write_down
from game.ui.art.palette import INK, VERMILION, mixed
from game.ui.art.poets import poet_picture
from game.ui.art.shapes import with_shadow


@lru_cache(maxsize=4)
def reading_card(number: int, width: int) -> pygame.Surface:
    written = poem(number)
    card = blank_card(width).copy()
    height = card.get_height()
    picture = poet_picture(number, round(width * 0.66))
    card.blit(picture, picture.get_rect(midbottom=(round(width * 0.47), round(height * 0.965))))
    pitch = min(width * 0.075, height * 0.6 / len(written.poet))
    name_ink = mixed(VERMILION, INK, 0.35)
    write_down(
        card, written.poet, width * 0.885, height * 0.06, pitch, round(pitch * 0.98), name_ink
    )
    pitch = min(width * 0.102, height * 0.465 / max(map(len, written.text)))
    for index, phrase in enumerate(written.text):
        x = width * (0.745 - 0.146 * index - (0.02 if index > 2 else 0))
        write_down(card, phrase, x, height * 0.055, pitch, round(pitch * 1.06), INK)
    return with_shadow(card, shadow_depth(width / 2))
