"""One seat's lead through the match. It is also the way to any poem."""

from collections.abc import Callable, Collection, Sequence

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, GOLD, LINE, MIST, PANEL, RAISED, WHITE
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets import Widget


class LeadGraph(Widget):
    focusable = True

    def __init__(
        self,
        box: Box,
        title: str,
        leads: Sequence[int],
        lost: Collection[int],
        index: int,
        go_to: Callable[[int], object],
    ) -> None:
        """`leads` begins with the lead at the deal, so reading `index` runs to `index + 1`."""
        super().__init__(box, "lead graph")
        self._title, self._leads, self._lost = title, leads, lost
        self._index, self._go_to = index, go_to
        self._caption, rest = box.inset(12, 8).cut_top(22, 8)
        self._plot = rest.cut_bottom(16)[1].cut_left(34)[1]
        self._pitch = self._plot.w / (len(leads) - 1)
        self._low, self._high = min(*leads, 0), max(*leads, 1)

    def click(self, at: Point) -> None:
        self._go_to(int((at[0] - self._plot.x) // self._pitch))

    def key(self, event: KeyDown) -> bool:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        self._go_to(self._index + (1 if event.key == pygame.K_RIGHT else -1))
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        plot, pitch = self._plot, self._pitch
        canvas.panel(self.box, PANEL)
        canvas.text(self._title, self._caption, 15, MIST)
        now = Box(plot.x + self._index * pitch, plot.y - 5, max(pitch, 3), plot.h + 22)
        canvas.panel(now, RAISED, 3)
        canvas.lines([(plot.x, self._y(0)), (plot.right, self._y(0))], LINE, 1)
        for lead in (self._high, 0, self._low):
            if lead == 0 or abs(self._y(lead) - self._y(0)) >= 15:
                label = Box(plot.x - 40, self._y(lead) - 9, 33, 18)
                canvas.text(f"{lead:+}" if lead else "0", label, 14, MIST, "right")
        points = [(plot.x + i * pitch, self._y(lead)) for i, lead in enumerate(self._leads)]
        canvas.lines(points, GOLD, 2)
        canvas.disc(points[self._index + 1], 4.5, WHITE)
        half = min(4, max(pitch / 2, 1.5))
        for index in self._lost:
            x, y = plot.x + (index + 0.5) * pitch, plot.bottom + 14
            canvas.polygon([(x - half, y), (x + half, y), (x, y - 7)], CORAL)

    def _y(self, lead: int) -> float:
        return self._plot.y + self._plot.h * (self._high - lead) / (self._high - self._low)
