"""Settings, shelves, matches and exported files, when all is well with the disk."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.match.record import Reading, Record
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.refusal import Refusal
from game.rules import Touch
from game.store.database import data_folder
from game.store.files import export, read_file, typed_path, write_file
from game.store.schema import SCHEMA_VERSION
from game.store.settings import Settings
from game.store.store import Store
from tools.player import YOU, Player


def begun(match):
    return replay(replace(match.record, readings=match.record.readings[:2]))


def solo(ms, profile=1):
    readings = (Reading(1, (Touch(0, 1, ms),)),)
    seats = (Seat("", profile=profile),)
    return replay(Record(1, "classic", "scattered", seats, 250, False, ((1,),), readings))


def test_a_new_file_has_its_version_and_nothing_to_tell(store):
    assert store.database.rows("PRAGMA user_version") == [(SCHEMA_VERSION,)]
    assert (store.database.notices, store.settings.load()) == ([], Settings())


def test_the_flag_chooses_the_folder_before_the_variable(tmp_path):
    assert data_folder() == tmp_path / "karuta-data"
    assert data_folder(str(tmp_path / "other")) == tmp_path / "other"


def test_a_folder_that_only_looks_like_someones_home_is_taken_as_typed():
    assert data_folder("~no such person/karuta").name == "karuta"


def test_settings_are_there_at_the_next_launch(store, open_store):
    chosen = Settings(language="ja", voice_volume=0, ticker=False, recordings="D:\\読手")
    store.settings.save(Settings(), chosen)
    assert open_store().settings.load() == chosen


@pytest.mark.parametrize("bad", [b"101", b'"loud"', b"{", b"", b'"\xff"', b"[" * 100_000, 7])
@pytest.mark.parametrize("name", ["voice_volume", "speed"])
def test_a_bad_setting_resets_no_other(store, open_store, name, bad):
    chosen = Settings(romaji=True, voice_volume=10, speed="fast")
    store.settings.save(Settings(), chosen)
    with store.database.saving() as connection:
        connection.execute("UPDATE shelves SET json = ? WHERE name = ?", (bad, name))
    assert open_store().settings.load() == replace(chosen, **{name: getattr(Settings(), name)})


def test_a_setting_from_a_later_release_is_kept(store, open_store):
    store.shelf("settings", str).put("theme", "autumn")
    open_store().settings.save(Settings(), Settings(romaji=True))
    assert store.shelf("settings", str).get("theme") == "autumn"


def test_a_shelf_keeps_its_order_and_takes_any_name_as_text(store):
    names = ["z", "'); DROP TABLE shelves; --", "一字決まり"]
    for name in [*names, "z"]:
        store.poem_sets.put(name, (len(name),))
    assert store.poem_sets.names() == names
    assert store.layouts.names() == []
    store.poem_sets.remove(names[1])
    assert [store.poem_sets.get(name) for name in names] == [(1,), None, (5,)]


def test_a_match_is_saved_after_each_poem(game):
    player = Player.start(game, Setup(seats=(YOU,), seed=1, cards=(3,)))
    other_copy = Store(game.app.store.folder)
    for poems in (1, 2):
        player.take_next()
        player.until_open()
        assert [each.readings for each in other_copy.matches.newest()] == [poems]
    other_copy.close()


def test_a_later_save_takes_the_place_of_the_earlier_one(store, open_store, match):
    match_id = store.matches.save(begun(match), resumable=True)
    assert store.match_to_resume() == match_id
    assert store.matches.save(match, match_id, resumable=True) == match_id
    matches = open_store().matches
    assert (matches.count(), matches.load(match_id), store.match_to_resume()) == (
        1,
        match.record,
        None,
    )


def test_a_match_that_is_given_up_stays_in_the_history(store, match):
    store.matches.give_up_resuming(store.matches.save(begun(match), resumable=True))
    assert (store.match_to_resume(), store.matches.count()) == (None, 1)


def test_matches_are_listed_newest_first_a_page_at_a_time(store, match):
    for _ in range(5):
        store.matches.save(match)
    assert [each.id for each in store.matches.newest(2)] == [5, 4]
    assert [each.id for each in store.matches.between(2, store.matches.last_id() - 2)] == [3, 2]


def test_a_best_is_the_same_players_and_leaves_out_the_match_in_hand(store):
    ids = [store.matches.save(each) for each in (solo(900), solo(700), solo(100, profile=2))]
    ((setup,),) = store.database.rows("SELECT DISTINCT solo_setup FROM matches")
    assert store.matches.best(setup, 1, None).rank == (1, 0, -700)
    assert store.matches.best(setup, 1, ids[1]).rank == (1, 0, -900)


@pytest.mark.parametrize("bad", [b"\xff", "text", 7])
def test_one_unreadable_match_hides_no_other(store, match, bad):
    spoilt, sound = store.matches.save(match), store.matches.save(match)
    with store.database.saving() as connection:
        connection.execute("UPDATE matches SET summary = ?1, record = ?1 WHERE id = 1", (bad,))
    assert [each.id for each in store.matches.newest()] == [sound]
    with pytest.raises(Refusal, match="match_unreadable"):
        store.matches.load(spoilt)


def test_a_huge_file_is_read_only_just_past_the_limit(tmp_path):
    (tmp_path / "huge").write_bytes(bytes(1000))
    assert len(read_file(tmp_path / "huge", 10)) == 11


@pytest.mark.parametrize("name", ["missing", ".", "nul\0"])
def test_a_file_that_cannot_be_read_is_refused(tmp_path, name):
    with pytest.raises(Refusal, match="cannot_read"):
        read_file(tmp_path / name, 10)


def test_a_write_that_fails_leaves_nothing_behind(folder):
    (folder / "taken").mkdir(parents=True)
    with pytest.raises(Refusal, match="cannot_write"):
        write_file(folder / "taken", b"new")
    assert [each.name for each in folder.iterdir()] == ["taken"]


def test_an_export_stays_in_its_folder_and_overwrites_nothing(folder):
    paths = [export(folder, "../a:b?.json", data) for data in (b"1", b"2")]
    assert paths == [folder / "exports" / name for name in ("_a_b_.json", "_a_b_-2.json")]
    assert [path.read_bytes() for path in paths] == [b"1", b"2"]


def test_an_export_whose_name_the_system_will_not_take_is_refused(folder):
    (folder / "exports").mkdir(parents=True)
    with pytest.raises(Refusal, match="cannot_write"):
        export(folder, "a" * 300 + ".json", b"1")


def test_a_path_is_understood_however_it_was_copied(tmp_path):
    path = tmp_path / "読み手 'A'"
    for typed in (str(path), f' "{path}"\n', f"'{path}'", path.as_uri()):
        assert typed_path(typed) == path
    assert typed_path("~/cards") == Path.home() / "cards"
