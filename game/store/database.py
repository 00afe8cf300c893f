"""Opens the file, whatever state it is in, so that the game can always be played."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from game.refusal import Refusal
from game.store.files import typed_path
from game.store.schema import MIGRATIONS, SCHEMA_VERSION

FILE_NAME = "karuta.sqlite3"
_LOCK_WAIT_S = 2.0  # a second running copy holds the lock only for the length of a save
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
# SQLite quotes a damaged file in its message, which then cannot be decoded.
_TROUBLE = (sqlite3.DatabaseError, UnicodeDecodeError)


class _MissingColumnError(sqlite3.DatabaseError):
    """Damage to a table's description that still reads as SQL."""


def data_folder(chosen: str | None = None) -> Path:
    if chosen := chosen or os.environ.get("KARUTA_DATA_DIR"):
        return typed_path(chosen)
    import platformdirs

    return platformdirs.user_data_path("hyakunin-isshu-karuta", appauthor=False)


class Database:
    """Trouble never raises: it is added to `notices`, for the player to be told."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.notices: list[Refusal] = []
        self._told: set[str] = set()
        self._connection = self._opened()

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except _TROUBLE as error:
            self._report(error, "store.not_read")
            return []

    @contextmanager
    def saving(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is saved, or none."""
        try:
            with self._connection:
                yield self._connection
        except _TROUBLE as error:
            self._report(error, "store.not_saved")

    def close(self) -> None:
        self._connection.close()

    def _opened(self) -> sqlite3.Connection:
        try:
            try:
                return self._connected()
            except _TROUBLE as error:
                if not _is_damage(error):
                    raise
                self._set_aside()
                return self._connected()
        except Refusal as refusal:
            self.notices.append(refusal)
            return _in_memory()
        except (OSError, *_TROUBLE) as error:
            self.notices.append(Refusal("store.read_only", folder=self.path.parent, reason=error))
            return _in_memory(copy_of=self.path)

    def _connected(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = sqlite3.connect(self.path, timeout=_LOCK_WAIT_S)
        try:
            version = _version(connection)
            if version > SCHEMA_VERSION:
                raise Refusal("store.newer", file=self.path)
            if 0 < version < SCHEMA_VERSION:
                backup = _unused(self.path.with_name(f"karuta-version-{version}.sqlite3"))
                with closing(sqlite3.connect(backup)) as copy:
                    connection.backup(copy)
            _migrate(connection)
            with closing(_in_memory()) as fresh:
                if _columns(fresh) - _columns(connection):
                    raise _MissingColumnError
            if not (os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)):
                raise PermissionError("read-only")
        except BaseException:
            connection.close()
            raise
        return connection

    def _set_aside(self) -> None:
        aside = _unused(self.path.with_name("karuta-damaged.sqlite3"))
        self.path.rename(aside)
        self.notices.append(Refusal("store.damaged", file=aside))

    def _report(self, error: Exception, code: str) -> None:
        if _is_damage(error):
            self._start_afresh()
        elif code not in self._told:
            self._told.add(code)
            self.notices.append(Refusal(code, reason=error))

    def _start_afresh(self) -> None:
        """Damage deep in the file shows only when that part is read."""
        self._connection.close()
        with suppress(OSError):
            self._set_aside()
        self._connection = self._opened()


def _is_damage(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return isinstance(error, _MissingColumnError | UnicodeDecodeError) or name.startswith(_DAMAGE)


def _columns(connection: sqlite3.Connection) -> set[tuple[bytes, bytes]]:
    query = """SELECT CAST(tables.name AS BLOB), CAST(columns.name AS BLOB)
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"""
    return set(connection.execute(query))


def _version(connection: sqlite3.Connection) -> int:
    """From the header alone, since a newer file's tables may make no sense to this SQLite."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    if _version(connection) == SCHEMA_VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, since a second copy may have migrated meanwhile.
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")


def _in_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    memory = sqlite3.connect(":memory:")
    if copy_of:
        with suppress(OSError, *_TROUBLE):
            address = f"{copy_of.resolve().as_uri()}?mode=ro"
            with closing(sqlite3.connect(address, uri=True, timeout=0)) as saved:
                saved.execute("BEGIN")
                # Reading takes the lock or fails at once; a backup alone would wait for ever.
                if _version(saved) <= SCHEMA_VERSION:
                    saved.backup(memory)
            _migrate(memory)
            return memory
        memory.close()
        return _in_memory()
    _migrate(memory)
    return memory


def _unused(path: Path) -> Path:
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return path if not path.exists() else next(each for each in numbered if not each.exists())
