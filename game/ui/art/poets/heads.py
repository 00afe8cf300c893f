"""Heads, in three-quarter view facing left, about 20 units tall around (0, 0).

The faces keep the scrolls' convention of a line for an eye and a hook for a nose.
"""

from game.ui.art.brush import INK, Brush, oval
from game.ui.art.cloth import GOLD, SCARLET
from game.ui.art.palette import Colour, mixed

HAIR: Colour = (28, 24, 30)
SHEEN: Colour = (84, 82, 100)
POWDER: Colour = (255, 247, 236)
SKIN: Colour = (248, 224, 194)
SKIN_LINE: Colour = (128, 84, 66)
GREY_HAIR: Colour = (196, 194, 190)

_FACE = (
    "M-6.6 -7 Q-8 -4 -7.5 -1 Q-9.2 4 -6.6 7.4 Q-3.8 10.6 .6 9.6 Q7 8 8 1"
    " Q9.6 -10 1 -11 Q-4.6 -11.2 -6.6 -7"
)


def _face(brush: Brush, skin: Colour) -> None:
    brush.fill("M-2.5 7 L-2.8 12 L0 16 L6.2 11 L5.6 3 Z", skin)
    brush.line("M-2.5 7 L-2.8 12 M6.2 11 L5.6 3", SKIN_LINE)
    brush.shape(_FACE, skin, SKIN_LINE)
    brush.fill(oval(1.6, 4, 2.4, 1.6), mixed(skin, SCARLET, 0.11))
    brush.line("M-6.9 .1 Q-5.8 .9 -4.5 .3 M-1.2 .3 Q.8 1.2 2.9 .1", INK, 0.65)
    brush.line("M-3.6 1.4 Q-4.1 3 -4.9 3.9 L-3.5 4.4", SKIN_LINE, 0.4)
    brush.fill("M-4.5 6.5 Q-3.4 5.6 -2 6.5 Q-3.3 7.8 -4.5 6.5", SCARLET)


def _ear(brush: Brush) -> None:
    brush.fill(oval(7.2, 1.4, 1.6, 2.5), SKIN)
    brush.line("M6.2 -.5 C9 -2.6 9.8 2.4 6.6 4 M7 .6 Q8 .8 7.2 2.4", SKIN_LINE, 0.4)


def _brows(brush: Brush, colour: Colour) -> None:
    brush.line("M-7.1 -2.4 Q-6 -3.3 -4.6 -2.7 M-1.6 -2.7 Q1 -3.7 3.4 -2.3", colour, 0.85)


def lord_head(brush: Brush, beard: int, aged: bool) -> None:
    """`beard` is 0 for none, 1 for a moustache, and 2 for a tuft on the chin as well."""
    hair = GREY_HAIR if aged else HAIR
    whiskers = mixed(GREY_HAIR, INK, 0.3) if aged else HAIR
    _face(brush, SKIN)
    brush.shape("M2 -7 Q4.8 -4.4 5.2 .6 L7 -1 L7.4 5.4 Q11 -1 8.4 -7.4 Z", hair, whiskers, 0.3)
    _ear(brush)
    _brows(brush, whiskers)
    if beard:
        brush.line("M-4.4 5.2 Q-6 5.2 -6.8 6.6 M-2.6 5.2 Q-.4 5.1 .8 6.8", whiskers, 0.6)
    if beard == 2:
        brush.shape("M-4.2 9 Q-2.8 8.4 -1.2 9.2 Q-2 12 -4.2 13.8 Z", hair, whiskers, 0.3)


