"""The draft that the pages share, kept on a shelf between visits."""

from typing import Any

from msgspec.structs import replace

from game.match.setup import Setup
from game.poems.typed import format_poem_list, parse_poem_list
from game.store.progress import Progress
from game.ui.app import App
from game.ui.scenes.custom.draft import PERSON, Chair, Draft
from game.ui.scenes.play.start import my_seat
from game.ui.scenes.ranges import poems_of_range, range_options


class Desk:
    def __init__(self, app: App, together: bool) -> None:
        """The family's seating is kept apart from the experiments."""
        self.app, self.together = app, together
        self._shelf = app.store.shelf("custom set-ups", Draft)
        self._name = "together" if together else "custom"
        saved = self._shelf.get(self._name)
        self.draft = saved if saved and (len(saved.people) > 1 or not together) else self._usual()
        self.take_stock()

    def take_stock(self) -> None:
        """Reads the profiles and ranges again: a match can change which cards are weak."""
        self.profiles = {each.id: each.name for each in Progress(self.app.store).profiles()}
        self.ranges = range_options(self.app)
        self.draft = self.draft.mended(self.profiles, self.ranges)
        if self.draft.range is not None:
            self.choose_range(self.draft.range)

    def put(self, draft: Draft) -> None:
        self.draft = draft

    def change(self, **changes: Any) -> None:
        self.draft = replace(self.draft, **changes)

    def choose_range(self, name: str) -> None:
        self.change(range=name, typed_poems=format_poem_list(poems_of_range(self.app, name)))

    def poems(self) -> tuple[int, ...]:
        return parse_poem_list(self.draft.typed_poems)

    def setup(self) -> Setup:
        """With seed 0 when a new one is wanted. Refuses what cannot be played."""
        return self.draft.setup(self.poems(), self.draft.typed_seed() or 0)

    def save(self) -> None:
        self._shelf.put(self._name, self.draft)

    def reset(self) -> None:
        self.draft = self._usual()
        self.take_stock()

    def _usual(self) -> Draft:
        settings, mine = self.app.settings, my_seat(self.app)
        me = Chair(name=mine.name, profile=mine.profile, hints=mine.hints)
        other = Chair(PERSON, hints=settings.hints) if self.together else Chair("easy")
        return Draft((me, other), speed=settings.speed, voice=settings.voice)
