"""What is remembered between visits to rooms."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from game.match.setup import FULL_MEMORISING_S, DeadCards, Seat, Setup, usual_cards, usual_speed
from game.net.address import Invite, new_token
from game.net.party import Player
from game.poems.timeline import Speed
from game.rules import Format, Rules
from game.ui.app import App
from game.ui.scenes.ranges import poems_of_range

Kind = Literal["scattered", "one-on-one", "competition"]
Cards = Annotated[int, msgspec.Meta(ge=1, le=50)]


class Terms(msgspec.Struct, frozen=True):
    """The match that a room opened here plays."""

    kind: Kind = "scattered"
    seats: Annotated[int, msgspec.Meta(ge=2, le=4)] = 4  # the host can start with fewer
    cards: Cards = 20
    range: str = "all"
    speed: Speed = "normal"
    dead_cards: DeadCards = "on"
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=FULL_MEMORISING_S)] = 300
    voice: bool = False
    cards_before: dict[Kind, Cards] = {}  # as each kind was left
    other_reader: tuple[Speed, bool] | None = None  # the speed and voice of the other rules

    @property
    def rules(self) -> Rules:
        return "competition" if self.kind == "competition" else "classic"

    @property
    def format(self) -> Format:
        return "scattered" if self.kind == "scattered" else "one-on-one"

    def as_kind(self, kind: Kind) -> "Terms":
        """Going back to a kind finds it as it was left."""
        new = replace(self, kind=kind, cards_before=self.cards_before | {self.kind: self.cards})
        new = replace(new, cards=new.cards_before.get(kind, usual_cards(new.rules, new.format)))
        if new.rules == self.rules:
            return new
        speed, voice = self.other_reader or (usual_speed(new.rules), new.rules == "competition")
        return replace(new, speed=speed, voice=voice, other_reader=(self.speed, self.voice))

    def setup(self, app: App) -> Setup:
        """Refuses a range that is too small."""
        scattered = self.kind == "scattered"
        return Setup(
            seats=(Seat(""),) * (self.seats if scattered else 2),
            seed=0,
            rules=self.rules,
            format=self.format,
            cards=(self.cards,),
            poems=poems_of_range(app, self.range),
            speed=self.speed,
            dead_cards=self.dead_cards,
            voice=self.voice,
            memorising_s=self.memorising_s,
        ).fitted()


class Remembered(msgspec.Struct, frozen=True):
    name: str | None = None
    terms: Terms = Terms()
    server: str = ""
    code: str = ""  # of the last room, with the token that gets its seat back
    token: str = ""


class Memory:
    def __init__(self, app: App) -> None:
        self._app = app
        self._shelf = app.store.shelf("friends", Remembered)
        self.now = self._shelf.get("last") or Remembered()

    def keep(self, **changes: Any) -> None:
        self.now = replace(self.now, **changes)
        self._shelf.put("last", self.now)

    def player(self, name: str, invite: Invite | None = None) -> Player:
        returning = invite is not None and invite.code == self.now.code
        return Player(name, self._app.settings.hints, self.now.token if returning else new_token())
