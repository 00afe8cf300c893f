"""A desktop's side of the conversation with a room. The host is a guest of its own room too.

The socket's thread and the window's both call in, so all that changes is under one lock.
"""

from collections.abc import Callable
from threading import RLock

from msgspec.structs import replace

from game.match.events import Event
from game.match.record import Record
from game.net import messages
from game.net.audit import Audit, check_lobby
from game.net.messages import Ask, Hello, Lobby, Message, Request, State, encode
from game.net.room_clock import RoomClock
from game.refusal import Refusal

_PASSING = ("net.too_fast",)  # worth another try
_KNOWN = (
    "net.no_such_room", "net.room_full", "net.seat_freed", "net.server_full", "net.bad_setup",
    "net.replaced", "net.host_left", "net.server_stopped", "net.idle", "net.room_failed",
    "net.malformed", "net.seat_given_away",
)  # fmt: skip


class Guest:
    def __init__(self, hello: Hello, clock: Callable[[], int]) -> None:
        self.clock = clock
        self.welcomed = self.connected = False
        self.ended: Refusal | None = None
        self.lobby: Lobby | None = None
        self.state: State | None = None
        self.record: Record | None = None
        self.asked: Ask | None = None
        self.offset_ms = 0  # from this machine's clock to the room's
        self.lock = RLock()
        self._hello = hello
        self._audit: Audit | None = None
        self._room_clock = RoomClock()
        self._transmit: Callable[[str], None] | None = None
        self._unconfirmed: list[Request] = []
        self._number = 0
        self._events: list[Event] = []

    # For the window

    def request(self, numbered: Callable[[int], Request]) -> None:
        """Takes the next number. It arrives once, whatever happens to the connection."""
        with self.lock:
            self._number += 1
            request = numbered(self._number)
            if isinstance(request, messages.Hinted):  # or the next greeting would undo it
                self._hello = replace(self._hello, hints=request.hints)
            self._unconfirmed.append(request)
            self.say(request)

    def say(self, message: Message) -> None:
        """Lost if there is no connection."""
        with self.lock:
            if self.connected and self._transmit:
                self._transmit(encode(message))

    def take_events(self) -> list[Event]:
        with self.lock:
            events, self._events = self._events, []
            return events

    # For the socket

    def opened(self, transmit: Callable[[str], None]) -> None:
        with self.lock:
            self._transmit = transmit
            transmit(encode(replace(self._hello, sent_ms=self.clock())))

    def ping(self) -> None:
        self.say(messages.Ping(self.clock()))

    def hear(self, text: str | bytes) -> None:
        received_ms = self.clock()
        try:
            message = messages.decode_from_room(text)
        except Refusal as refusal:
            self.end(refusal)
            return
        with self.lock:
            if self.ended:
                return
            try:
                self._heed(message, received_ms)
            except Refusal:
                self.end(Refusal("net.inconsistent"))

    def lost(self) -> None:
        with self.lock:
            self.connected, self._transmit = False, None

    def end(self, reason: Refusal) -> None:
        with self.lock:
            self.ended = self.ended or reason
            self.lost()

    def _heed(self, message: messages.FromRoom, received_ms: int) -> None:
        if isinstance(message, messages.Pong):
            self._confirm(message, received_ms)
        elif isinstance(message, Lobby):
            check_lobby(message)
            self.lobby = message
        elif isinstance(message, State):
            self._follow(message)
        elif isinstance(message, Ask):
            self.asked = message
        elif isinstance(message, messages.Refused) and message.code not in _PASSING:
            self.end(self._explained(message))

    def _confirm(self, answer: messages.Pong, received_ms: int) -> None:
        self._unconfirmed = [each for each in self._unconfirmed if each.number > answer.applied]
        if isinstance(answer, messages.Welcome):
            self._room_clock = RoomClock()  # this machine may have slept
            self._hello = replace(self._hello, opens=None)  # a room that has closed stays closed
            self._number = max(self._number, answer.applied)
            self.welcomed = self.connected = True
            for request in self._unconfirmed:
                self.say(request)
        self._room_clock.sample(answer.sent_ms, answer.now_ms, received_ms)
        self.offset_ms = self._room_clock.offset_ms

    def _follow(self, state: State) -> None:
        if self._audit is None or state.match > self._audit.match:
            self._audit, self._events = Audit(state), []
        self._audit.follow(state)
        self._events += state.events
        self.state, self.record = state, self._audit.record

    def _explained(self, refused: messages.Refused) -> Refusal:
        if refused.code == "net.version" or refused.code not in _KNOWN:
            newer = refused.version > self._hello.version
            return Refusal("net.room_newer" if newer else "net.room_older")
        gone = refused.code == "net.no_such_room" and self.welcomed
        return Refusal("net.host_left" if gone else refused.code)
