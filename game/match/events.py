"""What has just happened, for sprites and sounds. The view alone holds the state."""

import msgspec

from game.rules import Ruling, Verdict


class MatchEvent(msgspec.Struct, frozen=True, tag=str.lower):
    pass


class Touched(MatchEvent, frozen=True):
    ruling: Ruling


class Judged(MatchEvent, frozen=True):
    verdict: Verdict


class Sent(MatchEvent, frozen=True):
    sender: int
    card: int


class Moved(MatchEvent, frozen=True):
    seat: int
    card: int


Event = Touched | Judged | Sent | Moved
