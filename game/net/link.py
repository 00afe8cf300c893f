"""The play scene's way to a match in a room."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.match.commands import Clock, Command, Reach
from game.match.events import Event
from game.match.record import Record
from game.match.setup import Seat
from game.match.view import View
from game.net.guest import Guest
from game.net.messages import Ask, Play, Report

# Reports that were not asked for save a round trip, and let a computer's hand move smoothly.
REPORTS_APART_MS = {"classic": 250, "competition": 50}
MOVES_APART_MS = {"drag": 16, "guard": 50}  # some mice tell of a thousand moves a second


class RoomLink:
    """For the match that the guest is in now. A rematch gets a new link."""

    networked = True

    def __init__(
        self, guest: Guest, profile: int | None = None, usual_names: Sequence[str] = ()
    ) -> None:
        """`usual_names` are by seat, for other people who gave none."""
        with guest.lock:
            assert guest.state and guest.record
            self.seats: tuple[int, ...] = (guest.state.seat,)
            self.number, self._told = guest.state.match, guest.state.view
            self.deadline_ms, self.pauser = guest.state.deadline_ms, guest.state.pauser
            self._record, self._offset_ms = guest.record, guest.offset_ms
        self._guest, self._profile = guest, profile
        self._usual_names = dict(enumerate(usual_names))
        self.view = self._own(self._told)
        self._reported: Clock | None = None
        self._answered: Ask | None = None
        self._last: Command | None = None
        self._held: Reach | None = None  # the newest point of a stroke, not sent yet

    @property
    def dropped(self) -> tuple[int, ...]:
        lobby = self._guest.lobby
        chairs = lobby.chairs if lobby and lobby.match == self.number else ()
        return tuple(each.seat for each in chairs if each.state == "away" and each.seat is not None)

    @property
    def left_behind(self) -> bool:
        """The host has ended the match, or during a cut the room went on or gave this seat up."""
        lobby = self._guest.lobby
        if lobby is None or lobby.match < self.number:
            return False
        return lobby.match > self.number or lobby.chairs[lobby.chair].seat is None

    def now_ms(self) -> int:
        return self._guest.clock() + self._offset_ms

    def send(self, command: Command) -> None:
        if isinstance(command, Clock):
            self._report(command)
        elif isinstance(command, Reach) and self._too_soon(command):
            self._held = command
        else:
            self._send_held()
            self._play(command)

    def poll(self) -> list[Event]:
        guest = self._guest
        with guest.lock:
            state = guest.state
            if state is None or guest.record is None or state.match != self.number:
                return []
            if self.view.phase != "reading" or state.view.step != self.view.step:
                self._offset_ms = guest.offset_ms  # never under a running poem
            if state.view is not self._told and state.view != self._told:
                self.view = self._own(state.view)
            self._told, self.pauser = state.view, state.pauser
            self.deadline_ms, self._record = state.deadline_ms, guest.record
            return guest.take_events()

    def record(self) -> Record:
        return replace(self._record, seats=self._own_seats(self._record.seats))

    def leave(self) -> None:
        """The room plays on, with a stand-in."""

    def _own(self, view: View) -> View:
        return replace(view, setup=replace(view.setup, seats=self._own_seats(view.setup.seats)))

    def _own_seats(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """Profiles never leave a machine, so this one's is put in here."""
        return tuple(
            replace(seat, profile=self._profile)
            if index in self.seats
            else replace(seat, profile=None, name=self._name_of(seat, index))
            for index, seat in enumerate(seats)
        )

    def _name_of(self, other: Seat, index: int) -> str:
        """The history would call a nameless person "You"."""
        return other.name or ("" if other.computer else self._usual_names.get(index, ""))

    def _too_soon(self, reach: Reach) -> bool:
        last = self._last
        return (
            isinstance(last, Reach)
            and (last.reading, last.aim.grip) == (reach.reading, reach.aim.grip)
            and reach.aim.ms < last.aim.ms + MOVES_APART_MS.get(reach.aim.grip, 0)
        )

    def _send_held(self) -> None:
        if self._held:
            self._play(self._held)

    def _play(self, command: Command) -> None:
        self._last, self._held = command, None
        self._guest.request(lambda number: Play(number, self.number, self.view.step, command))

    def _report(self, clock: Clock) -> None:
        ask, last = self._guest.asked, self._reported
        awaited = (
            ask is not None
            and ask is not self._answered
            and (ask.match, ask.reading) == (self.number, clock.reading)
            and clock.ms >= ask.ms
        )
        apart_ms = REPORTS_APART_MS[self.view.setup.rules]
        stale = not last or last.reading != clock.reading or clock.ms >= last.ms + apart_ms
        if clock.ms >= 0 and (awaited or stale):
            self._send_held()
            self._reported = clock
            self._answered = ask if awaited else self._answered
            self._guest.say(Report(self.number, clock.reading, clock.ms))
