"""Which rules a match is played by."""

from typing import Literal

import msgspec

from game.poems.timeline import Timeline

Rules = Literal["classic", "competition"]
Format = Literal["scattered", "one-on-one"]

MAX_SEATS = 4
GRACE_MS = 3000  # a live card stays open this long after its reading ends
FOLLOW_THROUGH_MS = 300
GUARD_DELAY_MS = 200


class Variant(msgspec.Struct, frozen=True):
    rules: Rules
    format: Format
    dead_cards: bool

    @property
    def one_press(self) -> bool:
        return self.rules == "classic"

    @property
    def follow_through_ms(self) -> int:
        """How long after the take a touch is still judged."""
        return FOLLOW_THROUGH_MS if self.rules == "competition" else 0

    def closes_ms(self, timeline: Timeline, dead: bool) -> int:
        if not dead:
            return timeline.second.ends_ms + GRACE_MS
        return timeline.second.starts_ms if self.rules == "competition" else timeline.second.ends_ms
