"""Damage, newer files, folders that cannot be written, second copies and full disks."""

import os
import sqlite3
from contextlib import closing, contextmanager, suppress
from random import Random

import pytest

from game.match.setup import Setup
from game.refusal import Refusal
from game.store import database
from game.store.database import FILE_NAME
from game.store.progress import Progress
from game.store.schema import SCHEMA_VERSION
from game.store.settings import Settings
from game.store.store import Store
from game.ui.scenes.play.results import ResultsScene
from tools.player import YOU, Player
from tools.puppet import FIRST_DAY, Puppet

PAGE = 4096
CHOSEN = Settings(romaji=True, recordings="reader")


@pytest.fixture
def file(store, match):
    """Closed, with settings and a dozen matches in it."""
    store.settings.save(Settings(), CHOSEN)
    for _ in range(12):
        store.matches.save(match)
    store.close()
    return store.database.path


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "_LOCK_WAIT_S", 0)


def told(store):
    return [notice.code for notice in store.database.notices]


def spoil(file, at, content):
    data = bytearray(file.read_bytes())
    data[at : at + len(content)] = content
    file.write_bytes(data)
    return bytes(data)


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


def play_a_match(folder):
    """Gives what the game said on opening."""
    with closing(Puppet(folder, (640, 480))) as game:
        game.wait(20)
        said = " ".join(game.texts())
        player = Player.start(game, Setup(seats=(YOU,), seed=1, cards=(2,)))
        player.play_out()
        assert any(isinstance(scene, ResultsScene) for scene in game.app.scenes)
        return said


@pytest.mark.parametrize(("at", "content"), [(0, b"not a database"), (100, b"\xff" * 64)])
def test_damage_at_the_head_is_set_aside_and_told(file, open_store, match, at, content):
    damaged = spoil(file, at, content)
    store = open_store()
    assert told(store) == ["store.damaged"]
    assert store.database.notices[0].details["file"].read_bytes() == damaged
    assert store.matches.save(match) == 1
    assert (told(open_store()), open_store().matches.count()) == ([], 1)


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [(b"TABLE matches", b"T\xffBLE matches"), (b"summary BLOB", b"sumnary BLOB")],
)
def test_damage_to_the_tables_own_description_is_set_aside(file, open_store, sound, spoilt):
    damaged = spoil(file, file.read_bytes().index(sound), spoilt)
    (notice,) = open_store().database.notices
    assert (notice.code, notice.details["file"].read_bytes()) == ("store.damaged", damaged)


def test_damage_deep_in_the_file_is_set_aside_when_it_is_met(file, open_store, match):
    damaged = spoil(file, file.stat().st_size - PAGE, b"\xff" * PAGE)
    store = open_store()
    assert (told(store), store.settings.load()) == ([], CHOSEN)
    assert store.matches.newest() == []
    assert told(store) == ["store.damaged"]
    assert store.database.notices[0].details["file"].read_bytes() == damaged
    assert store.matches.save(match) == 1


def test_a_second_damaged_file_does_not_replace_the_first(folder, open_store):
    folder.mkdir()
    for content in (b"first" * 99, b"second" * 99):
        (folder / FILE_NAME).write_bytes(content)
        open_store().close()
    kept = {each.read_bytes() for each in folder.glob("karuta-damaged*")}
    assert kept == {b"first" * 99, b"second" * 99}


def test_the_player_is_told_where_the_damaged_file_is_and_can_play(file, folder):
    spoil(file, 0, b"not a database")
    assert "karuta-damaged.sqlite3" in play_a_match(folder)


