"""A whole profile as one file: its name, its progress, and the matches that it played."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.coach.learner import Learner
from game.match.record import MAX_RECORD_BYTES, Record, decode_record
from game.match.replay import Replay, replay
from game.match.setup import Seat
from game.refusal import Refusal
from game.store.files import read_file
from game.store.progress import Profile, Progress, mark_counted
from game.store.store import Store

SUFFIX = ".karuta-profile"
VERSION = 1
MAX_BYTES = 200_000_000


class _Versioned(msgspec.Struct):
    version: int


class ProfileFile(msgspec.Struct, frozen=True):
    version: int
    id: int  # what its matches' seats call it
    name: Annotated[str, msgspec.Meta(max_length=200)]
    learner: Learner
    matches: tuple[bytes, ...] = ()  # records, each packed with zlib


def export_profile(store: Store, profile: Profile) -> bytes:
    rows = store.database.rows(
        """SELECT record FROM profile_matches JOIN matches ON id = match
        WHERE profile = ? ORDER BY id""",
        (profile.id,),
    )
    learner, matches = Progress(store).learner(profile.id), tuple(packed for (packed,) in rows)
    return msgspec.json.encode(ProfileFile(VERSION, profile.id, profile.name, learner, matches))


def read_profile(path: Path) -> ProfileFile:
    return decode_profile(read_file(path, MAX_BYTES))


def decode_profile(data: bytes) -> ProfileFile:
    if len(data) > MAX_BYTES:
        raise Refusal("coach.file.too_large", megabytes=MAX_BYTES // 1_000_000)
    try:
        text = data.decode(json.detect_encoding(data))
        version = msgspec.json.decode(text, type=_Versioned).version
        if version > VERSION:
            raise Refusal("coach.file.newer")
        return msgspec.json.decode(text, type=ProfileFile)
    except (UnicodeError, RecursionError, msgspec.DecodeError) as error:
        raise Refusal("coach.file.malformed", reason=str(error)[:120]) from None


class Import:
    """Adds the file as a new player, so that nobody's progress is ever written over."""

    def __init__(self, store: Store, file: ProfileFile, unnamed: str) -> None:
        self._store, self._file = store, file
        progress = Progress(store)
        self.profile = progress.add(progress.unused_name(file.name, unnamed), file.learner)
        self.unreadable = 0

    def matches(self) -> Iterator[float]:
        """Brings in one match a step, yielding the share done, since thousands take a while."""
        store = self._store
        saved = {(s.date, s.readings, s.taken): s.id for s in store.matches.newest()}
        owned = {match for (match,) in store.database.rows("SELECT match FROM profile_matches")}
        for done, packed in enumerate(self._file.matches, start=1):
            try:
                match = replay(self._reseated(_unpacked(packed)))
            except Refusal:
                self.unreadable += 1
            else:
                when = match.record.date
                match_id = (
                    saved.get((when, len(match.readings), match.game.taken)) if when else None
                )
                self._keep(match, match_id, rewrite=match_id not in owned)
            yield done / len(self._file.matches)

    def _keep(self, match: Replay, match_id: int | None, rewrite: bool) -> None:
        """A match that is here already is not listed twice, nor taken from another player."""
        if rewrite:
            match_id = self._store.matches.save(match, match_id)
        if match_id is not None:
            with self._store.database.saving() as connection:
                mark_counted(connection, self.profile.id, match_id, len(match.readings))

    def _reseated(self, record: Record) -> Record:
        """The other machine's numbers would name the wrong players here."""

        def renumbered(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return tuple(
                replace(seat, profile=self.profile.id if seat.profile == self._file.id else None)
                for seat in seats
            )

        setup = record.setup and replace(record.setup, seats=renumbered(record.setup.seats))
        return replace(record, seats=renumbered(record.seats), setup=setup)


def _unpacked(packed: bytes) -> Record:
    try:
        return decode_record(zlib.decompressobj().decompress(packed, MAX_RECORD_BYTES + 1))
    except zlib.error as error:
        raise Refusal("match.record_malformed", reason=error) from None
