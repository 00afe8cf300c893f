from typing import get_args

import pytest

from game.coach.causes import Code
from game.ui.scenes.review.callouts import placed
from game.ui.scenes.review.scene import ReviewScene
from game.ui.scenes.review.timeline import nearest_gap
from game.ui.shell.box import Box
from game.words import LANGUAGES, Words
from tests.review.written import IMAKO, IMAWA, INI, MU, SU, facing, last_moment, reading, scattered
from tools.gallery import review as played


def test_the_timeline_and_the_notes_give_the_same_times_and_the_margin_is_their_difference(game):
    game.open(ReviewScene(game.app, facing(reading(IMAKO, (1, IMAKO, 856), (0, IMAKO, 884)))))
    assert {"From deciding kana", "took it, +0.356 s", "beaten, +0.384 s"} <= set(game.texts())
    assert game.shows("0.356 s after the deciding kana. Margin: 0.028 s.")
    assert game.shows("0.028 s too late")


def test_each_fault_has_its_time_and_a_japanese_sentence_keeps_its_kana(game):
    game.app.change_settings(language="ja")
    played.review(game, played.two_faults(), "early", romaji=True)
    assert {"お手つき −0.300秒", "お手つき −0.100秒", "watanoharaya"} <= set(game.texts())
    assert game.shows("「むずかしい」が「きみがためは」と「きみがためお」を送りました。")


def test_a_shortening_says_which_poem_did_it(game):
    game.app.change_settings(language="ja")
    game.open(ReviewScene(game.app, facing(reading(IMAKO), reading(IMAWA))))
    game.click("common.next")
    assert game.shows("「いまこ」が出たので、「いまわ」→「いま」")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_has_advice_of_its_own(language):
    advice = {Words(language)(f"review.cause.{code}.advice") for code in get_args(Code)}
    assert len(advice) == len(get_args(Code))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [(960, 540), (600, 960)])
def test_two_kinds_of_fault_each_show_their_advice(game, language, size):
    game.app.change_settings(language=language, romaji=True)
    game.resize(size)
    faults = reading(64, (0, MU, 100), (0, SU, 2000), sends=(IMAKO, INI))
    game.open(ReviewScene(game.app, facing(faults, rules="competition")))
    for code in ("early", "dead"):
        assert game.shows(game.app.words(f"review.cause.{code}.advice"))
    assert game.app.canvas.overflowed == []


def test_only_the_closest_poem_is_called_a_friend():
    def cause(live, touched):
        match = scattered(reading(live, (0, touched, 2000)), cards=(31, 64, 39))
        return last_moment(match).causes[0][0].code

    assert cause(31, 64) == "friend"
    assert cause(31, 39) == cause(39, 31) == "same_opening"


def test_a_time_keeps_clear_of_the_deciding_line_and_of_other_touches():
    mark, line = (190, 210), (247, 253)
    assert nearest_gap(200, 100, [mark, line], (0, 600)) == 89
    assert nearest_gap(200, 100, [mark, line], (150, 600)) == 254


def test_labels_stay_on_the_table_and_off_their_cards_and_each_other():
    cards, table = {1: Box(0, 0, 40, 56), 2: Box(42, 0, 40, 56)}, Box(0, 0, 400, 300)
    one, other = placed({1: 110, 2: 110}, cards, table)
    assert one.overlap(other) == 0
    for label in (one, other):
        assert label.overlap(table) == label.w * label.h
        assert not any(label.overlap(card) for card in cards.values())
