from collections import Counter

import pytest

from game.poems import ALL_POEMS, hundred, poem
from game.poems.kimariji import friends, kimariji, taught_order
from game.poems.look_alikes import look_alikes, second_half_opening
from game.poems.romaji import romaji


def decided_by(count):
    return {number for number in ALL_POEMS if len(kimariji(number)) == count}


def test_the_hundred_are_decided_by_one_to_six_kana_in_the_known_numbers():
    lengths = Counter(len(kimariji(number)) for number in ALL_POEMS)
    assert [lengths[count] for count in range(1, 7)] == [7, 42, 37, 6, 2, 6]


def test_the_one_kana_poems_are_mu_su_me_fu_sa_ho_se_and_are_taught_first():
    assert taught_order()[:7] == (87, 18, 57, 22, 70, 81, 77)
    assert [romaji(kimariji(n)) for n in taught_order()[:7]] == [
        "mu",
        "su",
        "me",
        "fu",
        "sa",
        "ho",
        "se",
    ]
    assert sorted(taught_order()) == list(ALL_POEMS)


@pytest.mark.parametrize(("one", "other"), [(11, 76), (15, 50), (31, 64)])
def test_the_six_kana_poems_come_in_pairs(one, other):
    assert {one, other} <= decided_by(6)
    assert (friends(one), friends(other)) == ((other,), (one,))


def test_kimariji_follow_sound_and_never_spelling():
    assert (kimariji(44), kimariji(26)) == ("おおこ", "おぐ")


def test_a_kimariji_shortens_as_its_rivals_are_read():
    unread = set(ALL_POEMS)
    assert kimariji(63, unread) == "いまわ"
    assert kimariji(63, unread - {21}) == "いま"
    assert kimariji(63, unread - {21, 61}) == "い"


def test_a_card_is_written_in_historical_kana_without_dakuten_in_columns_of_five():
    assert poem(1).card_columns() == ("わかころも", "てはつゆに", "ぬれつつ")
    assert poem(1).card_columns(dakuten=True)[0] == "わがころも"
    assert [each.number for each in hundred() if len(each.card_columns()[2]) > 5] == [21]


def test_a_small_yo_shares_its_beat():
    shared = [p.number for p in hundred() if any(len(b) == 2 for b in p.beats(1) + p.beats(2))]
    assert shared == [2, 41, 54, 61]
    assert romaji("こいすちょう") == "koisuchou"
    assert romaji("きょう") == "kyou"


def test_every_kana_that_is_read_has_romaji():
    assert all(romaji(each.first_half + each.second_half).isascii() for each in hundred())


def test_the_two_sleeve_cards_look_alike_and_need_six_kana_to_tell_apart():
    assert look_alikes(1)[0] == 15
    assert second_half_opening(1) == "わがころもでわ"
