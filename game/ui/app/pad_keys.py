"""A gamepad works the menus as the arrow keys, Enter and Escape would."""

import pygame

from game.ui.shell.inputs import PadButton, PadStick
from game.ui.widgets.form import ARROWS

_BUTTONS = {0: pygame.K_RETURN, 1: pygame.K_ESCAPE, 4: pygame.K_TAB, 5: pygame.K_TAB}


class PadKeys:
    def __init__(self) -> None:
        self._leaning: dict[int, int | None] = {}

    def key_for(self, event: PadButton | PadStick) -> int | None:
        if isinstance(event, PadButton):
            return _BUTTONS.get(event.button)
        way = round(event.x), round(event.y)
        key = next((key for key, arrow in ARROWS.items() if arrow == way), None)
        before, self._leaning[event.pad] = self._leaning.get(event.pad), key
        return key if key != before else None
