"""Kills the game at random moments, half of them aimed at a save, and checks what was saved.

The game plays match after match with no window, and says what it is about to save and what it has
saved. After a kill, each thing must be as last acknowledged, or as it was about to become.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from random import Random

import msgspec

from game.match.record import Record, encode_record
from game.match.replay import Replay
from game.match.setup import Seat, Setup
from game.refusal import Refusal
from game.store.database import FILE_NAME
from game.store.matches import Matches
from game.store.store import Store

_KILLS_A_FOLDER = 20
_LONGEST_PLAY_S = 0.6


class Note(msgspec.Struct, frozen=True):
    thing: str
    value: int
    saved: bool = False


def _say(note: Note) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(note) + b"\n")
    sys.stdout.buffer.flush()


def _checksum(record: Record) -> int:
    return zlib.crc32(encode_record(record))


class _AnnouncedMatches(Matches):
    def save(
        self, match: Replay, match_id: int | None = None, resumable: bool = False
    ) -> int | None:
        checksum = _checksum(match.record)
        _say(Note(f"match {match_id}", checksum))
        match_id = super().save(match, match_id, resumable)
        _say(Note(f"match {match_id}", checksum, saved=True))
        return match_id


def _play_until_killed(folder: Path, seed: int) -> None:
    from game.ui.scenes.play.start import resume_match
    from tools.player import YOU, Player
    from tools.puppet import Puppet

    _say(Note("launch", 0))
    game = Puppet(folder, (480, 480))
    app, seats = game.app, (YOU, Seat("", "easy"))
    app.store.matches = _AnnouncedMatches(app.store.database)
    for number in count(seed):
        if unfinished := app.store.match_to_resume():
            resume_match(app, unfinished)
            player = Player(game)
        else:
            player = Player.start(game, Setup(seats=seats, seed=number, cards=(4,)))
        while player.playing:
            delay_ms = (app.settings.sound_delay_ms + 1) % 1000
            _say(Note("setting", delay_ms))
            app.change_settings(sound_delay_ms=delay_ms)
            _say(Note("setting", delay_ms, saved=True))
            player.take_next()
        _say(Note(f"progress {app.store.matches.last_id()}", 1, saved=True))
        app.close(app.scenes[1])


def found_in(folder: Path) -> tuple[dict[str, int], list[str]]:
    """What is saved, and what is wrong. In a copy, so that the game must recover by itself too."""
    with tempfile.TemporaryDirectory() as copy:
        shutil.copytree(folder, copy, dirs_exist_ok=True)
        with closing(Store(Path(copy))) as store:
            found, rows = {"setting": store.settings.load().sound_delay_ms}, store.database.rows
            for summary in store.matches.newest():
                with suppress(Refusal):
                    found[f"match {summary.id}"] = _checksum(store.matches.load(summary.id))
            found |= {f"progress {id}": 1 for (id,) in rows("SELECT match FROM profile_matches")}
            wrong = [line for (line,) in rows("PRAGMA integrity_check") if line != "ok"]
            return found, wrong + [notice.code for notice in store.database.notices]


def losses(before: dict[str, int], notes: list[Note], found: dict[str, int]) -> list[str]:
    allowed = {thing: {value} for thing, value in before.items()}
    for note in notes:
        if note.saved:
            allowed[note.thing] = {note.value}
        elif note.thing in allowed:
            allowed[note.thing].add(note.value)
    return [f"{thing} is lost" for thing in allowed if found.get(thing) not in allowed[thing]]


def _kill_once(folder: Path, chance: Random, at_launch: bool) -> list[Note]:
    seed = str(chance.randrange(1_000_000))
    command = [sys.executable, "-m", "tools.kill", "--play-in", str(folder), "--seed", seed]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as game:
        assert game.stdout
        try:
            said = game.stdout.readline()
            if not at_launch and chance.random() < 0.5:
                time.sleep(chance.uniform(0, _LONGEST_PLAY_S))
            else:
                for _ in range(0 if at_launch else chance.randrange(12)):
                    said += game.stdout.readline()
                _wait_for_a_save(folder, game)
                time.sleep(chance.uniform(0, 0.001) * chance.randrange(2))
            if game.poll() is not None:
                raise SystemExit("The game ended by itself.")
        finally:
            game.kill()
        said += game.stdout.read()
    return [msgspec.json.decode(line, type=Note) for line in said.split(b"\n")[:-1]]


def _journal_stamp(folder: Path) -> int | None:
    """SQLite's journal is written while a save is under way, and deleted to complete it."""
    with suppress(FileNotFoundError):
        return (folder / f"{FILE_NAME}-journal").stat().st_mtime_ns
    return None


def _wait_for_a_save(folder: Path, game: "subprocess.Popen[bytes]") -> None:
    stale = _journal_stamp(folder)
    while _journal_stamp(folder) in (None, stale) and game.poll() is None:
        time.sleep(0.0001)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--play-in", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.play_in:
        _play_until_killed(asked.play_in, asked.seed)
    chance, mid_save, acknowledged, failures = Random(asked.seed), 0, 0, 0
    found: dict[str, int] = {}
    with tempfile.TemporaryDirectory() as scratch:
        for kill in range(asked.kills):
            folder = Path(scratch, str(kill // _KILLS_A_FOLDER))
            first_launch = not folder.exists()
            folder.mkdir(exist_ok=True)
            before, stale = {} if first_launch else found, _journal_stamp(folder)
            notes = _kill_once(folder, chance, first_launch)
            mid_save += _journal_stamp(folder) not in (None, stale)
            acknowledged += sum(note.saved for note in notes)
            found, wrong = found_in(folder)
            for failure in wrong + losses(before, notes, found):
                failures += 1
                print(f"Kill {kill + 1}: {failure}")
    print(
        f"{asked.kills} kills, {mid_save} of them in mid-save; {acknowledged} saves acknowledged; "
        f"{failures} lost or damaged"
    )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
