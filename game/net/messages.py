"""What guests and rooms say to each other: one JSON object a message. See docs/protocol.md."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from game.match.commands import Command
from game.match.events import Event
from game.match.record import Record
from game.match.setup import MAX_DELAY_MS, Hints, Setup
from game.match.view import View
from game.net.limits import MAX_ANSWER_BYTES, MAX_MESSAGE_BYTES
from game.net.page_table import PageTable
from game.refusal import Refusal

PROTOCOL_VERSION = 1
HOST_CHAIR = 0
MOST_CHAIRS = 4

Count = Annotated[int, Meta(ge=0, le=2**52)]  # exact in JavaScript
Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Delay = Annotated[int, Meta(ge=0, le=MAX_DELAY_MS)]
Mark = Annotated[int, Meta(ge=0, lt=MOST_CHAIRS)]
Device = Literal["desktop", "page"]
ChairState = Literal[
    "empty", "spare", "computer",  # nobody's; only an empty one is waited for
    "ready", "playing", "results", "resting", "away",
]  # fmt: skip
Wait = Literal["people", "rematch", "host", "choice", "match", "countdown"]


class Message(msgspec.Struct, frozen=True, tag=str.lower):
    pass


# From a guest


class Hello(Message, frozen=True):
    """The guest draws its own token, so a lost answer cannot cost it the seat or give it two."""

    version: int
    token: Token
    device: Device
    sent_ms: Count
    name: str = ""
    hints: Hints = "off"
    opens: Setup | None = None  # asks for the room to be made, if it is not there


class Ping(Message, frozen=True):
    sent_ms: Count


class Report(Message, frozen=True):
    """Every touch that the sender made before `ms` has been sent."""

    match: Count
    reading: Count
    ms: Count


class Numbered(Message, frozen=True):
    """Sent again after a cut until it is acknowledged, and applied once."""

    number: Count


class Play(Numbered, frozen=True):
    match: Count
    step: Count  # of the view that the player was looking at
    command: Command


class Again(Numbered, frozen=True):
    """Ready for the next match."""


class Hinted(Numbered, frozen=True):
    hints: Hints


class Leave(Message, frozen=True):
    pass


# From the host, in a match


class End(Numbered, frozen=True):
    """Takes everyone back to the lobby."""

    match: Count


# From the host, between matches


class Fill(Numbered, frozen=True):
    """Gives the empty chairs to the computer."""


class Start(Numbered, frozen=True):
    """Goes on with those who are ready."""


class Free(Numbered, frozen=True):
    chair: Count


class Handicap(Numbered, frozen=True):
    chair: Count
    delay_ms: Delay


class Pick(Numbered, frozen=True):
    """Puts this chair's holder first in line for a seat."""

    chair: Count


class Hold(Numbered, frozen=True):
    """No match is to start before the next `Release`."""


class Release(Numbered, frozen=True):
    pass


class Change(Numbered, frozen=True):
    setup: Setup


Order = Fill | Start | Free | Handicap | Pick | Hold | Release | Change
Request = Play | Again | Hinted | End | Order
FromGuest = Hello | Ping | Report | Request | Leave


# From a room


class Pong(Message, frozen=True):
    applied: Count  # the number of this guest's last request that took effect
    sent_ms: Count  # the guest's own, given back
    now_ms: Count


class Welcome(Pong, frozen=True):
    pass


class Chair(msgspec.Struct, frozen=True):
    state: ChairState
    name: str = ""
    hints: Hints = "off"
    device: Device | None = None  # None: nobody holds it
    seat: Count | None = None  # in the latest match
    delay_ms: Delay = 0
    wins: Count = 0  # in this room
    benched: bool = False  # the next match has no seat for them
    mark: Mark | None = None  # that of their seat in the running match, or else in the next

    @property
    def plays_next(self) -> bool:
        return self.state in ("ready", "computer") and not self.benched


class Lobby(Message, frozen=True):
    setup: Setup
    chairs: tuple[Chair, ...]
    chair: Count  # the receiver's
    match: Count  # the latest; 0 before the first
    waits_for: Wait
    starts_ms: Count | None  # the end of the countdown
    cut_short: bool = False  # the host ended the latest match
    turned_away: Count = 0  # how often someone has found the room full


class RecordPatch(msgspec.Struct, frozen=True):
    """The record so far, but for its first `kept` readings, which the guest has already."""

    kept: Count
    record: Record


class State(Message, frozen=True):
    """For a desktop."""

    match: Count
    seat: int  # the receiver's
    view: View
    events: tuple[Event, ...]
    patch: RecordPatch | None
    deadline_ms: Count | None  # when the room stops waiting, even if the match would not
    pauser: Count | None = None  # who has paused, or will when the poem is over


class Table(Message, frozen=True):
    """For a page."""

    match: int
    seat: int
    table: PageTable
    patch: RecordPatch | None


class Ask(Message, frozen=True):
    """A verdict waits for this seat to report as soon as its own clock reaches `ms`."""

    match: int
    reading: int
    ms: int


class Refused(Message, frozen=True):
    """The last message on a connection. It keeps this form in every version."""

    code: str  # a key in the catalogue
    version: int = PROTOCOL_VERSION


FromRoom = Welcome | Pong | Lobby | State | Table | Ask | Refused


class _Versioned(msgspec.Struct):
    version: int


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode_hello(text: str | bytes) -> Hello:
    """The version is read first, as nothing else need be the same in another."""
    with _reading(text, MAX_MESSAGE_BYTES, "net.malformed"):
        if msgspec.json.decode(text, type=_Versioned).version != PROTOCOL_VERSION:
            raise Refusal("net.version")
        return msgspec.json.decode(text, type=Hello)


def decode_from_guest(text: str | bytes) -> FromGuest:
    with _reading(text, MAX_MESSAGE_BYTES, "net.malformed"):
        message: FromGuest = msgspec.json.decode(text, type=FromGuest)
        return message


def decode_from_room(text: str | bytes) -> FromRoom:
    with _reading(text, MAX_ANSWER_BYTES, "net.not_karuta"):
        message: FromRoom = msgspec.json.decode(text, type=FromRoom)
        return message


@contextmanager
def _reading(text: str | bytes, most: int, code: str) -> Iterator[None]:
    if len(text) > most:
        raise Refusal(code)
    try:
        yield
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Refusal(code) from None
