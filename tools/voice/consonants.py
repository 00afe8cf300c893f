"""What each consonant is made of: closure, burst, hiss or breath, and the way to its vowel.

Mei's own h, k and t carry the same hiss as her s, and her w is a hum, so these are made by rule.
Her n, m and r are clear, and are not listed. Levels are in dB, beside a vowel's 70.
"""

from enum import Enum, auto
from typing import NamedTuple

from tools.voice.phones import Mora


class Place(Enum):
    """Where the mouth is narrowest."""

    LIPS = auto()
    GUMS = auto()
    PALATE = auto()
    VELUM = auto()
    THROAT = auto()


class Source(Enum):
    CLOSURE = auto()
    VOICE_BAR = auto()  # the voice, heard through a closed mouth
    BURST = auto()
    HISS = auto()
    BUZZ = auto()  # a hiss with the voice under it
    BREATH = auto()
    GLIDE = auto()


class Stage(NamedTuple):
    """One source for a time, with its level at evenly spaced moments."""

    source: Source
    ms: int
    levels: tuple[int, ...]


class Consonant(NamedTuple):
    place: Place
    stages: tuple[Stage, ...]
    opening_ms: int  # how long the formants take to reach the vowel's


def _closure(ms: int) -> Stage:
    return Stage(Source.CLOSURE, ms, (20,))


def _voice_bar(ms: int) -> Stage:
    return Stage(Source.VOICE_BAR, ms, (62, 59))


def _burst(ms: int, level: int) -> Stage:
    return Stage(Source.BURST, ms, (level, level - 5))


def _hiss(ms: int, *levels: int) -> Stage:
    return Stage(Source.HISS, ms, levels)


def _buzz(ms: int, *levels: int) -> Stage:
    return Stage(Source.BUZZ, ms, levels)


def _breath(ms: int, *levels: int) -> Stage:
    return Stage(Source.BREATH, ms, levels)


def _glide(ms: int, *levels: int) -> Stage:
    return Stage(Source.GLIDE, ms, levels)


# The tongue's back parts slowly, so k and g have the longest bursts and openings. An affricate
# starts at full strength and a fricative swells, which is all that tells a first つ from す.
_CONSONANTS = {
    "k": Consonant(Place.VELUM, (_closure(45), _burst(25, 62), _breath(20, 54, 52)), 35),
    "ky": Consonant(Place.VELUM, (_closure(45), _burst(25, 62), _breath(25, 55, 52)), 70),
    "t": Consonant(Place.GUMS, (_closure(55), _burst(10, 56), _breath(15, 52)), 40),
    "ts": Consonant(Place.GUMS, (_closure(45), _burst(5, 58), _hiss(50, 61, 60, 52)), 35),
    "ch": Consonant(Place.PALATE, (_closure(45), _burst(5, 64), _hiss(50, 63, 61, 54)), 50),
    "s": Consonant(Place.GUMS, (_hiss(105, 47, 56, 60, 60, 59, 51),), 35),
    "sh": Consonant(Place.PALATE, (_hiss(110, 48, 57, 62, 62, 61, 54),), 40),
    "h": Consonant(Place.THROAT, (_breath(80, 46, 53, 56, 56),), 0),
    "f": Consonant(Place.LIPS, (_hiss(85, 46, 52, 54, 53),), 30),
    "g": Consonant(Place.VELUM, (_voice_bar(45), _burst(15, 62)), 70),
    "d": Consonant(Place.GUMS, (_voice_bar(45), _burst(5, 57)), 40),
    "b": Consonant(Place.LIPS, (_voice_bar(50), _burst(5, 54)), 30),
    "z": Consonant(Place.GUMS, (_voice_bar(15), _buzz(60, 58, 61, 59)), 40),
    "j": Consonant(Place.PALATE, (_voice_bar(25), _buzz(55, 60, 62, 60)), 40),
    "y": Consonant(Place.PALATE, (_glide(50, 63, 63, 66),), 75),
    "w": Consonant(Place.LIPS, (_glide(45, 63, 64, 66),), 70),
}
# Before i, the tongue is so high that an h becomes a hiss, as in German "ich".
_HI = Consonant(Place.VELUM, (_hiss(90, 45, 52, 55, 55, 52),), 0)


def consonant_of(mora: Mora) -> Consonant | None:
    """None for a bare vowel, and for a consonant that is kept as it was spoken."""
    return _HI if mora == ("h", "i") else _CONSONANTS.get(mora.consonant)
