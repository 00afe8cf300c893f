"""A set-up as it is being chosen. It keeps choices that are out of use, so none is lost."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from game.computers.levels import LEVELS
from game.computers.skill import custom_skill
from game.match.setup import (
    FULL_MEMORISING_S,
    MAX_DELAY_MS,
    DeadCards,
    Hints,
    Seat,
    Setup,
    usual_cards,
    usual_speed,
)
from game.poems.timeline import Speed
from game.refusal import Refusal
from game.rules import Format, Rules
from game.rules.variant import MAX_SEATS
from game.ui.scenes.play.controls import DEVICES, Controls
from game.words.tidy import tidy_name

PERSON, CUSTOM = "person", "custom"
PLAYERS = tuple(dict.fromkeys((PERSON, "easy", "medium", "hard", CUSTOM, *LEVELS)))
SEED_DIGITS = 18  # so that it fits the 64 bits of a record

Percent = Annotated[int, msgspec.Meta(ge=0, le=100)]
Count = Annotated[int, msgspec.Meta(ge=1, le=100)]


class Chair(msgspec.Struct, frozen=True):
    player: str = PERSON  # or a computer's level
    name: str = ""
    profile: int | None = None
    hints: Hints = "off"
    delay_ms: Annotated[int, msgspec.Meta(ge=0, le=MAX_DELAY_MS)] = 0
    known_percent: Percent = 60
    reaction_ms: Annotated[int, msgspec.Meta(ge=0, le=60_000)] = 1500
    fault_percent: Percent = 10

    def seat(self) -> Seat:
        if self.player == PERSON:
            name = tidy_name(self.name)
            return Seat(name, hints=self.hints, delay_ms=self.delay_ms, profile=self.profile)
        if self.player == CUSTOM:
            known, faults = self.known_percent / 100, self.fault_percent / 100
            return Seat("", CUSTOM, custom_skill(known, self.reaction_ms, faults))
        return Seat("", self.player)


class Draft(msgspec.Struct, frozen=True):
    chairs: Annotated[tuple[Chair, ...], msgspec.Meta(min_length=1, max_length=MAX_SEATS)]
    rules: Rules = "classic"
    format: Format = "scattered"
    scattered_cards: Count = 20
    sides: tuple[Count, Count] = (10, 10)
    range: str | None = "all"  # None: the typed list
    typed_poems: str = ""
    speed: Speed = "normal"
    dead_cards: DeadCards = "on"
    voice: bool = False
    strewn: bool = False
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=FULL_MEMORISING_S)] = FULL_MEMORISING_S
    seed: str = ""  # as typed; empty for a new one
    last_seed: int | None = None
    controls: Controls = msgspec.field(default_factory=Controls)

    @property
    def seated(self) -> tuple[Chair, ...]:
        if self.format == "scattered":
            return self.chairs
        return (*self.chairs, Chair("easy"))[:2]

    @property
    def people(self) -> list[int]:
        return [seat for seat, chair in enumerate(self.seated) if chair.player == PERSON]

    @property
    def cards(self) -> tuple[int, ...]:
        return (self.scattered_cards,) if self.format == "scattered" else self.sides

    def with_rules(self, rules: Rules) -> "Draft":
        """With the count and the speed that are usual under them."""
        side = usual_cards(rules, "one-on-one")
        format = "one-on-one" if rules == "competition" else self.format
        return replace(
            self, rules=rules, format=format, sides=(side, side), speed=usual_speed(rules)
        )

    def with_cards(self, count: int) -> "Draft":
        if self.format == "scattered":
            return replace(self, scattered_cards=count)
        return replace(self, sides=(count, count))

    def with_side(self, seat: int, count: int) -> "Draft":
        return replace(self, sides=(count, self.sides[1]) if seat == 0 else (self.sides[0], count))

    def with_chair(self, seat: int, **changes: Any) -> "Draft":
        """A profile sits in one chair at most, or a match would count twice toward it."""
        chairs = [*self.seated, *self.chairs[len(self.seated) :]]
        if profile := changes.get("profile"):
            chairs = [replace(c, profile=None) if c.profile == profile else c for c in chairs]
        chairs[seat] = replace(chairs[seat], **changes)
        return replace(self, chairs=tuple(chairs))

    def with_another_chair(self, player: str) -> "Draft":
        # A family that reads no kana needs its hints in every seat.
        return replace(self, chairs=(*self.chairs, Chair(player, hints=self.chairs[0].hints)))

    def without_chair(self, seat: int) -> "Draft":
        return replace(self, chairs=self.chairs[:seat] + self.chairs[seat + 1 :])

    def with_controls(self, **changes: Any) -> "Draft":
        return replace(self, controls=replace(self.controls, **changes))

    def with_device(self, person: int, device: str) -> "Draft":
        """A person who is not seated gives theirs up."""
        devices = list(self.controls.devices)
        devices = [devices[person] if each == device else each for each in devices]
        devices[person] = device
        return self.with_controls(devices=tuple(devices))

    def mended(self, profiles: Collection[int], ranges: Collection[str]) -> "Draft":
        """Without whatever has been deleted since it was saved."""
        chairs = tuple(
            replace(
                chair,
                player=chair.player if chair.player in PLAYERS else "easy",
                profile=chair.profile if chair.profile in profiles else None,
            )
            for chair in self.chairs
        )
        devices = [device for device in (*self.controls.devices, *DEVICES) if device in DEVICES]
        kept = replace(self, chairs=chairs, range=self.range if self.range in ranges else None)
        return kept.with_controls(devices=tuple(dict.fromkeys(devices))[:MAX_SEATS])

    def typed_seed(self) -> int | None:
        typed = unicodedata.normalize("NFKC", self.seed).strip()
        if typed and not typed.removeprefix("-").isdecimal():
            raise Refusal("custom.bad_seed", typed=typed)
        return int(typed) if typed else None

    def setup(self, poems: tuple[int, ...], seed: int) -> Setup:
        """Fitted to the range. Refuses what cannot be played."""
        return Setup(
            seats=tuple(chair.seat() for chair in self.seated),
            seed=seed,
            rules=self.rules,
            format=self.format,
            cards=self.cards,
            poems=poems,
            speed=self.speed,
            dead_cards=self.dead_cards,
            voice=self.voice,
            strewn=self.strewn and self.format == "scattered",
            memorising_s=self.memorising_s,
        ).fitted()
