"""One try at one poem, in a match or a drill, and the grade that it earns."""

from typing import Literal

import msgspec

Result = Literal[
    "right",
    "wrong",  # another card or kimariji
    "missed",  # there was time, and no answer came
    "beaten",  # someone was quicker, which says little about memory
]
Grade = Literal["again", "hard", "good", "easy"]

EASY_MS = 700
GOOD_MS = 1800


class Attempt(msgspec.Struct, frozen=True):
    poem: int
    result: Result
    after_ms: int | None = None  # from the deciding kana; None where nothing was read
    mistaken_for: int | None = None
    zone: int | None = None  # where on the field the card lay

    @property
    def grade(self) -> Grade | None:
        """None when the try shows nothing: it was cut short, or came before the deciding kana."""
        if self.result != "right":
            return None if self.result == "beaten" else "again"
        if self.after_ms is None:
            return "good"
        if self.after_ms < 0:
            return None
        return (
            "easy" if self.after_ms <= EASY_MS else "good" if self.after_ms <= GOOD_MS else "hard"
        )
