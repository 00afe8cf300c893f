import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.poems import ALL_POEMS
from game.poems.kimariji import kimariji
from game.poems.ranges import COLOURS, named_range
from game.poems.romaji import romaji
from game.poems.typed import format_poem_list, parse_poem_list, shorthands
from game.refusal import Refusal


@pytest.mark.parametrize(
    "typed",
    [
        "1-3, 57", "１－３、５７", "1〜3 57", "1 ~ 3;57", "1–3，57", "1ー3　57", "3-1,57,2",
        "1番から3番まで、57番", "あきの はるす あし め", "アキノ,haruSU,2-3,me", "\ufeff1-3,\n57,",
    ],
)  # fmt: skip
def test_a_list_is_read_as_people_type_it(typed):
    assert parse_poem_list(typed) == (1, 2, 3, 57)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("ひとは", 35),
        ("ひとわ", 35),
        ("あふこ", 44),
        ("おおこ", 44),
        ("をぐ", 26),
        ("おく", 5),
        ("ちはやふる", 17),
    ],
)
def test_kimariji_are_read_in_either_spelling(typed, number):
    assert parse_poem_list(typed) == (number,)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("わたや わたのや わたのはや ワタヤ wataya", 11), ("わたこ", 76), ("あさぼあ あさあ", 31),
        ("あさぼう あさほう", 64), ("きみは きみがは", 15), ("きみを きみお", 50), ("よのよ", 83),
        ("よのは よのわ yonoha", 93), ("ちぎき", 42), ("なにえ", 88),
    ],
)  # fmt: skip
def test_a_long_kimariji_may_be_clipped_as_clubs_do(typed, number):
    assert parse_poem_list(typed) == (number,)


def test_no_shorthand_could_be_another_poem():
    for number in ALL_POEMS:
        assert {parse_poem_list(each) for each in shorthands(number)} <= {(number,)}


def test_every_kimariji_names_its_own_poem_in_kana_and_in_romaji():
    for number in ALL_POEMS:
        assert parse_poem_list(kimariji(number)) == parse_poem_list(romaji(kimariji(number)))
        assert parse_poem_list(kimariji(number)) == (number,)


@pytest.mark.parametrize(
    ("typed", "code", "part"),
    [
        ("1-20, banana", "poems.not_understood", "banana"),
        ("5, 101", "poems.no_such_number", "101"),
        ("0-4", "poems.no_such_number", "0-4"),
        ("あき", "poems.undecided", "あき"),
    ],
)
def test_a_bad_part_is_named(typed, code, part):
    with pytest.raises(Refusal) as refused:
        parse_poem_list(typed)
    assert (refused.value.code, refused.value.details["part"]) == (code, part)


def test_the_five_colours_share_out_the_hundred_and_have_japanese_names_too():
    assert sorted(n for colour in COLOURS.values() for n in colour) == list(ALL_POEMS)
    assert parse_poem_list("オレンジ色") == COLOURS["orange"]
    assert len(named_range("short")) == 49


@given(st.sets(st.sampled_from(ALL_POEMS), min_size=1))
def test_a_written_list_reads_back_the_same(numbers):
    assert parse_poem_list(format_poem_list(tuple(numbers))) == tuple(sorted(numbers))


def test_the_names_that_a_fan_knows_are_understood():
    assert parse_poem_list("chihayafuru") == (17,)
    assert parse_poem_list("musumefusahose") == parse_poem_list("むすめふさほせ")
    assert parse_poem_list("むすめふさほせ") == (18, 22, 57, 70, 77, 81, 87)
