"""Reads verses on time, and keeps the reading's own clock.

Zero is when the first kana reached the player: the frame that showed it or, with a voice, the
call that played it plus the clip's silence and the sound's measured delay.
"""

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.poems.timeline import Verse

if TYPE_CHECKING:
    from game.audio.voice import Voice

_UNNOTICED_MS = 40  # a clip this late is played whole


class Narrator:
    def __init__(
        self, clock: Callable[[], float], voice: "Voice | None" = None, delay_ms: int = 0
    ) -> None:
        self._clock, self._voice, self._delay_ms = clock, voice, delay_ms
        self.verses: Sequence[Verse] = ()
        self.started = False  # zero is fixed
        self._unplayed: list[Verse] = []
        self._zero = math.inf
        self._rate = 1
        self._frozen_ms: float | None = None
        self._first_kana_drawn = False

    @property
    def frozen(self) -> bool:
        return self._frozen_ms is not None

    @property
    def voiced(self) -> bool:
        return self._voice is not None

    def begin(self, verses: Sequence[Verse], due: float) -> None:
        """`due` is the clock's time for the verse that starts at 0. Decodes, so call it early."""
        self.stop()
        self.verses, self._unplayed = verses, list(verses)
        self._zero, self._rate, self._frozen_ms = due, 1, None
        self.started = self._first_kana_drawn = False
        if self._voice:
            self._voice.prepare([(verse.poem, verse.half) for verse in verses])

    def reschedule(self, due: float) -> None:
        """Moves the first kana, as when a lead-in is skipped."""
        self.stop()
        self._zero, self._frozen_ms = due, None
        self.started = self._first_kana_drawn = False
        self._unplayed = list(self.verses)

    def join(self, due: float) -> None:
        """Takes up a reading that began without this machine."""
        self._zero, self.started = due, True

    def ms_at(self, stamp: float) -> int:
        """The reading's time for a press. It is negative until the first kana is out."""
        if self._zero == math.inf:  # no reading has been begun
            return -1
        ms = math.floor(self._running_ms(stamp))
        return ms if self.started else min(ms, -1)

    def shown_ms(self) -> float:
        """The reading's time for drawing. The first frame to get 0 fixes zero, once presented."""
        ms = self._running_ms(self._clock())
        if self.started or ms < 0:
            return ms
        self._first_kana_drawn = self._voice is None
        return 0 if self._voice is None else -1

    def presented(self, stamp: float) -> None:
        if self._first_kana_drawn and not self.started:
            self._zero, self.started = stamp, True

    @property
    def first_kana_due(self) -> bool:
        """The scene must draw now."""
        return not self.started and self._running_ms(self._clock()) >= 0

    def step(self) -> None:
        if self._voice is None or self.frozen:
            return
        while self._unplayed:
            verse = self._unplayed[0]
            ahead_ms = self._voice.lead_ms(verse.poem, verse.half) + self._delay_ms
            late_ms = self._running_ms(self._clock()) + ahead_ms - verse.starts_ms
            if late_ms < 0:
                return
            del self._unplayed[0]
            if verse.starts_ms == 0 and not self.started:
                self._voice.play(verse.poem, verse.half)
                self._zero, self.started = self._clock() + ahead_ms, True
            elif late_ms < verse.timing.ends_ms:
                self._voice.play(verse.poem, verse.half, round(late_ms) * (late_ms > _UNNOTICED_MS))

    def freeze(self, stamp: float) -> None:
        if not self.frozen:
            self._frozen_ms = self._running_ms(stamp)
            self.stop()

    def thaw(self) -> None:
        """Goes on from where it froze, the voice in step."""
        if self._frozen_ms is not None:
            self._zero = self._clock() - self._frozen_ms / self._rate
            self._frozen_ms = None
            self._unplayed = list(self.verses) if self._rate == 1 else []

    def hurry(self, rate: int) -> None:
        """Runs the rest quickly, and in silence."""
        if self.started and rate != self._rate:
            now = self._clock()
            self._zero, self._rate = now - self._running_ms(now) / rate, rate
            self.stop()

    def finish(self) -> None:
        """Lets the verse that is sounding end, and begins no other."""
        self._unplayed = []

    def stop(self) -> None:
        self.finish()
        if self._voice:
            self._voice.stop()

    def put_away(self) -> None:
        """Also lets go of the decoded clips."""
        self.stop()
        if self._voice:
            self._voice.prepare(())

    def _running_ms(self, stamp: float) -> float:
        return (stamp - self._zero) * self._rate if self._frozen_ms is None else self._frozen_ms
