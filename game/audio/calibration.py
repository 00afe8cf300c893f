"""The sound's delay, from a player who taps along with ticks."""

from bisect import bisect_right
from statistics import median

TICKS = 14
PERIOD_MS = 1000  # longer than any headphones' delay, so that a tap names its tick
_PRACTICE_TICKS = 3
_FEWEST_TAPS = 6
_EARLIEST_MS = 200  # people tap a little ahead of a beat
_WIDEST_SPREAD_MS = 60


class TapAlong:
    def __init__(self, starts: float) -> None:
        self.ticks: list[float] = []  # when each was really played
        self.taps: list[float] = []
        self._starts = starts

    def tick_due(self, now: float) -> bool:
        return len(self.ticks) < TICKS and self._beat_due(now)

    def over(self, now: float) -> bool:
        return len(self.ticks) == TICKS and self._beat_due(now)

    def delay_ms(self) -> int | None:
        """The median, or None if the taps were too few or too scattered to trust."""
        lateness: dict[int, float] = {}
        for tap in self.taps:
            tick = bisect_right(self.ticks, tap + _EARLIEST_MS) - 1
            if tick >= _PRACTICE_TICKS:
                lateness.setdefault(tick, tap - self.ticks[tick])
        if len(lateness) < _FEWEST_TAPS or len(self.taps) > 1.5 * TICKS:
            return None
        middle = median(lateness.values())
        if median(abs(each - middle) for each in lateness.values()) > _WIDEST_SPREAD_MS:
            return None
        return min(PERIOD_MS, max(0, round(middle)))

    def _beat_due(self, now: float) -> bool:
        return now >= self._starts + len(self.ticks) * PERIOD_MS
