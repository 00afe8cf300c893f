"""Who wears what. Rank and calling follow the poet's life; colour and pose follow the number."""

from collections.abc import Sequence
from typing import TypeVar

from game.poems.poem import hundred, poem
from game.ui.art import cloth as c
from game.ui.art.brush import INK
from game.ui.art.cloth import Cloth
from game.ui.art.palette import Colour, mixed
from game.ui.art.poets.lady import Lady, LadyPose
from game.ui.art.poets.lord import Lord, LordPose
from game.ui.art.poets.monk import Monk, MonkPose

T = TypeVar("T")

# The eight sovereigns, Prince Motoyoshi and Princess Shikishi.
IMPERIAL = frozenset({1, 2, 13, 15, 20, 68, 77, 89, 99, 100})
_GUARDS = frozenset({11, 17, 18, 30, 50, 51, 52, 93})
_PRELATES = frozenset({12, 66, 95})
_ELDERS = frozenset({0, 3, 5, 8, 12, 35, 42, 66, 71, 75, 82, 83, 86, 96, 98})
_SEMIMARU = 10

_LORD_POSES: tuple[LordPose, ...] = ("baton", "fan", "musing", "baton", "reading")
_LADY_POSES: tuple[LadyPose, ...] = ("fan", "looking_back", "shy", "reading")
_MONK_POSES: tuple[MonkPose, ...] = ("beads", "praying", "reading")
_LORD_ROBES = (
    c.BLACK, c.AZURE, c.SCARLET, c.PINE, c.WHITE, c.INDIGO, c.CLOVE, c.BLACK, c.WATER, c.CRIMSON,
    c.PURPLE, c.SPROUT, c.BARK,
)  # fmt: skip
# A jacket, a gown, and under-robes shaded from the innermost outward (kasane no irome).
_LADY_ROBES = (
    (c.SCARLET, c.KERRIA, c.PINE, c.WHITE),
    (c.PURPLE, c.CHERRY, c.CRIMSON, c.WHITE),
    (c.PINE, c.PLUM, c.PURPLE, c.CHERRY),
    (c.KERRIA, c.PINE, c.SCARLET, c.KERRIA),
    (c.PLUM, c.WHITE, c.PINE, c.SPROUT),
    (c.AZURE, c.PERSIMMON, c.INDIGO, c.WHITE),
    (c.CRIMSON, c.SPROUT, c.PERSIMMON, c.WHITE),
    (c.WISTERIA, c.INDIGO, c.PLUM, c.WHITE),
    (c.SPROUT, c.PURPLE, c.KERRIA, c.WHITE),
    (c.PERSIMMON, c.WATER, c.CRIMSON, c.CHERRY),
    (c.WHITE, c.CRIMSON, c.PURPLE, c.WHITE),
)


def dressed(number: int) -> Lord | Lady | Monk:
    kind = poem(number).poet_kind
    # Lists of coprime lengths, taken in turn within a kind, never give two poets the same look.
    turn = sum(each.poet_kind == kind for each in hundred()[:number])
    nod = (-8, 3, -3, 8, -12, 0)[turn % 6]
    if number == _SEMIMARU or kind == "monk":
        return _monk(number, turn, nod)
    return _lady(number, turn, nod) if kind == "lady" else _lord(number, turn, nod)


def faces_right(number: int) -> bool:
    """A monk is never mirrored, which would cross his collar as only the dead wear it."""
    return number * 7 % 11 < 5 and not isinstance(dressed(number), Monk)


def _lord(number: int, turn: int, nod: float) -> Lord:
    colour = _in_turn(_LORD_ROBES, turn)
    pose = "guard" if number in _GUARDS else _in_turn(_LORD_POSES, turn)
    at_court = pose in ("guard", "baton") or colour == c.BLACK or number in IMPERIAL
    trousers = Cloth(_in_turn((c.WISTERIA, c.WATER, c.PURPLE), turn), c.WHITE, c.roundels)
    if at_court:
        trousers = Cloth(c.WHITE, mixed(c.WHITE, c.ASH, 0.35), c.checks)
    if number in IMPERIAL:
        trousers = Cloth(c.SCARLET, c.CRIMSON, c.hail)
    return Lord(
        pose=pose,
        robe=_damask(colour, turn, 0.6 if number in IMPERIAL else 0.34),
        trousers=trousers,
        lining=c.KERRIA if colour in (c.SCARLET, c.CRIMSON) else c.SCARLET,
        at_court=at_court,
        beard=2 if number in _ELDERS else turn % 3,
        aged=number in _ELDERS,
        nod=nod,
    )


def _lady(number: int, turn: int, nod: float) -> Lady:
    jacket, gown, inner, outer = _in_turn(_LADY_ROBES, turn)
    return Lady(
        pose="fan" if number in IMPERIAL else _in_turn(_LADY_POSES, turn + 3),
        jacket=_damask(jacket, turn, 0.8),
        gown=_damask(gown, turn + 3, 0.45),
        layers=tuple(mixed(inner, outer, layer / 3) for layer in range(4)),
        imperial=number in IMPERIAL,
        nod=nod,
    )


def _monk(number: int, turn: int, nod: float) -> Monk:
    prelate = number in _PRELATES
    plain_robes = (c.CHARCOAL, c.CLOVE, c.ASH, c.BLACK, c.BARK)
    robe = _in_turn((c.PURPLE, c.SCARLET, c.CRIMSON) if prelate else plain_robes, turn)
    kesa = _in_turn((c.KERRIA, c.PINE, c.PERSIMMON, c.AZURE), turn)
    pose = "lute" if number == _SEMIMARU else _in_turn(_MONK_POSES, turn)
    return Monk(
        pose=pose,
        robe=Cloth(robe, mixed(robe, c.GOLD, 0.5 if prelate else 0.12), c.hail),
        kesa=_damask(kesa, turn, 0.5),
        seams=c.GOLD if prelate and kesa != c.KERRIA else mixed(kesa, INK, 0.5),
        prelate=prelate,
        looks_back=pose == "beads" and not prelate,
        aged=number in _ELDERS,
        nod=nod,
    )


def _damask(ground: Colour, turn: int, contrast: float) -> Cloth:
    thread = c.CLOVE if sum(ground) > 600 else c.WHITE if sum(ground) > 400 else c.GOLD
    return Cloth(ground, mixed(ground, thread, contrast), _in_turn(c.ROBE_WEAVES, turn))


def _in_turn(choices: Sequence[T], turn: int) -> T:
    return choices[turn % len(choices)]
