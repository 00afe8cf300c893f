"""A poet on a dais, at any size."""

import pygame

from game.ui.art.brush import SHEET, Brush
from game.ui.art.poets.things import dais
from game.ui.art.poets.wardrobe import IMPERIAL, dressed, faces_right


def poet_picture(number: int, width: int) -> pygame.Surface:
    """The poet of poem 0 to 100, on a transparent square. Drawn afresh, so callers cache it."""
    brush = Brush.on_new_sheet(width)
    dais(brush, imperial=number in IMPERIAL)
    dressed(number).draw(brush.mirrored(SHEET / 2) if faces_right(number) else brush)
    return brush.finished(width)
