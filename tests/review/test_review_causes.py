from typing import get_args

import pytest

from game.coach.causes import Cause, Code
from game.match.setup import Seat
from game.ui.scenes.review.sentences import cause_detail, cause_title
from game.words import LANGUAGES
from tests.review.written import (
    AKINO,
    FU,
    HARD,
    IMAKO,
    IMAWA,
    INI,
    KIMIGATAME_HA,
    ME,
    MU,
    SU,
    facing,
    last_moment,
    reading,
    scattered,
)  # fmt: skip

BOTH_FRIENDS_READ = reading(IMAKO), reading(INI)  # いまわ is now い


def mine(match):
    return last_moment(match).causes[0]


def test_a_card_won_cleanly_and_a_dead_poem_left_alone_need_no_cause():
    assert mine(facing(reading(MU, (0, MU, 700)))) == ()
    assert mine(facing(reading(FU))) == ()


def test_a_wrong_card_is_early_until_the_deciding_kana_and_a_friend_from_then_on():
    assert mine(scattered(reading(IMAWA, (0, IMAKO, 499)))) == (Cause("early", IMAKO, 1, True),)
    assert mine(scattered(reading(IMAWA, (0, IMAKO, 500)))) == (Cause("friend", IMAKO, 0, True),)


def test_a_card_whose_writing_begins_alike_is_a_look_alike():
    (cause,) = mine(scattered(reading(AKINO, (0, KIMIGATAME_HA, 6000))))
    assert (cause.code, cause.card) == ("look_alike", KIMIGATAME_HA)


def test_a_wrong_card_in_the_right_territory_explains_the_loss_but_is_no_fault():
    assert mine(facing(reading(MU, (0, ME, 900)))) == (Cause("wrong_card", ME),)


def test_each_fault_of_a_dead_poem_has_its_own_cause():
    twice = reading(FU, (0, MU, 600), (0, SU, 800), sends=(SU, INI))
    assert mine(facing(twice, rules="competition")) == (
        Cause("dead", MU, fault=True),
        Cause("dead", SU, fault=True),
    )


def test_a_hand_that_runs_on_after_its_take_is_a_follow_through():
    ran_on = reading(MU, (0, MU, 600), (0, SU, 700), sends=(SU,))
    assert mine(facing(ran_on, rules="competition")) == (Cause("follow_through", SU, 100, True),)


def test_cards_that_a_sweep_crossed_on_its_way_are_not_blamed():
    swept = reading(SU, (0, INI, 640), (0, SU, 660), (1, SU, 600))
    assert mine(facing(swept, rules="competition")) == (Cause("slower", ms=60),)


def test_a_touch_is_slower_in_the_first_half_and_has_waited_from_the_second():
    second_half_ms = last_moment(scattered(reading(MU))).judged.timeline.second.starts_ms
    (just_before,) = mine(scattered(reading(MU, (1, MU, 800), (0, MU, second_half_ms - 1))))
    (on_it,) = mine(scattered(reading(MU, (1, MU, 800), (0, MU, second_half_ms))))
    assert (just_before.code, on_it.code) == ("slower", "second_half")


@pytest.mark.parametrize(("touch_ms", "code"), [(999, "shortened"), (1000, "slower")])
def test_the_shortening_is_blamed_only_when_it_would_have_won_the_card(touch_ms, code):
    lost = reading(IMAWA, (1, IMAWA, 500), (0, IMAWA, touch_ms))
    assert mine(scattered(*BOTH_FRIENDS_READ, lost))[0].code == code


def test_a_hand_that_moved_before_the_old_deciding_kana_knew_of_the_shortening():
    lost = reading(IMAWA, (1, IMAWA, 400), (0, IMAWA, 450))
    assert mine(scattered(*BOTH_FRIENDS_READ, lost)) == (Cause("slower", ms=50),)


@pytest.mark.parametrize(
    ("take_ms", "code"),
    [(299, "outpaced"), (600, "shortened"), (800, "outpaced"), (6000, "second_half")],
)
def test_with_no_touch_the_cause_follows_from_when_the_card_went(take_ms, code):
    assert mine(scattered(*BOTH_FRIENDS_READ, reading(IMAWA, (1, IMAWA, take_ms))))[0].code == code


def test_a_handicap_is_not_mistaken_for_slowness_nor_does_it_hide_haste():
    seats = Seat("", delay_ms=500), HARD
    (beaten,) = mine(scattered(reading(MU, (1, MU, 900), (0, MU, 1100)), seats=seats))
    (hasty,) = mine(scattered(reading(IMAWA, (0, IMAKO, 900)), seats=seats))
    assert (beaten, hasty) == (Cause("delayed", ms=200), Cause("early", IMAKO, 100, True))


@pytest.mark.parametrize(
    ("match", "code"),
    [
        (scattered(reading(MU)), "unfound"),
        (scattered(reading(MU, passes=(0,))), "passed"),
        (scattered(reading(MU, (0, None, 900))), "ran_out"),
        (scattered(reading(MU, (0, SU, 900)), reading(SU, (1, SU, 900))), "sat_out"),
        (facing(reading(SU, (0, SU, 900), (1, SU, 900))), "tie"),
    ],
)
def test_the_other_ways_to_lose_a_card_are_named_too(match, code):
    assert [cause.code for cause in mine(match)] == [code]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_words_of_its_own(game, language):
    game.app.change_settings(language=language)
    moment, causes = last_moment(facing(reading(MU))), [Cause(c, SU) for c in get_args(Code)]
    assert len({cause_title(game.app.words, cause) for cause in causes}) == len(causes)
    assert len({cause_detail(game.app, moment, cause) for cause in causes}) == len(causes)
