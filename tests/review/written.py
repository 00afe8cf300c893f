"""Small records with only the required keys, written touch by touch."""

from game.coach.review import Review
from game.match.record import Reading, Record
from game.match.replay import replay
from game.match.setup import Seat
from game.rules import Touch

MU, SU, ME, FU = 87, 18, 57, 22
IMAWA, IMAKO, INI = 63, 21, 61
AKINO, KIMIGATAME_HA = 1, 15  # both cards begin わかころもて
YOU, HARD = Seat(""), Seat("", "hard")
NEAR, FAR = (IMAWA, MU, AKINO, ME), (IMAKO, SU, KIMIGATAME_HA, INI)


def reading(poem, *touches, **more):
    """Touches are (seat, card, ms)."""
    return Reading(poem, tuple(Touch(*touch) for touch in touches), **more)


def facing(*readings, rules="classic", seats=(YOU, HARD)):
    """One-on-one with dead poems, at 250 ms a kana."""
    return replay(Record(1, rules, "one-on-one", seats, 250, True, (NEAR, FAR), readings))


def scattered(*readings, seats=(YOU, HARD), cards=NEAR + FAR):
    return replay(Record(1, "classic", "scattered", seats, 250, False, (cards,), readings))


def last_moment(match):
    return Review(match).moments[-1]
