from itertools import pairwise

import pytest

from game.poems import poem
from game.poems.timeline import KANA_MS
from tools.voice.clips import FOLDER, clip_path, read_table
from tools.voice.rhythm import timing
from tools.voice.script import halves, read_script

every_speed = pytest.mark.parametrize("speed", ["slow", "normal", "club", "fast"])


@pytest.fixture(scope="module")
def table():
    return read_table(FOLDER)


@every_speed
def test_every_beat_of_every_poem_has_an_onset_in_order(table, speed):
    assert list(table.speeds[speed]) == list(range(101))
    for number, timings in table.speeds[speed].items():
        assert [len(each.onsets) for each in timings] == [
            len(poem(number).beats(h)) for h in (1, 2)
        ]
        for each in timings:
            assert all(a < b for a, b in pairwise((*each.onsets, each.ends_ms)))


@pytest.mark.parametrize(
    ("speed", "kana_ms"), [("slow", 400), ("normal", 250), ("club", 200), ("fast", 170)]
)
def test_the_first_six_kana_fall_on_the_beat(table, speed, kana_ms):
    openings = {each.onsets[:6] for timings in table.speeds[speed].values() for each in timings}
    assert openings == {tuple(beat * kana_ms for beat in range(6))}


@every_speed
def test_the_second_half_ends_on_a_long_hold_and_the_first_on_a_short_one(table, speed):
    for first, second in table.speeds[speed].values():
        assert first.ends_ms - first.onsets[-1] < 1000
        assert 2000 <= second.ends_ms - second.onsets[-1] <= 2500


@every_speed
def test_the_table_is_the_one_that_the_builder_would_write(table, speed):
    for half in read_script():
        assert table.timing(speed, half) == timing(half, KANA_MS[speed])


def test_a_phrase_end_is_drawn_out_once_the_kimariji_is_past():
    first_half, _ = halves(1)
    beats = [later - earlier for earlier, later in pairwise(timing(first_half, 200).onsets)]
    assert beats == [200] * 11 + [400] + [200] * 5


def test_the_folder_holds_every_clip_and_no_other():
    expected = {clip_path(FOLDER, speed, half) for speed in KANA_MS for half in read_script()}
    assert len(expected) == 808
    assert set(FOLDER.rglob("*.ogg")) == expected


def test_the_whole_voice_takes_20_mb_at_most():
    assert sum(path.stat().st_size for path in FOLDER.rglob("*.*")) <= 20_000_000


def test_the_voice_is_credited_and_called_synthesised():
    licence = (FOLDER / "LICENSE.txt").read_text(encoding="utf-8")
    for words in ('HTS Voice "Mei"', "Nagoya Institute of Technology", "CC BY 3.0", "synthesised"):
        assert words in licence