def court_cap(brush: Brush, guard: bool) -> None:
    """The kanmuri. A guard's has its tail rolled up, and a horsehair fan at the temple."""
    if guard:
        brush.shape(oval(12, -12.4, 4, 4.4), mixed(HAIR, SHEEN, 0.55), HAIR)
        brush.line("M9 -11 C14 -8 16 -15 12 -15 Q9.8 -14 12 -12.2", HAIR, 0.7)
    else:
        tail = "M8 -9.6 C11 -23 22 -19 24.6 5 L20.4 6 C19.6 -13 13 -18.6 9.4 -8.6 Z"
        brush.shape(tail, mixed(HAIR, SHEEN, 0.55), HAIR)
    brush.shape("M2.6 -11 L3 -19.6 Q6 -22.6 8.6 -19.4 L8.6 -8 Z", HAIR, HAIR)
    brush.shape("M-7.4 -6 Q-7 -12 1 -12.4 Q8.6 -12.4 9.4 -5 Q1 -7.6 -7.4 -6", HAIR, HAIR)
    brush.line("M-.6 -14 L12 -12.6", HAIR, 0.9)
    brush.line("M-4.6 -8.8 Q-1.6 -11 2.4 -10.6 M4.4 -14.6 L4.6 -19", SHEEN)
    if guard:
        brush.fill("M5 1.4 L5.4 -5.4 C14 -5.4 14 8.2 5.4 8.2 Z", SHEEN)
        for spoke in range(11):
            brush.at(5, 1.4, degrees=spoke * 17 - 85).line("M0 0 L7.2 0", HAIR, 0.6)
        brush.line("M5 1.4 Q4 8.6 -1.6 10", HAIR, 0.4)


def tall_cap(brush: Brush) -> None:
    """The eboshi, worn away from court."""
    cap = "M-7.4 -5.8 Q-7.4 -15 -2 -23 Q5 -28 10.6 -21 Q12 -12 9.6 -3.6 Q2 -7.6 -7.4 -5.8"
    brush.shape(cap, HAIR, HAIR)
    brush.line("M-3.6 -12 Q-2.6 -17 1 -19.6 M-1 -13.6 Q2 -13 3.6 -15.6", SHEEN)


def lady_head(brush: Brush, crowned: bool) -> None:
    _face(brush, POWDER)
    for x, half_width in ((-5.4, 1.1), (0.2, 1.7)):
        brush.fill(oval(x, -4, half_width, 0.75), mixed(POWDER, INK, 0.6))
    brush.fill(
        "M-3.4 -8.4 Q3.6 -6.6 4.6 1 Q5.2 8 2.4 15 L11.4 14 Q12.6 2 10.6 -5 Q8 -13 0 -12.6"
        " Q-8 -12 -9 -4 Q-9.6 0 -8.8 3 L-7.5 -1 Q-7.4 -6.6 -3.4 -8.4",
        HAIR,
    )
    brush.line("M-2 -10.4 Q6.6 -9.4 7.8 0 M-4.6 -10 Q-7 -8.6 -7.8 -6", SHEEN, 0.4)
    if crowned:
        for ray in (-32, 0, 32):
            prong = brush.at(-2.6, -11, degrees=ray - 10)
            prong.shape("M-.5 0 L-1.1 -5 L0 -7 L1.1 -5 L.5 0 Z", GOLD, SKIN_LINE, 0.3)
        brush.shape(oval(-2.6, -11, 2.2, 2.2), GOLD, SKIN_LINE, 0.3)


def monk_head(brush: Brush, aged: bool) -> None:
    _face(brush, SKIN)
    stubble = "M-6.2 -7.2 Q1 -8.4 3.6 -4.4 L5.4 -.6 L7.8 0 Q9.2 -9.8 1 -10.7 Q-4.2 -11 -6.2 -7.2"
    brush.fill(stubble, mixed(SKIN, (120, 150, 170), 0.14 if aged else 0.36))
    _ear(brush)
    _brows(brush, mixed(GREY_HAIR, INK, 0.3 if aged else 0.9))
    if aged:
        wrinkles = "M-5.6 -5 Q-2 -6 1.6 -5 M-1.6 4.2 Q0 5.6 -.2 7.4 M0 2 Q1.6 2.2 2.8 1.4"
        brush.line(wrinkles, mixed(SKIN, SKIN_LINE, 0.6), 0.3)


def hood(brush: Brush, colour: Colour) -> None:
    cloth = "M-8 -5 Q-10 -13 -3 -16 L7 -19 Q12 -12 12 -3 L17 11 L9 9 L6 -4 Q-2 -7 -8 -5"
    brush.shape(cloth, colour)
    brush.line("M-8.2 -8 Q0 -10.4 8 -7 L13 8 M5 -17 Q4 -13 1 -11.6", mixed(colour, INK, 0.5))
