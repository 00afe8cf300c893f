"""A reading's place on the match's clock: its lead-in, and its run once no person can touch."""

from collections.abc import Sequence

from game.match.open_poem import OpenPoem
from game.match.record import Reading
from game.match.setup import Setup
from game.match.view import HURRY, PoemView
from game.poems import OPENING_POEM
from game.poems.timeline import LEAD_IN_MS, SILENCE_MS, Reader, Verse, club_lead_in

_BREATH_MS = 500  # before a spoken lead-in, for its clip to be decoded


class Recital:
    def __init__(self, index: int, poem: OpenPoem, lead_in: tuple[Verse, ...], now: int) -> None:
        self.index, self.poem, self.lead_in = index, poem, lead_in
        self.starts_ms = now + (_BREATH_MS - lead_in[0].starts_ms if lead_in else LEAD_IN_MS)
        self.paused = False
        self._running_from: tuple[int, int] | None = None  # (match's clock, reading's clock)
        self._rate = HURRY if poem.people else 1

    def horizon_ms(self, now: int) -> int:
        """How far the poem can be judged."""
        if self.poem.complete_ms:
            return min(self.poem.complete_ms.values())
        if self._running_from is None:
            since = max(now, self.starts_ms) if self.poem.people else self.starts_ms
            self._running_from = (now if self.poem.reached_ms else since), self.poem.reached_ms
        since, from_ms = self._running_from
        return from_ms + max(0, now - since) * self._rate

    def due_ms(self) -> int | None:
        """When there is next something to judge; None while that hangs on people's reports."""
        if self._running_from is None:
            return None
        since, from_ms = self._running_from
        return since - (from_ms - self.poem.next_decision_ms) // self._rate

    def skip_lead_in(self, now: int) -> None:
        if self.lead_in and self.starts_ms > now + SILENCE_MS:
            self._start_at(now + SILENCE_MS)

    def resume(self, paused_ms: int, now: int) -> None:
        if paused_ms < self.starts_ms:
            self._start_at(now + max(LEAD_IN_MS, self.starts_ms - paused_ms))
            return
        self.paused = self.paused or bool(self.poem.complete_ms)
        self.starts_ms += now - paused_ms
        if self._running_from:
            self._running_from = self._running_from[0] + now - paused_ms, self._running_from[1]

    def view(self) -> PoemView:
        poem = self.poem
        return PoemView(
            reading=self.index,
            starts_ms=self.starts_ms,
            lead_in=self.lead_in,
            timeline=poem.timeline,
            closes_ms=poem.closes_ms,
            spots=tuple(poem.spots.values()),
            rulings=poem.rulings,
            aims=poem.aims,
            active=tuple(poem.complete_ms),
            passes=tuple(poem.passes),
            hurried=bool(poem.people) and not poem.complete_ms,
        )

    def _start_at(self, starts_ms: int) -> None:
        self.starts_ms = starts_ms
        self._running_from = None


def lead_in_for(
    setup: Setup, reader: Reader, so_far: Sequence[Reading], last: Recital | None
) -> tuple[Verse, ...]:
    """In club order, the second half of the poem before, unless that has just been read."""
    if setup.rules == "classic" or (last and last.poem.ran_into_second_half):
        return ()
    return club_lead_in(reader, so_far[-1].poem if so_far else OPENING_POEM)
