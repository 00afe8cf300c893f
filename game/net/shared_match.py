"""A match played over a network: who may say what, and how long anyone is waited for."""

from collections.abc import Callable, Mapping

from game.match.commands import Clock, Command, Pause, PoemCommand, Resume, Send
from game.match.match import Match
from game.match.setup import Setup
from game.net.limits import Limits
from game.net.patience import Patience
from game.net.plausible import Plausibility

STAND_IN = "medium"


class SharedMatch:
    def __init__(self, setup: Setup, clock: Callable[[], int], limits: Limits, date: str) -> None:
        looking_ms = limits.looking_ms + limits.looking_ms_a_card * sum(setup.cards)
        self.match = Match(setup, clock, date=date, dealing_ms=looking_ms)
        self.view = self.match.view()
        self._clock, self._limits = clock, limits
        self._revision = self.match.revision
        self._patience = Patience(limits, self.view, clock())
        self._plausibility = Plausibility()
        self.pauser: int | None = None  # who has paused, or will when the poem is over

    @property
    def deadline_ms(self) -> int | None:
        """When the present wait ends, by itself or by the room's patience."""
        if self.view.paused_ms is not None or self.view.deadline_ms is None:
            return self._patience.ends_ms
        return self.view.deadline_ms

    def obey(self, seat: int, step: int, command: Command) -> None:
        """`seat` is the sender's, and `step` that of the view which the sender saw."""
        if command.seat != seat:
            return
        if isinstance(command, PoemCommand):
            self._obey_in_poem(command)
        elif isinstance(command, Pause):
            self.pauser = seat if self.pauser is None else self.pauser
        elif isinstance(command, Resume):
            self.pauser = None
            self.match.obey(command)
        elif not isinstance(command, Send) or step == self.view.step:
            self.match.obey(command)
        self._look()

    def set_present(self, seat: int, present: bool) -> None:
        """Gives the seat to the stand-in, or back."""
        level = None if present else STAND_IN
        if self.view.controllers[seat] == level or self.match.finished:
            return
        if not present and self.pauser == seat:
            self.obey(seat, self.view.step, Resume(seat))
        self.match.hand_to(seat, level)
        self._look()

    def advance(self, dropped_ms: Mapping[int, int]) -> None:
        """`dropped_ms` says when each seat with no connection was last heard."""
        while True:
            self._pause_if_asked()
            self.match.advance()
            self._look()
            self._pause_if_asked()
            now = self._clock()
            overdue = self._patience.overdue(now) + [
                report for due_ms, report in self._reports_due(dropped_ms) if due_ms <= now
            ]
            if not overdue:
                return
            for command in overdue:
                if isinstance(command, Resume):
                    self.pauser = None
                self.match.obey(command)
            self._look()

    def due_ms(self, dropped_ms: Mapping[int, int]) -> int | None:
        times = [self.match.due_ms, self._patience.ends_ms]
        times += [due_ms for due_ms, _ in self._reports_due(dropped_ms)]
        return min((ms for ms in times if ms is not None), default=None)

    def _reports_due(self, dropped_ms: Mapping[int, int]) -> list[tuple[int, Clock]]:
        """When the room stops waiting for each lagging seat, and what it then says for it."""
        awaited, poem = self.match.awaited, self.view.poem
        if awaited is None or poem is None:
            return []
        needed_ms, seats = awaited
        reached_ms, wait_ms = poem.starts_ms + needed_ms, self._limits.report_ms
        # A seat that has only just dropped may yet be back in time with its press.
        return [
            (
                max(reached_ms, min(reached_ms, dropped_ms.get(seat, reached_ms)) + wait_ms),
                Clock(seat, poem.reading, needed_ms),
            )
            for seat in seats
        ]

    def _obey_in_poem(self, command: PoemCommand) -> None:
        poem = self.view.poem
        if poem is None or command.reading != poem.reading:
            return
        elapsed_ms = self._clock() - poem.starts_ms
        if self._plausibility.admits(command, elapsed_ms + self._limits.ahead_ms):
            # A touch cannot be dated further back than the room would have waited for it.
            self.match.obey(Clock(command.seat, poem.reading, elapsed_ms - self._limits.report_ms))
            self.match.obey(command)

    def _pause_if_asked(self) -> None:
        if self.pauser is None or self.view.phase == "reading" or self.view.paused_ms is not None:
            return
        if self._patience.may_pause:
            self.match.obey(Pause(self.pauser))
            self._look()
        else:
            self.pauser = None

    def _look(self) -> None:
        if self._revision == self.match.revision:
            return
        before, self.view, self._revision = self.view, self.match.view(), self.match.revision
        self._patience.follow(self.view, self._clock())
        if self.view.phase == "reading" and self.view.step != before.step:
            self._plausibility = Plausibility()
