"""What is remembered between visits to rooms."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec.structs import replace

from game.match.setup import FULL_MEMORISING_S, DeadCards, Seat, Setup
from game.net.address import Invite, new_token
from game.net.party import Player
from game.poems.timeline import Speed
from game.ui.app import App
from game.ui.scenes.ranges import poems_of_range

Kind = Literal["scattered", "one-on-one", "competition"]


class Terms(msgspec.Struct, frozen=True):
    """The match that a room opened here plays."""

    kind: Kind = "scattered"
    seats: Annotated[int, msgspec.Meta(ge=2, le=4)] = 4  # the host can start with fewer
    cards: Annotated[int, msgspec.Meta(ge=1, le=50)] = 20
    range: str = "all"
    speed: Speed = "normal"
    dead_cards: DeadCards = "on"
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=FULL_MEMORISING_S)] = 300
    voice: bool = False

    def setup(self, app: App) -> Setup:
        """Refuses a range that is too small."""
        scattered = self.kind == "scattered"
        return Setup(
            seats=(Seat(""),) * (self.seats if scattered else 2),
            seed=0,
            rules="competition" if self.kind == "competition" else "classic",
            format="scattered" if scattered else "one-on-one",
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
