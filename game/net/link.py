"""The play scene's way to a match in a room."""

from msgspec.structs import replace

from game.match.commands import Clock, Command
from game.match.events import Event
from game.match.record import Record
from game.net.guest import Guest
from game.net.messages import Ask, Play, Report

REPORT_EVERY_MS = 100  # unasked, so that a computer's hand and others' faults show without delay


class RoomLink:
    """For the match that the guest is in now. A rematch gets a new link."""

    networked = True

    def __init__(self, guest: Guest, profile: int | None = None) -> None:
        with guest.lock:
            assert guest.state and guest.record and guest.seat is not None
            self.seats: tuple[int, ...] = (guest.seat,)
            self.number, self.view = guest.state.match, guest.state.view
            self.deadline_ms = guest.state.deadline_ms
            self._record, self._offset_ms = guest.record, guest.offset_ms
        self._guest, self._profile = guest, profile
        self._reported: Clock | None = None
        self._answered: Ask | None = None

    def now_ms(self) -> int:
        return self._guest.clock() + self._offset_ms

    def send(self, command: Command) -> None:
        if isinstance(command, Clock):
            self._report(command)
        else:
            self._guest.request(lambda number: Play(number, self.number, self.view.step, command))

    def poll(self) -> list[Event]:
        guest = self._guest
        with guest.lock:
            state = guest.state
            if state is None or guest.record is None or state.match != self.number:
                return []
            if self.view.phase != "reading" or state.view.step != self.view.step:
                self._offset_ms = guest.offset_ms  # never under a running poem
            if state.view is not self.view and state.view != self.view:
                self.view = state.view
            self.deadline_ms, self._record = state.deadline_ms, guest.record
            return guest.take_events()

    def record(self) -> Record:
        """Profiles never leave a machine, so this one's is put in here."""
        seats = tuple(
            replace(seat, profile=self._profile if index in self.seats else None)
            for index, seat in enumerate(self._record.seats)
        )
        return replace(self._record, seats=seats)

    def _report(self, clock: Clock) -> None:
        ask, last = self._guest.asked, self._reported
        awaited = (
            ask is not None
            and ask is not self._answered
            and (ask.match, ask.reading) == (self.number, clock.reading)
            and clock.ms >= ask.ms
        )
        stale = not last or last.reading != clock.reading or clock.ms >= last.ms + REPORT_EVERY_MS
        if clock.ms >= 0 and (awaited or stale):
            self._reported = clock
            self._answered = ask if awaited else self._answered
            self._guest.say(Report(self.number, clock.reading, clock.ms))
