"""The one loop: a fixed step for the game, and a much finer ear for input while time counts."""

import gc
import sys
import time
from collections.abc import Callable, Iterable
from typing import Protocol

from game.ui.shell.inputs import Input

STEP_MS = 1000 / 60
_MOST_STEPS = 5  # after a stall the rest is dropped, so that animation never races to catch up
_POLL_MS = 0.25
_DOZING_MS = 40
_DOZES_AFTER_MS = 1000


def clock_ms() -> float:
    return time.perf_counter() * 1000


class FixedStep:
    def __init__(self, now: float) -> None:
        self._last = now
        self._steps = 0
        self._spare_ms = 0.0

    @property
    def ms(self) -> float:
        """The time that drawing shows: whole steps, and the part of the next that has passed."""
        return self._steps * STEP_MS + self._spare_ms

    def steps_due(self, now: float) -> int:
        # The hair's breadth keeps a frame that comes exactly on time from missing its step.
        due, self._spare_ms = divmod(self._spare_ms + now - self._last + 1e-6, STEP_MS)
        self._last = now
        steps = min(int(due), _MOST_STEPS)
        self._steps += steps
        return steps


class Looped(Protocol):
    @property
    def running(self) -> bool: ...

    @property
    def timing(self) -> bool:
        """Whether the moment of a press matters now."""

    def handle(self, event: Input) -> None: ...

    def frame(self) -> bool:
        """Steps and draws. Says whether anything had changed."""


def run(
    game: Looped,
    poll: Callable[[Callable[[], float]], Iterable[Input]],
    clock: Callable[[], float] = clock_ms,
    sleep: Callable[[float], None] = time.sleep,
) -> None:
    sys.setswitchinterval(0.0005)  # or a busy room thread would hold up the stamps by 5 ms
    next_frame = stirred = clock()
    while game.running:
        for event in poll(clock):
            game.handle(event)
            stirred = event.stamp
        now = clock()
        if now >= next_frame:
            next_frame = max(next_frame + STEP_MS, now + STEP_MS / 2)
            if game.frame():
                stirred = now
            # A full collection takes longer than a frame, so it waits until the poem is over.
            gc.disable() if game.timing else gc.enable()
        elif game.timing:
            sleep(min(_POLL_MS, next_frame - now) / 1000)
        else:
            sleep((_DOZING_MS if now - stirred > _DOZES_AFTER_MS else next_frame - now) / 1000)
