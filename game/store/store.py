"""All the saved data, by what it is."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from game.store.database import Database
from game.store.settings import SavedSettings
from game.store.shelf import Shelf

if TYPE_CHECKING:
    from game.store.matches import Matches
    from game.table.home_layout import HomeLayout

Thing = TypeVar("Thing")


class Store:
    """What the menu does not need is imported when it is first used."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.settings = SavedSettings(self.database)
        self.poem_sets = self.shelf("poem sets", tuple[int, ...])

    @cached_property
    def matches(self) -> "Matches":
        from game.store.matches import Matches

        return Matches(self.database)

    @cached_property
    def layouts(self) -> "Shelf[HomeLayout]":
        from game.table.home_layout import HomeLayout

        return self.shelf("layouts", HomeLayout)

    def match_to_resume(self) -> int | None:
        """The newest that was left unfinished."""
        rows = self.database.rows("SELECT id FROM matches WHERE resumable ORDER BY id DESC LIMIT 1")
        return next((match_id for (match_id,) in rows), None)

    def shelf(self, name: str, kind: type[Thing]) -> Shelf[Thing]:
        return Shelf(self.database, name, kind)

    def close(self) -> None:
        self.database.close()
