"""What a seat can tell the match. `ms` is on the seat's own clock, from its own first kana.

A command about a poem names its reading, so that one which arrives late does nothing.
"""

import msgspec

from game.table.hand import Aim
from game.table.territory import Place, Territory


class SeatCommand(msgspec.Struct, frozen=True, tag=str.lower):
    seat: int


class Press(SeatCommand, frozen=True):
    """In Competition it sends the hand to the card's middle. No card is a buzz that ran out."""

    reading: int
    card: int | None
    ms: int


class Reach(SeatCommand, frozen=True):
    reading: int
    aim: Aim


class Pass(SeatCommand, frozen=True):
    reading: int
    ms: int


class Clock(SeatCommand, frozen=True):
    """Every touch that this seat made before `ms` has been sent."""

    reading: int
    ms: int


class Send(SeatCommand, frozen=True):
    card: int | None  # None: a card with long kimariji


class Arrange(SeatCommand, frozen=True):
    territory: Territory


class Put(SeatCommand, frozen=True):
    card: int
    place: Place


class Wait(SeatCommand, frozen=True):
    """Asks the reader to wait while cards are moved."""

    until_ready: bool = False


class Ready(SeatCommand, frozen=True):
    """Ends a wait, or skips a lead-in to its silence, once every person has said so."""

    step: int  # the view's, so that a second press cannot skip the next wait too


class Pause(SeatCommand, frozen=True):
    pass


class Resume(SeatCommand, frozen=True):
    pass


PoemCommand = Press | Reach | Pass | Clock
Command = PoemCommand | Send | Arrange | Put | Wait | Ready | Pause | Resume
