"""Small named things of one type: settings, poem sets, layouts. Each is its own row."""

from typing import Generic, TypeVar

import msgspec

from game.store.database import Database

Thing = TypeVar("Thing")


def decoded(saved: bytes | str, kind: type[Thing]) -> Thing | None:
    """None for a value that damage has spoilt, even into another of SQLite's types."""
    try:
        return msgspec.json.decode(saved, type=kind)
    except (msgspec.DecodeError, TypeError, UnicodeError, RecursionError):
        return None


class Shelf(Generic[Thing]):
    def __init__(self, database: Database, shelf: str, kind: type[Thing]) -> None:
        self._database, self._shelf, self._kind = database, shelf, kind

    def names(self) -> list[str]:
        query = "SELECT name FROM shelves WHERE shelf = ? ORDER BY rowid"
        return [name for (name,) in self._database.rows(query, (self._shelf,))]

    def get(self, name: str) -> Thing | None:
        """None also for one that cannot be read, which is left as it is."""
        query = "SELECT json FROM shelves WHERE shelf = ? AND name = ?"
        for (saved,) in self._database.rows(query, (self._shelf, name)):
            return decoded(saved, self._kind)
        return None

    def put(self, name: str, thing: Thing) -> None:
        with self._database.saving() as connection:
            connection.execute(
                "INSERT INTO shelves VALUES (?, ?, ?) "
                "ON CONFLICT (shelf, name) DO UPDATE SET json = excluded.json",
                (self._shelf, name, msgspec.json.encode(thing)),
            )

    def remove(self, name: str) -> None:
        with self._database.saving() as connection:
            connection.execute(
                "DELETE FROM shelves WHERE shelf = ? AND name = ?", (self._shelf, name)
            )
