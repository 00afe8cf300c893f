"""The court's dyes, and the patterns woven into its silks."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ui.art.brush import INK, Brush, oval
from game.ui.art.palette import Colour, mixed

WHITE: Colour = (250, 246, 234)
BLACK: Colour = (44, 42, 54)
GOLD: Colour = (222, 180, 88)
SCARLET: Colour = (204, 56, 42)
CRIMSON: Colour = (160, 38, 56)
PLUM: Colour = (226, 118, 134)
CHERRY: Colour = (244, 196, 198)
PERSIMMON: Colour = (224, 122, 56)
KERRIA: Colour = (238, 184, 66)
CLOVE: Colour = (190, 146, 98)
BARK: Colour = (122, 80, 58)
SPROUT: Colour = (148, 178, 92)
PINE: Colour = (52, 112, 84)
WATER: Colour = (142, 192, 200)
AZURE: Colour = (66, 118, 164)
INDIGO: Colour = (46, 66, 116)
WISTERIA: Colour = (170, 150, 204)
PURPLE: Colour = (108, 62, 128)
ASH: Colour = (138, 138, 146)
CHARCOAL: Colour = (76, 76, 88)

Weave = Callable[[Brush, Colour, Colour], None]


@dataclass(frozen=True)
class Cloth:
    ground: Colour
    thread: Colour
    weave: Weave

    @property
    def crease(self) -> Colour:
        """Ink would be lost on a dark robe, so its folds are drawn pale."""
        if sum(self.ground) < 260:
            return mixed(self.ground, WHITE, 0.36)
        return mixed(self.ground, INK, 0.68)

    def cut(self, brush: Brush, path: str, folds: str = "") -> None:
        brush.within(path, self.ground, lambda on: self.weave(on, self.thread, self.ground))
        brush.line(path, self.crease if self.ground == BLACK else INK)
        brush.line(folds, self.crease)


def blossoms(brush: Brush, thread: Colour, ground: Colour) -> None:
    def blossom(on: Brush) -> None:
        for petal in range(5):
            on.at(0, 0, degrees=72 * petal).dot(0, -1.25, 0.85, thread)
        on.dot(0, 0, 0.55, ground)

    brush.repeat(blossom, 10, 6.5)


def roundels(brush: Brush, thread: Colour, ground: Colour) -> None:
    def roundel(on: Brush) -> None:
        on.dot(0, 0, 3.1, thread)
        on.dot(0, 0, 2.6, ground)
        for petal in range(8):
            on.at(0, 0, degrees=45 * petal).fill("M0 -.6 L.55 -1.7 L0 -2.4 L-.55 -1.7 Z", thread)

    brush.repeat(roundel, 14, 9)


def diamonds(brush: Brush, thread: Colour, _ground: Colour) -> None:
    def four_diamonds(on: Brush) -> None:
        for x, y in ((-1.5, 0), (1.5, 0), (0, -1), (0, 1)):
            on.at(x, y).fill("M-1.1 0 L0 -.7 L1.1 0 L0 .7 Z", thread)

    brush.repeat(four_diamonds, 10, 5.5)


def tortoiseshell(brush: Brush, thread: Colour, _ground: Colour) -> None:
    def cell(on: Brush) -> None:
        on.line("M-3 -1.73 L0 -3.46 L3 -1.73 L3 1.73", thread, 0.35)
        on.dot(0, 0, 0.7, thread)

    brush.repeat(cell, 6, 5.2)


def waves(brush: Brush, thread: Colour, _ground: Colour) -> None:
    arcs = "M-4 1.6 Q0 -4.4 4 1.6 M-2.6 1.7 Q0 -2.2 2.6 1.7 M-1.2 1.8 Q0 0 1.2 1.8"
    brush.repeat(lambda on: on.line(arcs, thread, 0.35), 8, 3.8)


def linked_rings(brush: Brush, thread: Colour, _ground: Colour) -> None:
    brush.repeat(lambda on: on.line(oval(0, 0, 4, 4), thread, 0.3), 8, 4)


def maple_leaves(brush: Brush, thread: Colour, _ground: Colour) -> None:
    def leaf(on: Brush) -> None:
        for lobe in range(-2, 3):
            blade = on.at(0, 0.6, 1 - abs(lobe) * 0.14, 20 + 48 * lobe)
            blade.fill("M0 .2 Q1.3 -1.5 0 -3.4 Q-1.3 -1.5 0 .2", thread)
        on.line("M0 .6 L-.8 2.6", thread, 0.3)

    brush.repeat(leaf, 12, 7.5)


def hail(brush: Brush, thread: Colour, _ground: Colour) -> None:
    def stones(on: Brush) -> None:
        for x, y in ((0, -0.8), (-0.8, 0.55), (0.8, 0.55)):
            on.dot(x, y, 0.55, thread)

    brush.repeat(stones, 8, 5.5)


def checks(brush: Brush, thread: Colour, _ground: Colour) -> None:
    square = "M-1.1 -1.1 L1.1 -1.1 L1.1 1.1 L-1.1 1.1 Z"
    brush.repeat(lambda on: on.fill(square, thread), 4.8, 2.4)


ROBE_WEAVES: tuple[Weave, ...] = (
    blossoms, roundels, diamonds, tortoiseshell, waves, linked_rings, maple_leaves,
)  # fmt: skip
