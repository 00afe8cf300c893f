"""What the poets sit on and hold. A held thing points upward from the hand at (0, 0)."""

from game.ui.art import cloth
from game.ui.art.brush import INK, SHEET, Brush, oval
from game.ui.art.cloth import BARK, GOLD, SCARLET, WHITE, Cloth
from game.ui.art.palette import Colour, mixed
from game.ui.art.poets.heads import SKIN_LINE

_RUSH: Colour = (178, 192, 128)
_CYPRESS: Colour = (240, 220, 172)
_MAT = "M11 70 L89 70 L99 90 L1 90 Z"
_EDGING = "M1 90 L99 90 L99 96.5 L1 96.5 Z"
_IMPERIAL_STRIPES = (
    SCARLET, cloth.CHERRY, WHITE, cloth.SPROUT, cloth.PINE, cloth.KERRIA, cloth.PURPLE,
    cloth.WISTERIA, WHITE, cloth.PLUM,
)  # fmt: skip


def dais(brush: Brush, imperial: bool) -> None:
    """Striped edging (ungen-beri) was the imperial family's; others had black on white."""
    brush.shape(_MAT, _RUSH)
    for row in range(1, 8):
        y, inset = 70 + row * 2.5, 11.4 - row * 1.25
        brush.line(f"M{inset} {y} L{SHEET - inset} {y}", mixed(_RUSH, INK, 0.13), 0.25)
    if not imperial:
        brush.shape(_EDGING, WHITE)
        for crest in range(14):
            on = brush.at(4.5 + crest * 7, 93.25)
            on.fill("M-2.6 0 L0 -2.2 L2.6 0 L0 2.2 Z", cloth.CHARCOAL)
            on.dot(0, 0, 0.8, WHITE)
        return
    for stripe in range(49):
        colour = _IMPERIAL_STRIPES[stripe % len(_IMPERIAL_STRIPES)]
        brush.at(1 + stripe * 2, 90).fill("M0 0 L2 0 L2 6.5 L0 6.5 Z", colour)
    brush.line(_EDGING)


def curtain(brush: Brush, silk: Cloth) -> None:
    """The kicho, a standing curtain that screened a lady of rank."""
    brush.line("M56 15 L97 15", INK, 1.4)
    silk.cut(brush, "M59 16 L94 16 Q94 50 96 76 L57 76 Q59 50 59 16")
    for x in (65, 76.5, 88):
        brush.at(x, 15).shape("M-.9 0 L.9 0 Q.4 28 2 54 L0 54 Q-1.4 28 -.9 0", cloth.CRIMSON)


def hand(brush: Brush, skin: Colour) -> None:
    brush.shape("M3.4 -1 Q0 -3 -2 -1.6 Q-3 .4 -1.6 2 Q1 2.8 3.6 1.8 Z", skin, SKIN_LINE, 0.35)
    brush.line("M-2.1 -.4 L0 -.5 M-2 .9 L0 .7", SKIN_LINE, 0.25)


def baton(brush: Brush) -> None:
    brush.shape("M-.9 2 L-1.6 -16 Q0 -17.4 1.6 -16 L.9 2 Z", _CYPRESS, width=0.35)


def fan(brush: Brush, paper: Colour, emblem: Colour) -> None:
    brush.shape("M0 1 L-10.4 -9.6 Q0 -19 10.4 -9.6 Z", paper, width=0.35)
    brush.dot(0, -9.8, 2.7, emblem)
    brush.shape("M0 1 L-4.8 -3.9 Q0 -8 4.8 -3.9 Z", _CYPRESS, SKIN_LINE, 0.25)
    for rib in range(-2, 3):
        brush.at(0, 1, degrees=15 * rib).line("M0 0 L0 -15", mixed(paper, INK, 0.35), 0.2)


def poem_slip(brush: Brush) -> None:
    brush.shape("M-2.2 1 L-2.2 -16 L2.2 -16 L2.2 1 Z", WHITE, width=0.35)
    brush.fill("M-1.9 -15.7 L1.9 -15.7 L1.9 -13 Q0 -11.6 -1.9 -13.4 Z", cloth.WISTERIA)
    brush.line("M0 -12 C2 -10.6 -1.8 -10 .2 -8.4 C1.6 -7.4 -1.2 -6.6 0 -4", INK, 0.35)


def beads(brush: Brush) -> None:
    for bead in range(16):
        ring = brush.at(0, 6.6, degrees=bead * 22.5)
        ring.dot(0, 4.6, 0.95, INK)
        ring.dot(0, 4.6, 0.65, cloth.PERSIMMON if bead % 4 else WHITE)
    brush.line("M0 12 L-.8 16 M0 12 L.8 16", SCARLET, 0.8)


def arrows(brush: Brush) -> None:
    for arrow in range(5):
        shaft = brush.at(0, 0, degrees=arrow * 10 + 8)
        shaft.line("M0 0 L0 -36", BARK, 0.6)
        shaft.shape("M0 -26 L-1.4 -28 L-1.4 -35 L0 -34 L1.4 -35 L1.4 -28 Z", WHITE, width=0.3)
        shaft.fill("M-1.4 -32 L0 -31 L1.4 -32 L1.4 -30 L0 -29 L-1.4 -30 Z", INK)


def bow(brush: Brush) -> None:
    brush.line("M5 -38 L4.4 24", SKIN_LINE, 0.25)
    brush.line("M5 -38 C-3 -26 -1 -10 0 0 Q-1 14 4.4 24", INK, 1.3)
    brush.line("M-.7 -8 L-.3 -4 M.5 -28 L-.5 -24", SCARLET, 1.6)


def lute(brush: Brush) -> None:
    """The biwa, which legend puts in the hands of Semimaru."""
    brush.shape("M-1 -26 L-6 -29 L-5 -31 L1.4 -28 Z", BARK)
    body = "M-1.1 -28 L1.1 -28 C1 -12 8.6 -8 8 1 C7 10 -7 10 -8 1 C-8.6 -8 -1 -12 -1.1 -28"
    brush.shape(body, cloth.CLOVE)
    brush.shape("M-7.2 -4 L7.2 -4 L8 1 L-8 1 Z", BARK)
    brush.shape(oval(0, 4, 3, 0.9), INK)
    brush.line("M-.6 -27 L-1.6 4 M0 -27 L0 4 M.6 -27 L1.6 4", GOLD, 0.2)
