"""Cherry petals for a win. Each is a function of time, so a dropped frame changes nothing."""

import math
from random import Random

from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD, WHITE, mixed
from game.ui.shell.box import Box

FALLS_MS = 5200
_COUNT = 110
_PINK = (248, 176, 196)
_COLOURS = (_PINK, _PINK, mixed(_PINK, WHITE, 0.55), GOLD)
_OUTLINE = (-1, 0.55 - 0.62j, 1 - 0.26j, 0.74, 1 + 0.26j, 0.55 + 0.62j, -0.35 + 0.5j)


def draw_petals(ms: float, canvas: Canvas, box: Box) -> None:
    chance = Random(0)
    for _ in range(_COUNT):
        begins, lasts = chance.uniform(-0.25, 0.45), chance.uniform(0.35, 0.55)
        across, phase, size = chance.random(), chance.uniform(0, math.tau), chance.uniform(7, 13)
        colour, share = chance.choice(_COLOURS), (ms / FALLS_MS - begins) / lasts
        if 0 < share < 1:
            swing = phase + 7 * share
            x = box.x + box.w * across + 26 * math.sin(swing)
            y = box.y - size + (box.h + 2 * size) * share
            turn, tumble = size * complex(math.cos(swing), math.sin(swing)), math.cos(2 * swing)
            corners = (complex(p.real, p.imag * (0.3 + 0.7 * abs(tumble))) * turn for p in _OUTLINE)
            canvas.polygon([(x + corner.real, y + corner.imag) for corner in corners], colour)
