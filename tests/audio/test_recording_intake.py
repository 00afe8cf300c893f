import io
import json
import random
import subprocess
import zipfile

import pytest

from game.audio.recordings import source
from game.audio.recordings.intake import take_in
from game.cli.recordings import run
from game.poems.built_in_reader import BuiltInReader
from game.poems.timeline import HELD_MS
from game.refusal import Refusal
from game.words import Words
from tools.puppet import Puppet
from tools.trial_recordings import silence, spoken, wav


def held(collection):
    return {(clip.poem, clip.half): clip.file for clip in collection.clips}


def problems(collection):
    return {file: each.code.split(".")[1] for each in collection.problems for file in each.files}


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def test_nested_folders_load_and_stray_files_are_passed_over(folder_of, clip):
    files = {"a/b/001A.OGG": clip(1, 1), "a/._001B.ogg": b"x", "cover.jpg": b"x", "read me": b""}
    folder = folder_of(files)
    collection = take_in(folder)
    assert (held(collection), problems(collection)) == ({(1, 1): "a/b/001A.OGG"}, {})
    left = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*")}
    assert {name: file.read_bytes() for name, file in left.items() if file.is_file()} == files


def test_each_unusable_file_is_listed_with_its_cause(folder_of, clip, monkeypatch):
    monkeypatch.setitem(source.MAX_FILE_MB, ".flac", 0)
    files = {
        "001a.ogg": clip(1, 1),
        "001a - Copy.ogg": clip(1, 1),
        "002a.mp3": b"<html>",
        "003a.wav": wav(silence(3000)),
        "004a.wav": wav(silence(100) + spoken(4, 1)[:40_000]),
        "005a.flac": b"x",
        "006a.wav": wav(silence(121_000)),
    }
    causes = ["duplicate", "not_sound", "silent", "too_short", "file_too_big", "too_long"]
    assert problems(take_in(folder_of(files))) == dict(zip([*files][1:], causes, strict=True))


def test_a_spare_copy_stands_in_for_a_broken_file(folder_of, clip):
    collection = take_in(folder_of({"001a.mp3": b"", "spare/001a.ogg": clip(1, 1)}))
    assert held(collection) == {(1, 1): "spare/001a.ogg"}


@pytest.mark.parametrize("speed", ["slow", "fast"])
def test_estimated_kana_never_run_ahead_of_the_voice(folder_of, speed):
    files = {f"{n:03}a.wav": wav(silence(200) + spoken(n, 1, speed)) for n in (9, 31, 76)}
    clips = take_in(folder_of(files)).clips
    assert len(clips) == 3
    for each in clips:
        true = BuiltInReader(speed).half(each.poem, 1).onsets
        assert len(each.timing.onsets) == len(true)
        assert all(each.timing.onsets[kana] >= true[kana] for kana in range(6))
        assert each.timing.onsets[-1] < each.timing.ends_ms


def test_a_second_halfs_long_hold_is_not_spread_over_its_kana(folder_of, clip):
    _, second = take_in(folder_of({"009a.ogg": clip(9, 1), "009b.ogg": clip(9, 2)})).clips
    assert HELD_MS / 3 < second.timing.ends_ms - second.timing.onsets[-1] < HELD_MS


def test_m4a_is_read_through_ffmpeg(folder_of, needs):
    folder = folder_of({"made.bin": wav(silence(500) + spoken(18, 1))})
    encode = [needs("ffmpeg"), "-v", "error", "-i", "made.bin", "018a.m4a"]
    subprocess.run(encode, cwd=folder, check=True, stdin=subprocess.DEVNULL)
    assert [clip.start_ms for clip in take_in(folder).clips] == [pytest.approx(500, abs=40)]


def test_without_ffmpeg_m4a_files_say_what_to_do(folder_of, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert problems(take_in(folder_of({"018a.m4a": b"x"}))) == {"018a.m4a": "needs_ffmpeg"}


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_a_zips_garbled_names_are_mended(tmp_path, clip, encoding):
    name = "表/あきか 上.ogg"  # in Shift-JIS, 表 ends with a backslash
    raw = name.encode(encoding)
    stand_in = "x" * len(raw)
    file = tmp_path / "reader.zip"
    file.write_bytes(zipped({stand_in: clip(79, 1)}).replace(stand_in.encode(), raw))
    assert held(take_in(file)) == {(79, 1): name}


@pytest.mark.parametrize("name", ["../001a.ogg", "/001a.ogg", "C:/001a.ogg", "a\\..\\..\\x.txt"])
def test_a_zip_with_an_escaping_path_is_refused(tmp_path, name):
    file = tmp_path / "reader.zip"
    file.write_bytes(zipped({name: b"x"}))
    with pytest.raises(Refusal, match="zip_escapes"):
        take_in(file)


def test_a_zip_that_would_unpack_too_large_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(source, "MAX_ZIP_MB", 1)
    file = tmp_path / "reader.zip"
    file.write_bytes(zipped({"001a.wav": bytes(1_000_001)}))
    with pytest.raises(Refusal, match="zip_too_big"):
        take_in(file)


def test_a_folder_of_too_many_files_is_refused(folder_of, monkeypatch):
    monkeypatch.setattr(source, "MAX_ENTRIES", 2)
    with pytest.raises(Refusal, match="too_many"):
        take_in(folder_of(dict.fromkeys("abc", b"")))


def test_a_damaged_zip_is_refused_or_has_its_damage_listed(tmp_path):
    chance, file = random.Random(1), tmp_path / "reader.zip"
    whole = zipped({"001a.wav": wav(silence(20)), "あきか 下.wav": b"RIFF"})
    outcomes = set()
    for _ in range(250):
        damaged = bytearray(whole)
        for _ in range(chance.randint(1, 4)):
            damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        file.write_bytes(damaged)
        try:
            outcomes.update(problems(take_in(file)).values())
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert outcomes >= {"recordings.not_a_zip", "file_unreadable"}


def test_the_command_prints_clips_and_problems_as_json(folder_of, clip, capsys, game):
    folder = folder_of({"I-017A.ogg": clip(17, 1), "I-017B.ogg": b"x"})
    run(str(folder), True, Words("en"), game.app.store.folder)
    printed = json.loads(capsys.readouterr().out)
    start = pytest.approx(100, abs=40)
    assert printed["clips"] == [{"poem": 17, "half": 1, "file": "I-017A.ogg", "start_ms": start}]
    assert printed["problems"][0].startswith("I-017B.ogg: damaged")
    assert "No recording of 1-16, 18-100:" in printed["problems"][1]
    assert game.app.store.settings.load().recordings is None


def test_the_command_makes_the_recordings_the_reader(folder_of, clip, tmp_path):
    run(str(folder_of({"017a.ogg": clip(17, 1)})), False, Words("ja"), tmp_path / "saved")
    game = Puppet(tmp_path / "saved")
    assert game.app.speakers.voice("club", game.app.settings.recordings).is_recorded(17, 1)
    game.close()


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "not_found"), ("a.txt", "not_a_zip"), (".", "no_sound_files")]
)
def test_the_command_refuses_what_holds_no_recordings(folder_of, tmp_path, name, cause):
    with pytest.raises(Refusal, match=cause):
        run(str(folder_of({"a.txt": b"x"}) / name), True, Words("en"), tmp_path)
