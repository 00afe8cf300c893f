"""A key or a gamepad each, and one mouse for whoever buzzed."""

from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.controls import BUZZER_KEYS, Controls
from game.ui.shell import inputs
from game.ui.shell.loop import STEP_MS

COVERED_MS = 3000


class Buzzers:
    def __init__(self, bout: Bout, controls: Controls) -> None:
        self._bout, self._controls = bout, controls
        self.chooser: int | None = None
        self.delayed: dict[int, int] = {}  # by seat: a buzz that is waiting out its handicap
        self._buzz_ms = 0
        self._buzzed_at = 0.0
        self._covered_left_ms = 0.0
        self._uncovered_at: float | None = None

    @property
    def covered(self) -> bool:
        return self.chooser is not None and self._uncovered_at is None

    def share_left(self, now: float) -> float:
        """Of the time to choose."""
        if self._uncovered_at is None:
            return 1.0
        return max(0.0, 1 - (now - self._uncovered_at) / self._choosing_ms)

    def buzz(self, event: inputs.Input) -> bool:
        """Says whether the event was a buzzer's."""
        bout = self._bout
        if isinstance(event, inputs.KeyDown) and event.key in BUZZER_KEYS and not event.repeat:
            person = BUZZER_KEYS.index(event.key)
        elif isinstance(event, inputs.PadButton):
            person = event.pad
        else:
            return False
        self._hear_the_next(event.stamp)
        ms = bout.narrator.ms_at(event.stamp)
        seat = bout.link.seats[person] if person < len(bout.link.seats) else None
        if seat is not None and self.chooser is None and ms >= 0:
            self.delayed.setdefault(seat, ms)
            self._hear_the_next(event.stamp)
        return True

    def uncover(self, stamp: float) -> None:
        if self.covered:
            self._uncovered_at = stamp

    def cover(self, stamp: float) -> None:
        """At a buzz, and again after a pause, when the chooser starts over."""
        self._buzzed_at = stamp
        self._covered_left_ms, self._uncovered_at = COVERED_MS, None

    def step(self, now: float) -> None:
        self._hear_the_next(now)
        if self.covered:
            self._covered_left_ms -= STEP_MS
            if self._covered_left_ms <= 0:
                self.uncover(now)
        elif self.chooser is not None and not self.share_left(now):
            self.choose(None, now)

    def choose(self, card: int | None, stamp: float) -> None:
        bout = self._bout
        if self.chooser is None or self._uncovered_at is None or bout.reading is None:
            return
        if not self.share_left(stamp):
            card = None
        # A computer has no frozen reading to help it, so against one the choosing counts too:
        # all of it from the buzz, or thinking under the cover would be free.
        counts = self._controls.choosing_counts or any(bout.view.controllers)
        ms = self._buzz_ms + (round(stamp - self._buzzed_at) if counts and card is not None else 0)
        bout.press(self.chooser, card, min(ms, bout.reading.closes_ms - 1))
        self.chooser = None
        bout.let_go()

    @property
    def _choosing_ms(self) -> int:
        """Twice as long for someone whose hints show only now, and must be read first."""
        hints = {seat: self._bout.view.setup.seats[seat].hints for seat in self._bout.link.seats}
        own = self.chooser is not None and hints[self.chooser] != "off"
        return self._controls.choosing_ms * (2 if own and len(set(hints.values())) > 1 else 1)

    def _hear_the_next(self, stamp: float) -> None:
        """A handicap holds back the buzz itself, or it would shut out those who are ahead."""
        bout, seats = self._bout, self._bout.view.setup.seats
        self.delayed = {
            seat: ms for seat, ms in self.delayed.items() if bout.reading and bout.can_touch(seat)
        }
        if self.chooser is None and self.delayed:
            due_ms, seat = min((ms + seats[s].delay_ms, s) for s, ms in self.delayed.items())
            if (late_ms := bout.narrator.ms_at(stamp) - due_ms) >= 0:
                self.chooser, self._buzz_ms = seat, self.delayed.pop(seat)
                self.cover(stamp - late_ms)
                bout.hold(stamp - late_ms)
