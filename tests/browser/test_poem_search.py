from random import Random

import pytest

from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS, hundred
from game.poems.romaji import romaji
from game.poems.search import search


@pytest.mark.parametrize(
    ("query", "number"),
    [
        ("17", 17), ("１７番", 17), ("No. 17", 17), ("chiha", 17),
        ("chihayafuru", 17), ("tihayaburu", 17),
        (" CHI-HA ", 17), ("ちはやふる", 17), ("ﾁﾊﾔﾌﾞﾙ", 17), ("からくれなゐ", 17),
        ("からくれない", 17),
        ("竜田川", 17), ("業平", 17), ("なりひら", 17), ("narihira", 17), ("Ono no Komachi", 9),
        ("saigyo", 86), ("saigyou", 86), ("Saigyō", 86), ("sei shonagon", 62), ("おぐ", 26),
        ("おく", 5), ("あふことの", 44), ("わかころもてはつゆ", 1), ("Mount Kagu", 2),
    ],
)  # fmt: skip
def test_the_poem_that_was_meant_comes_first(query, number):
    assert search(query)[0] == number


def test_every_poem_comes_first_for_its_kimariji_in_kana_or_romaji():
    for number in ALL_POEMS:
        assert search(kimariji(number))[0] == search(romaji(kimariji(number)))[0] == number


def test_every_poem_is_found_by_its_card_and_by_its_poet():
    for each in hundred():
        for query in (each.card_text, each.poet, each.poet_kana, each.poet_romaji):
            assert each.number in search(query), query


def test_a_romaji_opening_is_not_buried_in_chance_matches():
    assert search("chiha") == (17,)


def test_a_span_of_numbers_finds_them_all():
    assert search("3〜5, 57") == (3, 4, 5, 57)


def test_nothing_typed_finds_all_and_nonsense_finds_none():
    assert search(" ") == ALL_POEMS
    assert search("xyz") == search("101") == ()


def test_any_text_at_all_gives_poems_each_once():
    chance = Random(2)
    for _ in range(150):
        query = "".join(chance.choices("aチ゛\u3099 1-²٣\\[(.*\n\0ßİ月", k=chance.randint(1, 6)))
        found = search(query)
        assert len(found) == len(set(found) & set(ALL_POEMS))
