"""Drawing in layout units, at the window's real pixels."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal

import pygame

from game.ui.art import shapes
from game.ui.art.lettering import ALIGN_SHARES, Align, lettering
from game.ui.art.palette import CREAM, PANEL, Colour
from game.ui.shell.box import Box, Point

_LEAST_SHARE = 0.7  # of its size, below which text counts as overflowing
_LEAST_SIZE = 11


class Canvas:
    def __init__(self, surface: pygame.Surface, scale: float, text_zoom: float = 1.0) -> None:
        self.surface, self.scale, self.text_zoom = surface, scale, text_zoom
        self.written: list[str] = []
        self.overflowed: list[str] = []

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def point(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def rect(self, box: Box) -> pygame.Rect:
        (left, top), (right, bottom) = (
            self.point((box.x, box.y)),
            self.point((box.right, box.bottom)),
        )
        return pygame.Rect(left, top, right - left, bottom - top)

    def unseen(self) -> "Canvas":
        """Drawing on it shows nothing, but fills the caches for later."""
        return Canvas(self.surface.subsurface(0, 0, 0, 0), self.scale, self.text_zoom)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(self.rect(box)))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def panel(self, box: Box, fill: Colour = PANEL, radius: float = 10) -> None:
        shapes.rounded(self.surface, self.rect(box), fill, round(radius * self.scale))

    def outline(self, box: Box, colour: Colour, thickness: float = 2, radius: float = 10) -> None:
        shapes.rounded(
            self.surface, self.rect(box), colour, round(radius * self.scale), self.px(thickness)
        )

    def dim(self, box: Box, share: float = 0.6) -> None:
        rect = self.rect(box)
        veil = shapes.clear(rect.size)
        veil.fill((8, 11, 22, round(255 * share)))
        self.surface.blit(veil, rect)

    def text(
        self,
        text: str,
        box: Box,
        size: float = 20,
        colour: Colour = CREAM,
        align: Align = "left",
        *,
        wrap: bool = False,
        top: bool = False,
        brush: bool = False,
        overflow: Literal["fault", "allowed"] = "fault",
    ) -> None:
        """Text that players typed, such as a name or a path, may be allowed to be cut short."""
        if not text:
            return
        self.written.append(text)
        rect = self.rect(box)
        pixels = self.px(size * self.text_zoom)
        least = self.px(min(size, max(_LEAST_SIZE, size * _LEAST_SHARE)))
        room = round(box.w * self.scale), round(box.h * self.scale)
        image, cut_short = lettering(text, room, pixels, least, colour, align, brush, wrap)
        if cut_short and overflow == "fault":
            self.overflowed.append(text)
        x = rect.x + (rect.w - image.get_width()) * ALIGN_SHARES[align]
        y = rect.y - pixels * 0.2 if top else rect.centery - image.get_height() / 2 - pixels * 0.05
        self.surface.blit(image, (round(x), round(y)))

    def image(self, image: pygame.Surface, centre: Point) -> None:
        """An image made at real pixels: size it with `px`."""
        self.surface.blit(image, image.get_rect(center=self.point(centre)))

    def disc(self, centre: Point, radius: float, colour: Colour, thickness: float = 0) -> None:
        self.image(
            shapes.disc(self.px(radius), colour, self.px(thickness) if thickness else 0), centre
        )

    def seat_mark(self, seat: int, centre: Point, size: float = 22) -> None:
        self.image(shapes.seat_mark(seat, self.px(size)), centre)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        pixels = [(x * self.scale, y * self.scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, pixels)
        pygame.draw.aalines(self.surface, colour, True, pixels)

    def lines(self, points: Sequence[Point], colour: Colour, thickness: float = 2) -> None:
        width = self.px(thickness)
        for start, end in pairwise(points):
            pygame.draw.aaline(self.surface, colour, self.point(start), self.point(end), width)
        if width > 2:
            for point in points:
                self.disc(point, thickness / 2, colour)
