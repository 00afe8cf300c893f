import csv
import io
import shutil
import sqlite3
import subprocess
import sys
import zlib
from contextlib import closing
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.coach.drills.today import plan
from game.coach.learner import Learner
from game.coach.statistics import statistics_csv
from game.match.setup import Seat
from game.refusal import Refusal
from game.store import profile_file
from game.store.database import FILE_NAME
from game.store.profile_file import Import, decode_profile, export_profile, read_profile
from game.store.progress import Profile, Progress
from game.store.schema import SCHEMA_VERSION
from game.store.store import Store
from game.words import Words
from tests.coach.played import ME, MU, NOW, SU, TODAY, YOU, played, reading
from tests.store.saved_files import FIXTURES, fixture_of

TAKE, FAULT = reading(MU, (0, MU, 500)), reading(SU, (0, ME, 700))


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "here")) as store:
        yield store


@pytest.fixture
def elsewhere(tmp_path):
    with closing(Store(tmp_path / "there")) as store:
        yield store


@pytest.fixture
def exported(store):
    play(store, played(TAKE, FAULT))
    Progress(store).rename(1, "花子")
    return export_profile(store, Profile(1, "花子"))


def play(store, match, match_id=None):
    match_id = store.matches.save(match, match_id)
    Progress(store).learn_from(match_id, match, NOW)
    return match_id


def bring_in(store, file):
    arrival = Import(store, file, "Guest")
    list(arrival.matches())
    return arrival


def test_a_match_left_and_resumed_counts_each_reading_once(store, elsewhere):
    match_id = play(store, played(TAKE))
    for _ in range(2):
        play(store, played(TAKE, FAULT), match_id)
    play(elsewhere, played(TAKE, FAULT))
    assert Progress(store).learner(1) == Progress(elsewhere).learner(1) != Learner()


def test_hotseat_players_each_learn_from_their_own_touches(store):
    progress = Progress(store)
    ken = progress.add("Ken")
    seats = (YOU, Seat("Ken", profile=ken.id), Seat("Guest"))
    play(store, played(TAKE, reading(SU, (1, SU, 600)), reading(ME, (2, ME, 600)), seats=seats))
    taken = [[n for n, s in progress.learner(p).poems.items() if s.right] for p in (1, ken.id)]
    assert taken == [[MU], [SU]]


@pytest.mark.parametrize(
    ("name", "code"), [(" \n", "name_empty"), ("x" * 17, "name_too_long"), (" KEN", "name_taken")]
)
def test_a_bad_name_is_refused(store, name, code):
    Progress(store).add("Ken")
    with pytest.raises(Refusal, match=code):
        Progress(store).add(name)


def test_removing_the_first_player_leaves_a_fresh_one_and_the_history(store, exported):
    progress = Progress(store)
    progress.remove(1)
    assert (progress.profiles(), progress.learner(1)) == ([Profile(1, "")], Learner())
    assert store.matches.count() == 1


def test_progress_that_cannot_be_read_is_kept_aside(store):
    with store.database.saving() as connection:
        connection.execute("""UPDATE profiles SET learner = '{"poems": 7}'""")
    play(store, played(TAKE))
    assert store.shelf("unreadable progress", object).get("1") == {"poems": 7}
    assert Progress(store).learner(1).standing(MU).right == 1


def test_a_profile_arrives_whole_under_its_new_number(store, elsewhere, exported):
    profile = bring_in(elsewhere, decode_profile(exported)).profile
    assert profile == Profile(2, "花子")
    assert Progress(elsewhere).learner(2) == Progress(store).learner(1)
    record = elsewhere.matches.load(1)
    assert (record.readings, record.seats[0].profile) == ((TAKE, FAULT), 2)


def test_importing_at_home_overwrites_nobody_and_lists_no_match_twice(store, exported):
    assert bring_in(store, decode_profile(exported)).profile.name == "花子 2"
    assert [summary.seats[0].profile for summary in store.matches.newest()] == [1]


