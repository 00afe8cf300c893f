"""What the game draws on: a real window, or a plain surface in tests and tools."""

from pathlib import Path
from typing import Protocol

import pygame

from game.ui.shell.box import Box

_WIDE = 1280, 720
_TALL = 720, 1140
_WIDEST_TALL = 1.05


class Screen(Protocol):
    @property
    def surface(self) -> pygame.Surface: ...

    def present(self) -> None: ...

    def set_title(self, title: str) -> None: ...

    def set_full_screen(self, full: bool) -> None: ...

    def take_text(self, field: pygame.Rect | None) -> None:
        """Turns text input on beside this field, or off, since an input method eats keys."""

    def copy(self, text: str) -> None: ...

    def paste(self) -> str: ...

    def show_folder(self, folder: Path) -> None: ...


def is_tall(width: float, height: float) -> bool:
    return width < height * _WIDEST_TALL


def unit_pixels(size: tuple[int, int]) -> float:
    """How many of the window's real pixels make one layout unit."""
    least = _TALL if is_tall(*size) else _WIDE
    return min(size[0] / least[0], size[1] / least[1])


def area_of(size: tuple[int, int]) -> Box:
    scale = unit_pixels(size)
    return Box(0, 0, size[0] / scale, size[1] / scale)
