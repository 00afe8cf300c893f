"""A touch, and what the referee made of it."""

from typing import Literal

import msgspec

Outcome = Literal[
    "take",
    "fault",
    "miss",  # a wrong card that costs nothing: in the live card's territory, or one faulted already
    "beaten",  # the live card, but not first
    "ignored",  # too early, too late, a second press, or while sitting out
]


class Touch(msgspec.Struct, frozen=True):
    seat: int
    card: int | None  # None is a buzz that ran out
    ms: int


class Ruling(msgspec.Struct, frozen=True):
    touch: Touch
    outcome: Outcome
