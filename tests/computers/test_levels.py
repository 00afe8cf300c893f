from itertools import pairwise
from random import Random
from statistics import median

import pytest

from game.computers.levels import EMPTY_SEAT, LADDER, LEVELS, rank_of
from game.computers.reflexes import likings, reaction_ms
from game.computers.skill import custom_skill
from game.match.replay import replay
from game.match.setup import Seat
from game.match.simulate import simulate
from game.poems import ALL_POEMS
from game.words import LANGUAGES, Words
from tools.balance import NEWCOMER, series, usual_setup
from tools.buzzing import early_wins


def classic(first, second, matches):
    return series(usual_setup(first, second, "classic", "scattered"), matches)


def full_match(first, second):
    return usual_setup(Seat("", first), Seat("", second), "competition", "one-on-one")


def test_easy_medium_and_hard_are_points_on_the_ladder():
    for level in ("easy", "medium", "hard"):
        assert LEVELS[level] == LEVELS[LADDER[rank_of(level) - 1]]
    assert [rank_of(level) for level in LADDER] == list(range(1, 11))
    assert rank_of(EMPTY_SEAT) is rank_of("custom") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_computer_has_its_own_name_and_description(language):
    words, levels = Words(language), [*LEVELS, "custom"]
    for kind in ("name", "about"):
        assert len({words(f"opponents.{kind}.{level}") for level in levels}) == len(levels)


def test_the_champion_usually_takes_a_fifth_to_a_third_of_a_second_and_sometimes_lapses():
    chance = Random(0)
    times = [reaction_ms(LEVELS["rank10"], card, None, chance) for card in ALL_POEMS * 5]
    assert 200 < median(times) < 300
    assert min(times) > 150 and max(times) > 600


def test_a_favourite_card_goes_sooner():
    skill, chance = LEVELS["hard"], Random(0)
    worst, *_, best = sorted(ALL_POEMS, key=likings(skill.style.habits).get)
    slow, quick = (
        median(reaction_ms(skill, card, None, chance) for _ in range(50)) for card in (worst, best)
    )
    assert quick < 0.7 * slow


@pytest.mark.parametrize(("upper", "lower"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_beats_the_one_below_nine_times_in_ten(upper, lower):
    assert classic(Seat("", upper), Seat("", lower), 60).wins >= 0.9


def test_equals_split_evenly():
    assert 0.4 < classic(Seat("", "medium"), Seat("", "medium"), 150).wins < 0.6


def test_a_player_who_knows_no_poems_usually_beats_easy():
    assert 0.55 <= classic(NEWCOMER, Seat("", "easy"), 300).wins <= 0.75


@pytest.mark.parametrize(("lower", "upper"), list(pairwise(LADDER)))
def test_each_rank_takes_about_two_cards_in_three_from_the_one_below(lower, upper):
    result = series(full_match(upper, lower), 12)
    assert result.wins >= 0.6
    assert 0.58 < result.cards < 0.75


@pytest.mark.parametrize(("level", "fewest", "most"), [("rank1", 5, 9), ("rank10", 1, 3)])
def test_faults_in_a_full_match_are_as_many_as_people_make(level, fewest, most):
    assert fewest <= sum(series(full_match(level, level), 15).faults) / 2 <= most


def test_a_custom_computer_faults_only_if_it_is_set_to():
    careful, rash = (Seat("", "custom", custom_skill(1.0, 800, rate)) for rate in (0.0, 0.5))
    none, many = classic(careful, rash, 10).faults
    assert none == 0 and many > 2


def test_a_match_of_sweeps_and_guards_replays_to_the_same_end():
    for match in simulate(full_match("rank8", "rank9"), 3):
        assert replay(match.record()).game == match.view().game


def test_an_expert_gains_by_buzzing_early_unless_the_whole_freeze_counts():
    assert early_wins("hard", "kana 2", "buzz time counts", 30) > 0.8
    assert early_wins("hard", "kana 2", "the whole freeze counts", 30) < 0.4
