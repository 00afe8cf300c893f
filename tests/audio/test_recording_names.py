import random
from unicodedata import normalize

import pytest

from game.audio.recordings.mapping import map_files
from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS, poem
from game.poems.typed import shorthands


def mapped(names):
    return {each.file: (each.poem, each.half) for each in map_files(names)[0]}


def flagged(names):
    return {problem.files[0]: problem.code.split(".")[1] for problem in map_files(names)[1]}


def spelt(number):
    return "".join(poem(number).historical)[: len(kimariji(number))]


SCHEMES = {
    "letters": lambda n, h: f"I-{n:03}{' AB'[h]}.ogg",
    "bare": lambda n, h: f"{n:03}{' ab'[h]}.MP3",
    "unpadded": lambda n, h: f"{n}{' ab'[h]}.mp3",
    "digits": lambda n, h: f"name_{n:03}_{h}.ogg",
    "dated": lambda n, h: f"reader2 2019/take3_{n:03}-0{h}.ogg",
    "verse folders": lambda n, h: f"x/{['first', 'second'][h - 1]}-verse/poem-{n}.mp3",
    "poem folders": lambda n, h: f"{n:03}/{h}.mp3",
    "japanese folders": lambda n, h: f"読み上げ/{' 上下'[h]}の句/{n}番.wav",
    "kimariji": lambda n, h: f"{kimariji(n)} {' 上下'[h]}.wav",
    "run together": lambda n, h: f"{kimariji(n)}{' 上下'[h]}.wav",
    "decomposed": lambda n, h: normalize("NFD", f"{kimariji(n)} {' 上下'[h]}.wav"),
    "historical": lambda n, h: f"{spelt(n)} {' 上下'[h]}.wav",
    "shorthand": lambda n, h: f"{(*shorthands(n), kimariji(n))[0]} {' 上下'[h]}.ogg",
    "garbled": lambda n, h: f"{kimariji(n)} {' 上下'[h]}.wav".encode("cp932").decode("cp437"),
    "with poets": lambda n, h: f"{n:03} {poem(n).poet} {' 上下'[h]}の句.mp3",
}


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_whole_collection_of_halves_maps_without_renaming(scheme):
    truth = {SCHEMES[scheme](n, half): (n, half) for n in ALL_POEMS for half in (1, 2)}
    assert mapped(truth) == truth


@pytest.mark.parametrize(
    "name",
    [
        lambda n: f"{n:03} {poem(n).text[0]}.mp3",
        lambda n: f"{n:02} {''.join(poem(n).text)}.mp3",
        lambda n: f"{n:03} {poem(n).poet}.mp3",
        lambda n: f"{n}.mp3",
        lambda n: f"{kimariji(n)}.mp3",
    ],
)
def test_a_collection_of_whole_poems_maps_without_renaming(name):
    truth = {name(n): (n, None) for n in ALL_POEMS}
    assert mapped(truth) == truth


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("I-000A.ogg", (0, 1)),
        ("second-verse/poem-0.mp3", (0, 2)),
        ("000.mp3", (0, None)),
        ("0.mp3", (0, None)),
        ("序歌.mp3", (0, None)),
        ("序歌下.wav", (0, 2)),
        ("101 序歌 上.wav", (0, 1)),
        ("００９Ｂ.wav", (9, 2)),
        ("ヒトハ 上.wav", (35, 1)),
        ("chiha_kami.wav", (17, 1)),
        ("001 秋の田の (1).mp3", (1, None)),
    ],
)
def test_a_name_is_understood(name, place):
    assert mapped([name]) == {name: place}


@pytest.mark.parametrize(
    "name",
    ["{:02} Track {}.mp3", "Track{:02}.wav", "{:02} トラック {}.wma", "{:02}.mp3", "{:03}.mp3"],
)
def test_a_cd_rip_of_99_tracks_is_flagged_and_never_guessed(name):
    names = [name.format(n, n) for n in range(1, 100)]
    assert flagged(names) == dict.fromkeys(names, "tracks")


@pytest.mark.parametrize("tracks", [101, 202])
def test_files_that_are_only_counted_past_a_hundred_are_flagged(tracks):
    assert mapped([f"{n:03}.mp3" for n in range(1, tracks + 1)]) == {}


def test_a_cd_rip_with_titles_goes_by_its_titles():
    names = ["01 序歌.mp3", "02 ちはやぶる.mp3", "03 秋の田の.mp3", "04.mp3"]
    assert [number for number, _ in map(mapped(names).get, names[:3])] == [0, 17, 1]
    assert flagged(names) == {"04.mp3": "tracks"}


def test_one_name_that_contradicts_itself_is_flagged():
    names = ["001 秋の田の.mp3", "002 春過ぎて.mp3", "005 ちはやぶる.mp3"]
    assert flagged(names) == {"005 ちはやぶる.mp3": "disagree"}


def test_stray_sounds_are_not_taken_for_poems():
    strays = ["se01.wav", "bgm.mp3", "あき 上.wav", "345a.ogg", "My first take/7.mp3"]
    assert mapped(["001a.mp3", *strays]) == {"001a.mp3": (1, 1)}


def test_any_name_is_either_placed_or_flagged():
    chance = random.Random(1)
    parts = ["001", "1", "0", "9" * 5000, "²", "٣", "a", "B", "上", "あき", "か", "序歌", "track"]
    parts += ["/", " ", "_", ".", "(1)", "\udc82", "é", "ー", "／", "\0", "1st"]
    names = {"".join(chance.choices(parts, k=chance.randint(1, 6))) + ".wav" for _ in range(400)}
    placements, problems = map_files(names)
    assert len(placements) + len(problems) == len(names)
    assert all(0 <= each.poem <= 100 for each in placements)


@pytest.mark.parametrize(
    "name", ["新規録音 12.wav", "ボイス 003.wav", "ZOOM0005.WAV", "REC001.mp3"]
)
def test_a_recorders_own_count_is_not_taken_for_a_poem_even_among_named_files(name):
    assert flagged(["001 秋の田の.mp3", "002 春過ぎて.mp3", name]) == {name: "takes"}


def test_a_recorders_word_does_no_harm_to_a_whole_hundred_a_half_or_a_title():
    assert len(mapped([f"voice{n:03}.mp3" for n in ALL_POEMS])) == 100
    assert list(mapped(["rec_009_1.wav", "録音 3 ちは.wav"]).values()) == [(9, 1), (17, None)]
