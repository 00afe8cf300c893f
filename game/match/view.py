"""All that a seat may see. Karuta hides only the reading order, so every seat sees the same."""

from typing import Literal

import msgspec

from game.match.setup import Setup
from game.poems.timeline import Timeline, Verse
from game.rules import Game, Ruling, Verdict
from game.table.hand import Aim
from game.table.spot import Spot
from game.table.territory import Territory

Phase = Literal[
    "arranging", "memorising", "bowing",  # Competition only
    "reading",  # from the start of the lead-in
    "sending", "placing", "resting", "finished",
]  # fmt: skip

HURRY = 6  # how many times faster a reading runs once no person can touch
BOWING_MS = 3200
PRACTICE_MS = 120_000  # the end of the memorising time, when swings are allowed


class PoemView(msgspec.Struct, frozen=True):
    reading: int  # counted from 0
    starts_ms: int  # when the first kana is due, on the match's clock
    lead_in: tuple[Verse, ...]
    timeline: Timeline
    closes_ms: int
    spots: tuple[Spot, ...]  # as they lay when it was read
    rulings: tuple[Ruling, ...]
    aims: tuple[tuple[Aim, ...], ...]  # by seat
    active: tuple[int, ...]  # the people who can still touch
    passes: tuple[int, ...]
    hurried: bool


class View(msgspec.Struct, frozen=True):
    setup: Setup  # without the seed
    phase: Phase
    step: int  # goes up with each change of phase
    deadline_ms: int | None  # when the phase ends by itself, on the match's clock
    paused_ms: int | None  # when it was paused
    game: Game
    size: tuple[float, float]
    spots: tuple[Spot, ...]
    field: tuple[Territory, ...]  # Competition only
    controllers: tuple[str | None, ...]  # the computer now playing each seat
    ready: tuple[int, ...]
    faults: tuple[int, ...]
    streaks: tuple[int, ...]
    poem: PoemView | None  # the one being read, or the last
    verdict: Verdict | None  # of `poem`, once it is over
    arrivals: tuple[int, ...]  # the cards sent since then
