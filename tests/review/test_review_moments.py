import pytest
from msgspec.structs import replace

from game.coach.review import Review, Shortening
from game.coach.review_retry import held_still, pressed
from game.match.replay import replay
from game.rules import Touch
from game.table.spot import Spot
from tests.review.written import (
    FU,
    IMAKO,
    IMAWA,
    INI,
    ME,
    MU,
    SU,
    YOU,
    facing,
    last_moment,
    reading,
    scattered,
)  # fmt: skip
from tools.gallery import review as played

MATCHES = [played.scattered, played.one_on_one, played.competition]


def with_readings(match, change):
    return replay(replace(match.record, readings=tuple(map(change, match.record.readings))))


def test_a_kimariji_shows_each_reading_that_shortened_it():
    moment = last_moment(facing(reading(IMAKO), reading(MU), reading(INI), reading(IMAWA)))
    assert moment.shortenings == (Shortening("いま", IMAKO), Shortening("い", INI))


def test_without_dead_poems_a_kimariji_can_be_short_from_the_deal():
    assert last_moment(scattered(reading(1))).shortenings == (Shortening("あ", None),)


def test_the_lead_counts_cards_left_in_one_on_one_and_cards_taken_in_scattered_play():
    readings = reading(MU, (0, MU, 500)), reading(SU, (0, SU, 500), sends=(ME,))
    assert Review(facing(*readings)).leads(0) == [0, 1, 2]
    assert Review(facing(*readings)).leads(1) == [0, -1, -2]
    taken = reading(MU, (1, MU, 500)), reading(SU), reading(ME, (0, ME, 500))
    assert Review(scattered(*taken)).leads(0) == [0, -1, -1, 0]
    assert Review(scattered(reading(ME, (0, ME, 500)), seats=(YOU,))).leads(0) == [0, 1]


@pytest.mark.parametrize(
    "match",
    [
        *MATCHES,
        lambda: played.played("hard", cards=(100,), strewn=True),
        lambda: played.played("hard", "easy", format="one-on-one", cards=(90, 10)),
        lambda: played.played(
            "hard", "hard", rules="competition", format="one-on-one", cards=(70, 3)
        ),
    ],
)
def test_the_positions_that_a_match_wrote_are_the_ones_shown(match):
    shown = [moment.spots for moment in Review(match()).moments]
    assert shown == [each.positions for each in match().record.readings]


@pytest.mark.parametrize("match", MATCHES[:2])
def test_a_classic_record_with_no_positions_is_laid_out_just_as_its_match_was(match):
    bare = with_readings(match(), lambda each: replace(each, positions=()))
    assert [m.spots for m in Review(bare).moments] == [m.spots for m in Review(match()).moments]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda spot: Spot(spot.card, 0, 40),
        lambda spot: Spot(spot.card, spot.x * 1e6, spot.y),
        lambda spot: Spot(spot.card, spot.x, -spot.y),
        lambda spot: Spot(spot.card, float("nan"), spot.y),
        lambda spot: Spot(spot.card + 1, spot.x, spot.y),
    ],
)
def test_senseless_positions_give_way_to_a_proper_field_without_the_hands(spoil):
    spoiled = with_readings(
        played.competition(),
        lambda each: replace(each, positions=tuple(map(spoil, each.positions))),
    )
    for moment in Review(spoiled).moments:
        near = {spot.card for spot in moment.spots if spot.y > 0 and abs(spot.x) < 435}
        assert near == moment.judged.before.territories[0]
        assert len({spot.centre for spot in moment.spots}) == len(moment.judged.before.on_table)
        assert moment.hands() == []


def test_the_replayed_hand_is_on_the_card_or_in_its_row_when_it_takes_it():
    takes = [m for m in Review(played.competition()).moments if m.judged.verdict.take]
    assert takes
    for moment in takes:
        take = moment.judged.verdict.take
        spot = next(spot for spot in moment.spots if spot.card == take.card)
        hand = moment.hands()[take.seat]
        reached = [hand.position(take.ms - guarded_ms) for guarded_ms in (0, 200)]
        assert any(abs(y - spot.y) < 45 for _, y in reached)


def test_onsets_that_no_reader_could_give_fall_back_on_the_steady_beat():
    steady = last_moment(facing(reading(MU))).judged.timeline
    absurd = tuple(10**30 + onset for onset in steady.onsets)
    assert last_moment(facing(reading(MU, onsets=absurd))).judged.timeline == steady


def test_a_retry_races_the_touch_that_the_opponent_made():
    moment = last_moment(facing(reading(SU, (1, SU, 900), (0, SU, 1200))))
    results = [pressed(moment, Touch(0, SU, ms)).result for ms in (899, 900)]
    assert results == ["taken", "beaten"]
    assert pressed(moment, Touch(0, SU, 800), delay_ms=200).result == "beaten"
    assert pressed(moment, Touch(0, MU, 1500)).result == "wrong"


def test_a_retry_in_competition_adds_the_arms_journey():
    moment = last_moment(facing(reading(SU, (1, SU, 900)), rules="competition"))
    assert pressed(moment, Touch(0, SU, 899)).result == "beaten"


def test_a_poem_that_was_sat_out_can_be_won_back():
    moment = last_moment(scattered(reading(MU, (0, SU, 900)), reading(SU, (1, SU, 900))))
    assert pressed(moment, Touch(0, SU, 500)).won_back


def test_holding_still_wins_back_only_a_dead_poem():
    assert held_still(last_moment(facing(reading(FU)))).won_back
    assert not held_still(last_moment(facing(reading(MU)))).won_back
