"""pygame's events into the game's own."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.shell import inputs
from game.ui.shell.box import Point
from game.ui.shell.pads import Pads

_BUTTONS = (inputs.LEFT, inputs.MIDDLE, inputs.RIGHT)
_PINCH_GAIN = 4.0
_REDRAWS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Translator:
    """A tap arrives as a finger and again as a mouse button. Only the button is taken."""

    def __init__(self, to_units: Callable[[Point], Point]) -> None:
        self.pads = Pads()
        self._to_units = to_units
        self._pointer: Point = (0, 0)
        self._held: set[int] = set()

    def translate(self, event: pygame.Event, stamp: float) -> inputs.Input | None:
        kind = event.type
        if kind == pygame.MOUSEMOTION:
            self._pointer = self._to_units(event.pos)
            return inputs.PointerMove(stamp, self._pointer)
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._pointer = self._to_units(event.pos)
            change = inputs.PointerDown if kind == pygame.MOUSEBUTTONDOWN else inputs.PointerUp
            return change(stamp, self._pointer, event.button) if event.button in _BUTTONS else None
        if kind == pygame.MOUSEWHEEL:
            return inputs.Wheel(stamp, self._pointer, event.precise_y)
        if kind == pygame.MULTIGESTURE:
            return inputs.Pinch(stamp, self._pointer, 1 + event.pinched * _PINCH_GAIN)
        if kind == pygame.KEYDOWN:
            repeat = event.key in self._held
            self._held.add(event.key)
            control = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
            return inputs.KeyDown(
                stamp, event.key, bool(event.mod & pygame.KMOD_SHIFT), control, repeat
            )
        if kind == pygame.KEYUP:
            self._held.discard(event.key)
            return inputs.KeyUp(stamp, event.key)
        if kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            return inputs.Typed(stamp, event.text, composing=kind == pygame.TEXTEDITING)
        if kind == pygame.DROPFILE:
            return inputs.Dropped(stamp, Path(event.file))
        if kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._held.clear()
            return inputs.FocusLost(stamp)
        if kind in _REDRAWS:
            return inputs.Exposed(stamp)
        if kind == pygame.QUIT:
            return inputs.CloseAsked(stamp)
        return self.pads.translate(event, stamp)
