"""The player's named layouts. The name None is the built-in beginner's, which never changes."""

from itertools import count

from game.refusal import Refusal
from game.table.home_layout import HomeLayout, beginners_layout
from game.ui.app import App
from game.words.tidy import tidy_name

MAX_NAME_CHARACTERS = 30


class Library:
    def __init__(self, app: App) -> None:
        self._app, self._shelf = app, app.store.layouts

    def names(self) -> list[str]:
        return [name for name in self._shelf.names() if self._shelf.get(name)]

    @property
    def in_use(self) -> str | None:
        name = self._app.settings.home_layout
        return name if name and self._shelf.get(name) else None

    def use(self, name: str | None) -> None:
        self._app.change_settings(home_layout=name)

    def get(self, name: str | None) -> HomeLayout:
        return (self._shelf.get(name) if name else None) or beginners_layout()

    def save(self, name: str, layout: HomeLayout) -> None:
        self._shelf.put(name, layout)

    def add(self, wanted: str, layout: HomeLayout) -> str:
        """Saves it under this name, numbered if that is taken, and says which."""
        stem = tidy_name(wanted, MAX_NAME_CHARACTERS) or self._app.words("layouts.my_layout")
        taken = self._taken()
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        name = next(name for name in names if name not in taken)
        self.save(name, layout)
        return name

    def rename(self, old: str, wanted: str) -> str:
        name = tidy_name(wanted, MAX_NAME_CHARACTERS)
        if name == old:
            return old
        if not name:
            raise Refusal("layouts.refused.no_name")
        if name in self._taken():
            raise Refusal("layouts.refused.name_taken", name=name)
        self.save(name, self.get(old))
        if self.in_use == old:
            self.use(name)
        self._shelf.remove(old)
        return name

    def remove(self, name: str) -> None:
        if self.in_use == name:
            self.use(None)
        self._shelf.remove(name)

    def _taken(self) -> set[str]:
        return {*self._shelf.names(), self._app.words("layouts.beginners")}
