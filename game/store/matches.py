"""Every match's record, with a summary that lists quickly."""

import zlib

import msgspec

from game.match.record import Record, decode_record, encode_record
from game.match.replay import Replay
from game.match.setup import Seat
from game.match.tally import Tally, solo_score
from game.refusal import Refusal
from game.rules import Format, Rules
from game.store.database import Database
from game.store.shelf import decoded


class Summary(msgspec.Struct, frozen=True):
    """The id and `resumable` are filled in from their own columns."""

    id: int
    date: str | None
    rules: Rules
    format: Format
    seats: tuple[Seat, ...]
    readings: int
    taken: tuple[int, ...]
    finished: bool
    winners: tuple[int, ...]
    solo_score: Tally | None = None
    resumable: bool = False
    left: tuple[int, ...] = ()  # in each territory


class Matches:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self, match: Replay, match_id: int | None = None, resumable: bool = False
    ) -> int | None:
        """Adds the match, or writes over its earlier save. Returns its id, once it has one."""
        record, game = match.record, match.game
        solo_setup, score = solo_score(match) or (None, None)
        summary = Summary(
            0, record.date, record.rules, record.format, record.seats, len(record.readings),
            game.taken, game.finished, game.winners, score,
            left=tuple(map(len, game.territories)),
        )  # fmt: skip
        packed = zlib.compress(encode_record(record), 1)
        row = (
            match_id,
            resumable and not game.finished,
            msgspec.json.encode(summary),
            solo_setup,
            packed,
        )
        with self._database.saving() as connection:
            cursor = connection.execute(
                """INSERT INTO matches (id, resumable, summary, solo_setup, record)
                VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET resumable = excluded.resumable,
                summary = excluded.summary, solo_setup = excluded.solo_setup,
                record = excluded.record""",
                row,
            )
            connection.commit()
            return match_id or cursor.lastrowid
        return match_id

    def load(self, match_id: int) -> Record:
        for (packed,) in self._database.rows(
            "SELECT record FROM matches WHERE id = ?", (match_id,)
        ):
            try:
                return decode_record(zlib.decompress(packed))
            except (zlib.error, TypeError):
                break
        raise Refusal("store.match_unreadable", id=match_id)

    def count(self) -> int:
        return sum(count for (count,) in self._database.rows("SELECT count(*) FROM matches"))

    def newest(self, limit: int = -1) -> list[Summary]:
        return self._summaries("ORDER BY id DESC LIMIT ?", limit)

    def last_id(self) -> int:
        """Ids count up from 1, so a page of them is found without scanning the rest."""
        return sum(last or 0 for (last,) in self._database.rows("SELECT max(id) FROM matches"))

    def between(self, first_id: int, last_id: int) -> list[Summary]:
        """Newest first."""
        return self._summaries("WHERE id BETWEEN ? AND ? ORDER BY id DESC", first_id, last_id)

    def give_up_resuming(self, match_id: int) -> None:
        with self._database.saving() as connection:
            connection.execute("UPDATE matches SET resumable = 0 WHERE id = ?", (match_id,))

    def best(self, solo_setup: str, profile: int | None, other_than: int | None) -> Tally | None:
        scores = [
            summary.solo_score
            for summary in self._summaries("WHERE solo_setup = ?", solo_setup)
            if summary.solo_score
            and summary.id != other_than
            and summary.seats[0].profile == profile
        ]
        return max(scores, key=lambda score: score.rank, default=None)

    def _summaries(self, clause: str, *values: object) -> list[Summary]:
        found = []
        for match_id, resumable, saved in self._database.rows(
            f"SELECT id, resumable, summary FROM matches {clause}", values
        ):
            if summary := decoded(saved, Summary):
                found.append(
                    msgspec.structs.replace(summary, id=match_id, resumable=bool(resumable))
                )
        return found
