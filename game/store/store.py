"""All the saved data, by what it is."""

from pathlib import Path
from typing import TypeVar

from game.store.database import Database
from game.store.matches import Matches
from game.store.settings import SavedSettings
from game.store.shelf import Shelf
from game.table.home_layout import HomeLayout

Thing = TypeVar("Thing")


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = Database(folder)
        self.settings = SavedSettings(self.database)
        self.matches = Matches(self.database)
        self.poem_sets = self.shelf("poem sets", tuple[int, ...])
        self.layouts = self.shelf("layouts", HomeLayout)

    def shelf(self, name: str, kind: type[Thing]) -> Shelf[Thing]:
        return Shelf(self.database, name, kind)

    def close(self) -> None:
        self.database.close()
