"""What the player has chosen, remembered between runs."""

from typing import Annotated, Literal

import msgspec

from game.poems.timeline import Speed
from game.store.database import Database
from game.store.shelf import Shelf
from game.words import Language

Volume = Annotated[int, msgspec.Meta(ge=0, le=100)]
TextSize = Literal["normal", "large"]


class Settings(msgspec.Struct, frozen=True):
    welcomed: bool = False
    has_passed: bool = False  # so the Pass button needs no more pointing out
    profile: int = 1
    # The screen
    language: Language | None = None  # None follows the system
    full_screen: bool = False
    text_size: TextSize = "normal"
    reduced_motion: bool = False
    # The table
    dakuten: bool = False
    romaji: bool = False
    ticker: bool = True
    panel: bool = False
    cards_face_me: bool = False
    angled: bool = False
    waits_for_me: bool = False  # between poems, at this machine
    hints: Literal["off", "opening", "kimariji"] = "off"
    fading_hints: bool = False
    # A Classic match
    format: Literal["scattered", "one-on-one"] = "scattered"
    scattered_cards: Annotated[int, msgspec.Meta(ge=1, le=100)] = 20
    side_cards: Annotated[int, msgspec.Meta(ge=1, le=50)] = 10
    opponents: Annotated[int, msgspec.Meta(ge=1, le=3)] = 1
    range: str = "all"
    speed: Speed = "normal"
    dead_cards: Literal["on", "all", "off"] = "on"
    strewn: bool = False
    voice: bool = False
    # Competition
    home_layout: str | None = None
    challenge_rules: Literal["classic", "competition"] = "classic"
    # Sound
    voice_volume: Volume = 90
    effects_volume: Volume = 60
    sound_delay_ms: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 0
    recordings: str | None = None  # the folder or zip of the player's own reader


class SavedSettings:
    """A row a setting: a bad one resets no other, and two running copies keep each other's."""

    def __init__(self, database: Database) -> None:
        self._shelves = {
            field.name: Shelf(database, "settings", field.type)
            for field in msgspec.structs.fields(Settings)
        }
        self._saved = set(Shelf(database, "settings", object).names())

    def load(self) -> Settings:
        saved = {
            name: shelf.get(name) for name, shelf in self._shelves.items() if name in self._saved
        }
        return Settings(**{name: value for name, value in saved.items() if value is not None})

    def save(self, before: Settings, after: Settings) -> None:
        for name, shelf in self._shelves.items():
            if getattr(before, name) != getattr(after, name):
                shelf.put(name, getattr(after, name))
                self._saved.add(name)
