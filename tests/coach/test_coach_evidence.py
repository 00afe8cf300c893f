from datetime import timedelta

import pytest
from msgspec.structs import replace

from game.coach.evidence import learn_from
from game.coach.learner import Learner
from game.coach.mastery import learned, mastery, weak_cards
from game.coach.rating import Rating
from game.coach.statistics import confused_pairs, weekly_times
from game.match.setup import Seat
from game.table.spot import Spot
from tests.coach.played import ME, MEDIUM, MU, SU, TODAY, UKA, URA, YOU, played, reading


def after(*readings, **options):
    learner = Learner()
    learn_from(learner, played(*readings, **options), 0, TODAY)
    return learner


@pytest.mark.parametrize("kana_ms", [170, 400])
def test_time_runs_from_the_deciding_kana_at_any_speed(kana_ms):
    learner = after(reading(UKA, (0, UKA, kana_ms + 600)), kana_ms=kana_ms)
    assert learner.standing(UKA).recent_ms == 600


def test_a_quick_take_waits_longer_for_its_review_than_a_slow_one():
    learner = after(reading(MU, (0, MU, 500)), reading(SU, (0, SU, 2500)))
    assert learner.standing(MU).memory.interval > learner.standing(SU).memory.interval


def test_a_take_that_waited_for_the_second_half_is_not_knowing_the_poem():
    standing = after(reading(MU, (0, MU, 6000))).standing(MU)
    assert (standing.right, standing.slipped, standing.memory) == (0, True, None)


def test_a_lucky_press_before_the_deciding_kana_shows_nothing():
    assert after(reading(UKA, (0, UKA, 100))).poems == {}


def test_a_wrong_card_is_remembered_as_a_confused_pair():
    assert confused_pairs(after(reading(UKA, (0, URA, 400)))) == [(URA, UKA, 1)]


def test_being_beaten_flags_the_poem_without_calling_it_forgotten():
    standing = after(reading(MU, (1, MU, 500))).standing(MU)
    assert (standing.slipped, standing.wrong) == (True, 0)


def test_a_poem_sat_out_is_not_held_against_the_player():
    assert SU not in after(reading(MU, (0, ME, 500)), reading(SU, (1, SU, 900))).poems


def test_a_computer_standing_in_never_counts_as_the_player():
    assert after(reading(MU, (0, MU, 500), controllers=("hard", "medium"))) == Learner()


def test_a_paused_poem_sets_no_time_and_no_rating():
    assert after(reading(MU, (0, MU, 500), paused=True)) == Learner()


def test_a_take_under_a_second_half_hint_shows_knowledge_but_sets_no_time_or_rating():
    learner = after(reading(MU, (0, MU, 500)), seats=(replace(YOU, hints="opening"), MEDIUM))
    assert (learner.standing(MU).right, learner.weeks, learner.rating) == (1, {}, Rating())


def test_with_kimariji_hints_only_mistakes_count():
    seats = (replace(YOU, hints="kimariji"), MEDIUM)
    learner = after(reading(MU, (0, MU, 500)), reading(SU, (0, ME, 500)), seats=seats)
    assert (list(learner.poems), learner.weeks, learner.rating) == ([SU], {}, Rating())


def test_a_handicap_is_not_counted_as_slowness():
    learner = after(reading(MU, (0, MU, 1500)), seats=(replace(YOU, delay_ms=1000), MEDIUM))
    assert (learner.standing(MU).recent_ms, learner.rating) == (500, Rating())


def test_a_take_is_filed_under_its_part_of_the_field():
    spots = (Spot(MU, -400, -200), Spot(SU, 400, 200))
    takes = (reading(n, (0, n, ms), positions=spots) for n, ms in ((MU, 500), (SU, 900)))
    assert {zone: t.mean_ms for zone, t in after(*takes).zones.items()} == {0: 500, 23: 900}


def test_the_rating_moves_with_cards_won_and_lost_against_the_ladder_alone():
    won, lost = reading(MU, (0, MU, 500)), reading(MU, (1, MU, 500))
    assert after(won).rating.points > Rating().points > after(lost).rating.points
    assert after(won, seats=(YOU, Seat("Friend"))).rating == Rating()


def test_even_play_against_an_opponent_suggests_that_opponent():
    rating = Rating()
    for card in range(200):
        rating = rating.after(6, won=card % 2 == 0)
    assert (Rating().next_rank, rating.next_rank) == (1, 6)


def test_a_new_players_weak_cards_are_the_first_twenty_to_be_taught():
    weak = weak_cards(Learner(), TODAY)
    assert len(weak) == 20 and {MU, SU, UKA} <= set(weak)


def test_a_hint_fades_once_the_card_is_learned_and_returns_after_long_neglect():
    learner, match = Learner(), played(reading(MU, (0, MU, 500)))
    learn_from(learner, match, 0, TODAY)
    assert learned(learner, TODAY) == set()
    later = TODAY + timedelta(8)
    learn_from(learner, match, 0, later)
    assert learned(learner, later) == {MU} and MU not in weak_cards(learner, later)
    assert learned(learner, later + timedelta(900)) == set()


def test_one_evening_of_matches_cannot_master_a_poem():
    learner, match = Learner(), played(reading(MU, (0, MU, 500)))
    for _ in range(50):
        learn_from(learner, match, 0, TODAY)
    assert mastery(learner.standing(MU), TODAY) == "known"


def test_times_are_averaged_by_week_leaving_out_a_wrong_clocks_dates():
    learner = Learner()
    for days, ms in ((-20_000, 100), (-7, 900), (-1, 700), (0, 500), (20_000, 100)):
        learn_from(learner, played(reading(MU, (0, MU, ms))), 0, TODAY + timedelta(days))
    assert weekly_times(learner, TODAY, 26) == [(TODAY - timedelta(7), 800), (TODAY, 500)]
