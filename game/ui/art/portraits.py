"""The opponents' faces: today's karuta players, head and shoulders, in a round frame."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.ui.art import cloth as c
from game.ui.art.brush import INK, Brush, oval
from game.ui.art.cloth import Cloth
from game.ui.art.palette import Colour, mixed

_FAIR: Colour = (253, 228, 204)
_TANNED: Colour = (232, 186, 146)
_RAVEN: Colour = (38, 34, 46)
_CHESTNUT: Colour = (116, 72, 48)
_SILVER: Colour = (214, 214, 220)
_LINE = 1.1
_FACE = "M27 42 C27 14 73 14 73 42 C73 60 62 70 50 70 C38 70 27 60 27 42"
_SHOULDERS = "M12 102 Q14 79 40 74 L60 74 Q86 79 88 102 Z"
_CROWN = "M25 48 C17 4 83 4 75 48 "


@dataclass(frozen=True)
class _Hair:
    front: str
    back: str = ""


_BOWL = _Hair(_CROWN + "L71 37 Q50 32 29 37 Z")
_BUNCHES = _Hair(
    _CROWN + "Q68 40 66 32 L62 37 L56 31 L50 37 L44 31 L38 37 L34 32 Q32 40 25 48",
    "M30 30 C8 20 6 50 13 60 Q24 54 26 42 L74 42 Q76 54 87 60 C94 50 92 20 70 30 Z",
)
_BOB = _Hair(
    "M23 62 C10 0 90 0 77 62 Q70 52 69 36 Q50 33 31 36 Q30 52 23 62",
    "M24 40 Q18 62 27 69 L73 69 Q82 62 76 40 Z",
)
_SPIKES = _Hair(
    "M26 48 L19 34 L24 32 L19 20 L30 21 L31 9 L41 15 L50 5 L57 14 L69 9 L70 20 L81 21 L76 31"
    " L81 35 L74 48 L69 33 L62 37 L57 29 L49 37 L43 29 L36 36 L31 33 Z"
)
_WINDSWEPT = _Hair(
    "M26 48 C14 14 44 6 62 13 L80 11 L74 20 L87 23 L77 30 L83 36 L74 48 L70 32"
    " Q62 38 52 38 L57 29 Q44 39 31 37 Z"
)
_PARTED = _Hair(_CROWN + "Q70 40 68 31 Q54 36 40 27 Q31 34 25 48")
_CROPPED = _Hair("M26 44 C20 8 80 8 74 44 L70 36 L68 27 Q50 23 32 27 L30 36 Z")
_PONYTAIL = _Hair(
    "M26 60 C10 2 90 2 74 60 Q72 42 62 29 Q50 39 32 38 Q28 48 26 60",
    "M60 16 C82 -2 96 28 86 50 Q83 62 89 72 C70 66 76 44 70 32 Z",
)
_BUN = _Hair(_CROWN + "Q60 40 50 26 Q40 40 25 48", oval(50, 14, 12, 9))
_LONG = _Hair(
    "M23 66 C10 0 90 0 77 66 L70 66 L69 36 L53 36 L51 30 L49 36 L31 36 L30 66 Z",
    "M24 36 Q18 70 17 92 L83 92 Q82 70 76 36 Z",
)
_MANE = _Hair(
    "M26 50 L18 38 L23 33 Q18 16 34 14 L34 7 L46 11 L56 5 L60 12 Q82 12 78 32 L83 38 L74 50"
    " L68 31 L60 27 L52 40 L48 27 L34 30 Z",
    "M26 40 L14 56 L23 55 L18 70 L34 66 L66 66 L82 70 L77 55 L86 56 L74 40 Z",
)


@dataclass(frozen=True)
class _Look:
    """The left brow and eyelid, to be mirrored. A mouth that ends in Z is drawn open."""

    brow: str
    mouth: str
    lid: str = ""
    eye_height: float = 4.2


_BEAMING = _Look("M35 41 Q39 38.6 43 40.4", "M44 58 L56 58 Q55 65 50 65 Q45 65 44 58 Z", "", 4.8)
_CHEERFUL = _Look("M35 41 Q39 39 44 41", "M44 59 Q50 64.6 56 59")
_SERENE = _Look("M35 42 Q39 40 44 41.6", "M46 60 Q50 63 54 60", "M34.6 50 Q39.4 44.6 44.4 50", 0)
_WATCHFUL = _Look("M35 41 Q39 39.6 44 41", "M47 61 Q50 62 53 61", "M34 47 Q39 43.6 44 46", 3.6)
_DARING = _Look("M34 40 L45 43", "M44 61 Q52 63.6 57 58", "M33.6 45.6 Q40 44 44.6 47.4", 3.4)
_FIERCE = _Look(
    "M34 39.6 L45 43.6", "M42 58 L58 58 Q56 65 50 65 Q44 65 42 58 Z", "M34 45 L45 47", 3.2
)
_STERN = _Look("M33.6 41 L45 43", "M44.6 62 Q50 60 55.4 62", "M34 47 L44.6 47", 2.4)
_POISED = _Look(
    "M34.6 40.6 Q40 40 44.6 42", "M46 60.4 Q50 63 54 60.4", "M33 45.4 Q40 44 44.6 48", 3.4
)


def _sprout(brush: Brush) -> None:
    brush.line("M50 18 L50 11", c.PINE, 1.6)
    for side in (brush, brush.mirrored(50)):
        side.shape("M50 12 Q49 3 39 6 Q41 14 50 12", c.SPROUT, c.PINE, _LINE)
        side.dot(25, 29, 3, c.SCARLET)


def _plaster(brush: Brush) -> None:
    brush.at(64, 56, degrees=-20).shape("M-4 -2 L4 -2 L4 2 L-4 2 Z", c.WHITE, c.CLOVE, 0.7)


def _maple_pin(brush: Brush) -> None:
    for lobe in range(-2, 3):
        blade = brush.at(68, 29, 3.4 - abs(lobe) * 0.45, 25 + 50 * lobe)
        blade.fill("M0 .3 Q1.3 -1.5 0 -3.4 Q-1.3 -1.5 0 .3", c.PERSIMMON)


def _glasses(brush: Brush) -> None:
    brush.line(f"{oval(39.4, 49, 8, 7)} {oval(60.6, 49, 8, 7)} M47.4 48 L52.6 48", c.CRIMSON, 1.3)


def _headband(brush: Brush) -> None:
    brush.shape("M75 33 L88 27 L86 36 L79 36 L88 44 L80 46 Z", c.WHITE, width=_LINE)
    brush.shape("M25 30 Q50 22 75 30 L75 37 Q50 29 25 37 Z", c.WHITE, width=_LINE)
    brush.dot(50, 29.6, 2.7, c.SCARLET)


def _ribbon(brush: Brush) -> None:
    bow = brush.at(69, 18, degrees=35)
    bow.shape("M0 0 L-10 -6 L-10 5 L10 -6 L10 5 Z", c.SCARLET, width=_LINE)


def _moustache(brush: Brush) -> None:
    brush.shape("M41 61 Q43 54.6 50 56.6 Q57 54.6 59 61 Q50 58.6 41 61", _SILVER, width=0.7)


def _lightning(brush: Brush) -> None:
    brush.fill("M44 13 L33 26 L39 26 L34 36 L48 22 L42 22 L51 13 Z", c.WHITE)


def _crescent(brush: Brush) -> None:
    brush.shape("M68 15 C54 20 62 38 76 30 C66 31 63 22 68 15", c.GOLD, c.KERRIA, 0.6)
    brush.line("M73 32 L73 45 M76 31 L77 41", c.GOLD, 1)


def _antenna(brush: Brush) -> None:
    brush.line("M50 16 L50 9", INK, 1.6)
    brush.shape(oval(50, 8.6, 3, 3), c.SCARLET, width=_LINE)
    for side in (brush, brush.mirrored(50)):
        side.shape(oval(25, 48, 4.6, 7.6), c.GOLD, width=_LINE)
        side.dot(25, 48, 1.5, c.BARK)


def _t_shirt(brush: Brush, colour: Colour) -> None:
    brush.shape(_SHOULDERS, colour, width=_LINE)
    brush.shape("M38 74.6 Q50 92 62 74.6 L58 73 Q50 84 42 73 Z", c.WHITE, width=0.8)


def _track_top(brush: Brush, colour: Colour) -> None:
    brush.shape(_SHOULDERS, colour, width=_LINE)
    for side in (brush, brush.mirrored(50)):
        side.line("M36 78 Q23 82 19 94", c.WHITE, 2.6)
        side.shape("M40 70 L50 80 L44 86 L35 77 Z", c.WHITE, width=0.8)
    brush.line("M50 80 L50 100", INK, _LINE)


def _kimono(brush: Brush, colour: Colour) -> None:
    Cloth(colour, mixed(colour, c.WHITE, 0.6), c.blossoms).cut(brush, _SHOULDERS)
    brush.line(_SHOULDERS, INK, _LINE)
    collar = mixed(colour, INK, 0.3)
    brush.shape("M41 71 L54 86 L50 92 L35 76 Z", collar, width=0.8)
    brush.shape("M42 70.6 L53 82 L50 86 L39 73 Z", c.WHITE, width=0.6)
    brush.shape("M58 70.6 L48 81 L48 88 L61 73 Z", c.WHITE, width=0.6)
    brush.shape("M61 73 L36 101 L44 101 L66 76 Z", collar, width=0.8)


def _hakama(brush: Brush, colour: Colour) -> None:
    _kimono(brush, colour)
    brush.shape("M24 89 L76 89 L76 102 L24 102 Z", c.PURPLE, width=0.8)
    brush.line("M24 89 L76 89", c.GOLD, 1.8)


@dataclass(frozen=True)
class _Sitter:
    backdrop: Colour
    hair: _Hair
    hair_colour: Colour
    look: _Look
    dress: Callable[[Brush, Colour], None]
    dress_colour: Colour
    token: Callable[[Brush], None] | None = None
    skin: Colour = _FAIR


_SITTERS = {
    "easy": _Sitter(c.SPROUT, _BOWL, _CHESTNUT, _CHEERFUL, _t_shirt, c.KERRIA),
    "medium": _Sitter(c.KERRIA, _BUN, _CHESTNUT, _CHEERFUL, _track_top, c.AZURE),
    "hard": _Sitter(c.SCARLET, _PARTED, _RAVEN, _DARING, _kimono, c.INDIGO),
    "custom": _Sitter(c.ASH, _BOWL, c.AZURE, _CHEERFUL, _kimono, c.PINE, _antenna, c.WHITE),
    "rank1": _Sitter(c.CHERRY, _BUNCHES, _CHESTNUT, _BEAMING, _t_shirt, c.SPROUT, _sprout),
    "rank2": _Sitter(c.WATER, _CROPPED, _RAVEN, _BEAMING, _t_shirt, c.PERSIMMON, _plaster, _TANNED),
    "rank3": _Sitter(c.KERRIA, _BOB, c.BARK, _SERENE, _t_shirt, c.CRIMSON, _maple_pin),
    "rank4": _Sitter(c.SPROUT, _WINDSWEPT, _CHESTNUT, _DARING, _track_top, c.PINE),
    "rank5": _Sitter(c.WATER, _BOB, c.INDIGO, _WATCHFUL, _track_top, c.AZURE, _glasses),
    "rank6": _Sitter(c.PERSIMMON, _MANE, _RAVEN, _FIERCE, _t_shirt, c.CHARCOAL, _headband, _TANNED),
    "rank7": _Sitter(c.WISTERIA, _PONYTAIL, _RAVEN, _WATCHFUL, _kimono, c.PLUM, _ribbon),
    "rank8": _Sitter(c.PINE, _CROPPED, _SILVER, _STERN, _kimono, c.BARK, _moustache, _TANNED),
    "rank9": _Sitter(c.PURPLE, _SPIKES, c.KERRIA, _DARING, _hakama, c.BLACK, _lightning),
    "rank10": _Sitter(c.INDIGO, _LONG, _RAVEN, _POISED, _hakama, c.SCARLET, _crescent),
}


@lru_cache(maxsize=24)
def opponent_portrait(level: str, pixels: int) -> pygame.Surface:
    """A bare cushion for "empty", and a clockwork doll for a level with no face of its own."""
    sitter = _SITTERS.get(level, _SITTERS["custom"])
    brush = Brush.on_new_sheet(pixels)
    frame = oval(50, 50, 49, 49)
    if level == "empty":
        brush.within(frame, mixed(c.SPROUT, c.WHITE, 0.45), _cushion)
    else:
        brush.within(frame, sitter.backdrop, lambda on: _sit(on, sitter))
    for radius, width, colour in ((50, 3.2, INK), (49.2, 1.7, c.GOLD)):
        unit, centre = abs(brush.across), brush.surface.get_rect().center
        pygame.draw.circle(brush.surface, colour, centre, radius * unit, round(width * unit) or 1)
    return brush.finished(pixels)


def _cushion(brush: Brush) -> None:
    for y in range(8, 100, 7):
        brush.line(f"M0 {y} L100 {y}", c.SPROUT, 0.7)
    top = "M28 33 Q50 28 72 33 Q82 48 85 65 Q50 72 15 65 Q18 48 28 33"
    brush.at(0, 6).shape(top, mixed(c.PURPLE, INK, 0.4), width=_LINE)
    brush.shape(top, c.PURPLE, width=_LINE)
    tassels = "M46 47 L54 51 M54 47 L46 51 M15 66 L10 73 M85 66 L90 73 M28 33 L24 28 M72 33 L76 28"
    brush.line(tassels, c.GOLD, 2)


def _sit(brush: Brush, sitter: _Sitter) -> None:
    brush.dot(50, 46, 39, mixed(sitter.backdrop, c.WHITE, 0.36))
    shade = mixed(sitter.skin, c.BARK, 0.22)
    if sitter.hair.back:
        brush.shape(sitter.hair.back, mixed(sitter.hair_colour, INK, 0.25), width=_LINE)
    sitter.dress(brush, sitter.dress_colour)
    brush.fill("M43 64 L42.6 73 Q46 79 50 79.6 Q54 79 57.4 73 L57 64 Z", shade)
    for side in (brush, brush.mirrored(50)):
        side.shape(oval(27, 50, 3.6, 5), sitter.skin, width=0.9)
    brush.shape(_FACE, sitter.skin, width=_LINE)
    brush.line("M50.4 53 L49.4 55", mixed(shade, INK, 0.3), 0.9)
    _expression(brush, sitter)
    brush.shape(sitter.hair.front, sitter.hair_colour, width=_LINE)
    brush.line("M33 26 Q37 21 43 20 M47 19.4 L51 19.4", mixed(sitter.hair_colour, c.WHITE, 0.3), 2)
    if sitter.token:
        sitter.token(brush)


def _expression(brush: Brush, sitter: _Sitter) -> None:
    look = sitter.look
    for side in (brush, brush.mirrored(50)):
        side.fill(oval(34.6, 56, 4, 2.4), mixed(sitter.skin, c.SCARLET, 0.22))
        side.line(look.brow, mixed(sitter.hair_colour, INK, 0.5), 1.7)
        side.line(look.lid, INK, 1.8)
    if look.eye_height:
        for x in (39.6, 60.4):
            brush.fill(oval(x, 49, 3.1, look.eye_height), INK)
            brush.dot(x - 0.9, 49 - look.eye_height * 0.35, look.eye_height * 0.29, c.WHITE)
    if look.mouth.endswith("Z"):
        brush.shape(look.mouth, c.CRIMSON, width=0.9)
        brush.fill("M45 58.5 L55 58.5 L54.4 60.6 L45.6 60.6 Z", c.WHITE)
    else:
        brush.line(look.mouth, mixed(c.CRIMSON, INK, 0.5), 1.4)