def test_a_damaged_or_huge_match_is_skipped_and_counted(elsewhere, exported):
    file = decode_profile(exported)
    file = replace(file, matches=(b"junk", zlib.compress(b" " * 9_000_000), *file.matches))
    assert (bring_in(elsewhere, file).unreadable, elsewhere.matches.count()) == (2, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_profile_saved_again_by_an_editor_is_the_same(exported, encoding):
    text = msgspec.json.format(exported).decode().replace("\n", "\r\n")
    assert decode_profile(text.encode(encoding)) == decode_profile(exported)


@pytest.mark.parametrize(
    ("data", "code"),
    [(b"", "malformed"), (b'{"version": 2}', "newer"), (b'{"x":' + b"[" * 99_999, "malformed")],
    ids=["empty", "newer", "deep"],
)
def test_a_file_that_is_no_profile_is_refused(data, code):
    with pytest.raises(Refusal, match=code):
        decode_profile(data)


def test_a_missing_or_oversized_file_is_refused(tmp_path, exported, monkeypatch):
    path = tmp_path / "big.karuta-profile"
    with pytest.raises(Refusal, match="cannot_read"):
        read_profile(path)
    path.write_bytes(exported)
    monkeypatch.setattr(profile_file, "MAX_BYTES", 10)
    with pytest.raises(Refusal, match="too_large"):
        read_profile(path)


def test_a_mangled_profile_is_refused_or_usable(exported):
    chance, usable = Random(1), 0
    for _ in range(600):
        data = bytearray(exported)
        at = chance.randrange(len(data))
        data[at : at + chance.randrange(3)] = chance.choice(
            [b"", b"0", b"-1", b"9" * 30, b"e999", b"null", b'"', b"\xff", b"[", b"7"]
        )
        try:
            learner = decode_profile(bytes(data)).learner
        except Refusal:
            continue
        usable += len(plan(learner, TODAY).new) > 0
    assert usable


@pytest.mark.parametrize(
    ("name", "cell"), [("花子", "花子"), ('A, "B"', 'A, "B"'), ("=1+1", "'=1+1"), ("007", "'007")]
)
def test_a_spreadsheet_gets_japanese_intact_and_names_as_text(store, exported, name, cell):
    data = statistics_csv(name, Progress(store).learner(1), TODAY, Words("en"))
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))
    assert len(rows) == 101
    assert rows[MU][:4] == [cell, "87", "む", "mu"]
    assert rows[MU][7:12] == ["1", "0", "500", "1.0", "2030-01-15"]


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION + 1))
def test_a_file_of_every_version_opens_with_nothing_lost(tmp_path, version):
    shutil.copyfile(fixture_of(version), tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        assert store.settings.load().romaji
        assert store.matches.load(1).readings == (TAKE,)
        play(store, played(TAKE))
        assert Progress(store).learner(1).standing(MU).right == (1 if version == 1 else 2)
        assert store.database.notices == []


@pytest.mark.parametrize("version", range(1, SCHEMA_VERSION))
def test_an_older_file_is_backed_up_before_it_is_changed(tmp_path, version):
    shutil.copyfile(fixture_of(version), tmp_path / "original")
    shutil.copyfile(fixture_of(version), tmp_path / FILE_NAME)
    Store(tmp_path).close()
    with (
        closing(sqlite3.connect(tmp_path / f"karuta-version-{version}.sqlite3")) as backup,
        closing(sqlite3.connect(tmp_path / "original")) as original,
    ):
        assert list(backup.iterdump()) == list(original.iterdump())
        assert backup.execute("PRAGMA user_version").fetchone() == (version,)


def test_what_the_menu_asks_for_does_not_load_the_scheduling_library(store, exported):
    script = """import datetime, pathlib, sys
from game.store.progress import Progress, Store
progress, now = Progress(Store(pathlib.Path(sys.argv[1]))), datetime.datetime(2030, 1, 7)
progress.weak_cards(1, now), progress.learned(1, now)
sys.exit("fsrs" in sys.modules)"""
    command = [sys.executable, "-c", script, store.folder]
    assert subprocess.run(command, cwd=FIXTURES.parent.parent).returncode == 0
