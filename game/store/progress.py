"""The players of this machine, and what the coach knows of each."""

import sqlite3
from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import chain, count

import msgspec

from game.coach import evidence, mastery
from game.coach.learner import Learner
from game.match.replay import Replay
from game.match.setup import MAX_NAME
from game.refusal import Refusal
from game.store.shelf import decoded
from game.store.store import Store
from game.words.tidy import tidy_name

FIRST_PROFILE = 1


class Profile(msgspec.Struct, frozen=True):
    id: int
    name: str  # empty for "You"


class Progress:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def profiles(self) -> list[Profile]:
        rows = self._database.rows("SELECT id, name FROM profiles ORDER BY id")
        return [Profile(id, str(name)) for id, name in rows] or [Profile(FIRST_PROFILE, "")]

    def add(self, name: str, learner: Learner | None = None) -> Profile:
        name, added = self._free_name(name), None
        with self._database.saving() as connection:
            encoded = msgspec.json.encode(learner or Learner())
            row = connection.execute("INSERT INTO profiles VALUES (NULL, ?, ?)", (name, encoded))
            connection.commit()
            added = row.lastrowid
        if added is None:
            raise Refusal("coach.not_saved")
        return Profile(added, name)

    def unused_name(self, wanted: str, otherwise: str) -> str:
        """The name, or the name with a number after it."""
        name = (tidy_name(wanted) or otherwise)[:MAX_NAME]
        taken = {profile.name.casefold() for profile in self.profiles()}
        numbered = (f"{name[: MAX_NAME - 1 - len(str(n))].strip()} {n}" for n in count(2))
        return next(n for n in chain([name.strip()], numbered) if n.casefold() not in taken)

    def rename(self, profile: int, name: str) -> None:
        name = self._free_name(name, profile)
        with self._database.saving() as connection:
            connection.execute("UPDATE profiles SET name = ? WHERE id = ?", (name, profile))

    def remove(self, profile: int) -> None:
        """Its matches stay in the history. The first profile always exists, so it starts afresh."""
        with self._database.saving() as connection:
            connection.execute("DELETE FROM profiles WHERE id = ?", (profile,))
            connection.execute("DELETE FROM profile_matches WHERE profile = ?", (profile,))
            climbs = "DELETE FROM shelves WHERE shelf = 'challenge' AND name LIKE ?"
            connection.execute(climbs, (f"{profile} %",))
            connection.execute(
                "INSERT OR IGNORE INTO profiles VALUES (?, '', '{}')", (FIRST_PROFILE,)
            )

    def learner(self, profile: int) -> Learner:
        rows = self._database.rows("SELECT learner FROM profiles WHERE id = ?", (profile,))
        return (decoded(rows[0][0], Learner) if rows else None) or Learner()

    def update(self, profile: int, change: Callable[[Learner], None]) -> None:
        """Reads, changes and writes under one lock, so that two running copies lose nothing."""
        with self._database.saving() as connection:
            connection.execute("BEGIN IMMEDIATE")
            _change(connection, profile, change)

    def learn_from(self, match_id: int, match: Replay, now: datetime) -> None:
        """Counts the readings that have not been counted yet, for each seat with a profile."""
        for seat, player in enumerate(match.record.seats):
            if player.profile is None or player.computer is not None:
                continue
            with self._database.saving() as connection:
                connection.execute("BEGIN IMMEDIATE")
                counted = mark_counted(connection, player.profile, match_id, len(match.readings))
                learn = partial(
                    evidence.learn_from, match=match, seat=seat, today=now.date(), skip=counted
                )
                _change(connection, player.profile, learn)

    def weak_cards(self, profile: int, now: datetime) -> tuple[int, ...]:
        return mastery.weak_cards(self.learner(profile), now.date())

    def learned(self, profile: int, now: datetime) -> frozenset[int]:
        return mastery.learned(self.learner(profile), now.date())

    def _free_name(self, typed: str, owner: int | None = None) -> str:
        name = tidy_name(typed)
        if not name:
            raise Refusal("coach.name_empty")
        if len(name) > MAX_NAME:
            raise Refusal("coach.name_too_long", limit=MAX_NAME)
        if any(p.name.casefold() == name.casefold() and p.id != owner for p in self.profiles()):
            raise Refusal("coach.name_taken", name=name)
        return name


def mark_counted(connection: sqlite3.Connection, profile: int, match_id: int, readings: int) -> int:
    """Returns how many of the match's readings had been counted before."""
    query = "SELECT readings FROM profile_matches WHERE profile = ? AND match = ?"
    counted = sum(each for (each,) in connection.execute(query, (profile, match_id)))
    connection.execute(
        "INSERT OR REPLACE INTO profile_matches VALUES (?, ?, ?)",
        (profile, match_id, max(counted, readings)),
    )
    return int(counted)


def _change(
    connection: sqlite3.Connection, profile: int, change: Callable[[Learner], None]
) -> None:
    row = connection.execute("SELECT learner FROM profiles WHERE id = ?", (profile,)).fetchone()
    if row is None:
        return
    learner = decoded(row[0], Learner)
    if learner is None:  # kept, in case it can be mended
        connection.execute(
            "INSERT OR REPLACE INTO shelves VALUES ('unreadable progress', ?, ?)", (profile, row[0])
        )
        learner = Learner()
    change(learner)
    encoded = msgspec.json.encode(learner)
    connection.execute("UPDATE profiles SET learner = ? WHERE id = ?", (encoded, profile))