def test_no_damage_anywhere_makes_the_store_raise(file, folder, match):
    sound, chance, set_aside = file.read_bytes(), Random(1), 0
    written = [at for at, byte in enumerate(sound[: PAGE * 9]) if byte] + list(range(100))
    for _ in range(80):
        data = bytearray(sound)
        for at in chance.sample(written, chance.choice((1, 3, 30))):
            data[at] = chance.choice((0, 1, 0xFF, chance.randrange(256)))
        file.write_bytes(data)
        with closing(Store(folder)) as store:
            store.settings.save(store.settings.load(), Settings(speed="fast"))
            assert all(isinstance(each.name, str) for each in Progress(store).profiles())
            for summary in store.matches.newest()[-2:]:
                with suppress(Refusal):
                    store.matches.load(summary.id)
            store.matches.save(match)
            Progress(store).update(1, lambda learner: None)
            Progress(store).weak_cards(1, FIRST_DAY)
        for aside in folder.glob("karuta-*"):
            set_aside += 1
            aside.unlink()
    assert set_aside > 5


@pytest.mark.parametrize(
    "change",
    [
        "DROP TABLE shelves",
        "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = sql || ' NEW SYNTAX'",
    ],
)
def test_a_newer_file_is_left_byte_for_byte_and_the_game_is_playable(file, folder, change):
    run_sql(file, f"PRAGMA user_version = {SCHEMA_VERSION + 1}; {change}")
    before = file.read_bytes()
    assert "newer version" in play_a_match(folder)
    assert (file.read_bytes(), list(folder.iterdir())) == (before, [file])


def test_a_folder_that_cannot_be_made_leaves_the_game_playable(tmp_path):
    (tmp_path / "plain file").touch()
    assert "Nothing can be saved" in play_a_match(tmp_path / "plain file" / "data")


def test_a_read_only_folder_still_gives_what_was_saved(file, open_store, match, monkeypatch):
    before = file.read_bytes()
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # permissions do not bind root
    store = open_store()
    assert (told(store), store.settings.load()) == (["store.read_only"], CHOSEN)
    assert store.matches.save(match) == 13
    assert file.read_bytes() == before


def test_two_running_copies_keep_each_others_matches_and_settings(open_store, match):
    first, second = open_store(), open_store()
    first.settings.save(Settings(), Settings(romaji=True))
    second.settings.save(Settings(), Settings(speed="fast"))
    assert [copy.matches.save(match) for copy in (first, second, first)] == [1, 2, 3]
    assert open_store().settings.load() == Settings(romaji=True, speed="fast")
    assert told(first) == told(second) == []


def test_a_save_that_a_stuck_copy_blocks_is_told_once(file, impatient, open_store, match):
    store = open_store()
    with closing(sqlite3.connect(file)) as stuck:
        stuck.execute("BEGIN IMMEDIATE")
        assert [store.matches.save(match) for _ in range(2)] == [None, None]
    assert (told(store), store.matches.save(match)) == (["store.not_saved"], 13)


def test_a_file_locked_at_launch_is_not_taken_for_damaged(file, folder, impatient):
    before = file.read_bytes()
    with closing(sqlite3.connect(file)) as stuck:
        stuck.execute("BEGIN EXCLUSIVE")
        assert "locked" in play_a_match(folder)
    assert (file.read_bytes(), list(folder.iterdir())) == (before, [file])


def test_a_full_disk_is_told_once_and_saving_goes_on_when_there_is_room(file, open_store, match):
    store = open_store()
    store.database.rows("PRAGMA max_page_count = 1")  # no more than it has
    saved = [store.matches.save(match) for _ in range(20)]
    assert (saved[-1], told(store)) == (None, ["store.not_saved"])
    store.database.rows("PRAGMA max_page_count = 100000")
    last = store.matches.save(match)
    assert last == 13 + len(list(filter(None, saved)))
    assert all(open_store().matches.load(n) == match.record for n in (1, 12, last))


@contextmanager
def no_file_may_grow():
    resource = pytest.importorskip("resource", reason="Windows has no limit on a file's size")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_match_is_played_on_a_full_disk_and_nothing_earlier_is_lost(file, folder):
    before = file.read_bytes()
    with no_file_may_grow():
        play_a_match(folder)
    assert file.read_bytes() == before


def test_a_first_launch_on_a_full_disk_is_playable_and_the_next_is_whole(folder, open_store):
    with no_file_may_grow():
        said = play_a_match(folder)
    assert "Nothing can be saved" in said
    assert told(open_store()) == []
