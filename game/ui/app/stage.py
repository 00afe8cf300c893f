"""Draws the stack of scenes, with the fade between two of them and a passing message."""

from collections.abc import Sequence

import pygame

from game.ui.app.scene import Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, INK
from game.ui.shell.box import Box

FADE_MS = 160
_TOAST_MS = 3500


def in_sight(scenes: Sequence[Scene]) -> Sequence[Scene]:
    first = max(index for index, scene in enumerate(scenes) if index == 0 or not scene.overlay)
    return scenes[first:]


class Stage:
    def __init__(self) -> None:
        self._fading: tuple[pygame.Surface, float] | None = None
        self._toast: tuple[str, float] | None = None

    def fade_from(self, surface: pygame.Surface, now: float) -> None:
        self._fading = surface.copy(), now

    def toast(self, text: str, now: float) -> None:
        self._toast = text, now

    def changing(self, now: float) -> bool:
        return bool(self._fading or (self._toast and now - self._toast[1] > _TOAST_MS))

    def draw(self, canvas: Canvas, area: Box, scenes: Sequence[Scene], now: float) -> None:
        for scene in in_sight(scenes):
            if scene.overlay:
                canvas.dim(area)
            scene.needs_drawing = False
            scene.draw(canvas)
        if self._fading:
            before, since = self._fading
            if now - since < FADE_MS and before.get_size() == canvas.surface.get_size():
                before.set_alpha(round(255 * (1 - (now - since) / FADE_MS)))
                canvas.surface.blit(before)
            else:
                self._fading = None
        if self._toast and now - self._toast[1] > _TOAST_MS:
            self._toast = None
        if self._toast:
            box = area.inset(20).moved(0, 62).cut_top(60)[0].middle(760)
            canvas.panel(box, CREAM)
            canvas.outline(box, GOLD)
            canvas.text(
                self._toast[0], box.inset(16, 4), 19, INK, "centre", wrap=True, overflow="allowed"
            )
