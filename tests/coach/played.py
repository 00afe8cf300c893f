"""Small matches, written touch by touch."""

from datetime import UTC, date, datetime

from game.match.record import Reading, Record
from game.match.replay import replay
from game.match.setup import Seat
from game.rules import Touch

TODAY = date(2030, 1, 7)
NOW = datetime(2030, 1, 7, 12, tzinfo=UTC)
MU, SU, ME, FU, SA, HO, SE = 87, 18, 57, 22, 70, 81, 77
UKA, URA = 74, 65
YOU, MEDIUM = Seat("", profile=1), Seat("", "medium")


def reading(poem, *touches, **more):
    """Touches are (seat, card, ms)."""
    return Reading(poem, tuple(Touch(*touch) for touch in touches), **more)


def played(*readings, seats=(YOU, MEDIUM), kana_ms=250, when="2030-01-07T12:00:00+00:00"):
    cards = ((MU, SU, ME, FU, SA, HO, SE, UKA, URA),)
    record = Record(1, "classic", "scattered", seats, kana_ms, False, cards, readings, date=when)
    return replay(record)
