"""Everything that is settled before the deal."""

from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from game.computers.levels import LEVELS
from game.computers.skill import Skill
from game.poems import ALL_POEMS
from game.poems.timeline import Speed
from game.refusal import Refusal
from game.rules import Format, Game, Rules, Variant
from game.table.spot import Spot

DeadCards = Literal["on", "all", "off"]
Hints = Literal["off", "opening", "kimariji"]  # how the second half begins, or the kimariji

MAX_NAME = 16
MAX_SEED = 1_000_000_000  # of those that the game picks: short enough to note down
MAX_DELAY_MS = 5000
FULL_MEMORISING_S = 15 * 60


class Seat(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str  # empty for the usual one, in the player's language
    computer: str | None = None  # a name in LEVELS, or "custom" with a skill
    skill: Skill | None = None
    hints: Hints = "off"
    delay_ms: Annotated[int, msgspec.Meta(ge=0, le=MAX_DELAY_MS)] = 0
    profile: int | None = None  # whose progress this seat's touches count toward


class Deal(msgspec.Struct, frozen=True):
    cards: tuple[tuple[int, ...], ...]
    order: tuple[int, ...]  # every dealt card's poem, and the dead poems
    positions: tuple[Spot, ...] = ()  # none: laid out as usual


class Setup(msgspec.Struct, frozen=True, kw_only=True):
    seats: tuple[Seat, ...]
    seed: int
    rules: Rules = "classic"
    format: Format = "scattered"
    cards: tuple[int, ...] = (20,)  # one count, or one for each side
    poems: tuple[int, ...] = ALL_POEMS
    speed: Speed = "normal"
    dead_cards: DeadCards = "on"
    voice: bool = False
    strewn: bool = False
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=FULL_MEMORISING_S)] = FULL_MEMORISING_S
    deal: Deal | None = None  # a prepared match, such as a lesson

    @property
    def variant(self) -> Variant:
        dead_cards = self.format == "one-on-one" and self.dead_cards != "off"
        return Variant(self.rules, self.format, dead_cards)

    def fitted(self) -> "Setup":
        """With counts that the range can fill, one a territory. Refuses what cannot be played."""
        sides = 1 if self.format == "scattered" else 2
        counts = list(self.cards * sides if len(self.cards) == 1 else self.cards)
        poems = tuple(sorted(set(self.poems)))
        if len(counts) != sides or min(counts) < 1:
            raise Refusal(f"match.card_counts.{self.format}")
        if len(poems) < sides:
            raise Refusal("match.range_too_small", count=sides)
        counts = [min(count, len(poems)) for count in counts]
        if len(set(counts)) == 1:
            counts = [min(counts[0], len(poems) // sides)] * sides
        while sum(counts) > len(poems):
            counts[counts.index(max(counts))] -= 1
        for seat in self.seats:
            if seat.computer is not None and seat.skill is None and seat.computer not in LEVELS:
                raise Refusal("match.no_such_computer", name=seat.computer[:40])
        Game.start(self.variant, len(self.seats), [[number] for number in poems[:sides]], poems)
        return replace(self, cards=tuple(counts), poems=poems)

    def public(self) -> "Setup":
        """Without what would give away the reading order."""
        return replace(self, seed=0, deal=None)


def usual_format(rules: Rules) -> Format:
    return "one-on-one" if rules == "competition" else "scattered"


def usual_cards(rules: Rules, format: Format) -> int:
    return 25 if rules == "competition" else 20 if format == "scattered" else 10


def usual_speed(rules: Rules) -> Speed:
    return "club" if rules == "competition" else "normal"
