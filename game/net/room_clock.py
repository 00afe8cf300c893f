"""The room's clock, as a guest can tell it from pings."""

from collections import deque

SAMPLES = 16


class RoomClock:
    """It decides only when a poem is shown. No press is timed by it."""

    def __init__(self) -> None:
        self._samples: deque[tuple[int, int]] = deque(maxlen=SAMPLES)

    @property
    def offset_ms(self) -> int:
        """From the quickest round trip, which jitter has bent least."""
        return min(self._samples, default=(0, 0))[1]

    def sample(self, sent_ms: int, room_ms: int, received_ms: int) -> None:
        self._samples.append((received_ms - sent_ms, room_ms - (sent_ms + received_ms) // 2))
