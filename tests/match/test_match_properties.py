from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match.commands import Clock, Press, Send
from game.match.dealing import deal
from game.match.record import decode_record, encode_record
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.match.simulate import play_out
from game.poems import ALL_POEMS
from game.poems.ranges import named_range
from tests.match.running import PERSON, Running


@st.composite
def setups(draw, first=None):
    rules, format = draw(
        st.sampled_from(
            [("classic", "scattered"), ("classic", "one-on-one"), ("competition", "one-on-one")]
        )
    )
    count = 2 if format == "one-on-one" else draw(st.integers(1, 4))
    seats = [
        Seat("", draw(st.sampled_from(["easy", "hard", "rank10", "empty"]))) for _ in range(count)
    ]
    return Setup(
        seats=(first or seats[0], *seats[1:]),
        seed=draw(st.integers(0, 10**6)),
        rules=rules,
        format=format,
        cards=tuple(draw(st.integers(1, 8)) for _ in range(1 if format == "scattered" else 2)),
        poems=draw(st.sampled_from([ALL_POEMS, ALL_POEMS[:12]])),
        dead_cards=draw(st.sampled_from(["on", "all", "off"])),
    )


def play_as_a_clumsy_person(running, frame_ms, until_readings=200):
    """Presses the same cards at the same times, whatever the frame rate."""
    while (
        running.view.phase != "finished" and len(running.match.record().readings) < until_readings
    ):
        view = running.view
        if view.phase == "sending" and view.game.sends.sender == 0:
            running.tell(Send(0, None))
        elif view.phase != "reading":
            running.ready()
        else:
            reading, live = view.poem.reading, view.poem.timeline.first.poem
            chance = Random(reading)
            card = live if chance.random() < 0.6 else chance.choice(sorted(view.game.on_table))
            due, ms = chance.randrange(3000), 0
            running.wait(view.poem.starts_ms - running.now)
            while running.match.phase == "reading":
                before, ms = ms, ms + frame_ms
                running.now += frame_ms
                running.tell(
                    *[Press(0, reading, card, due)] * (before <= due < ms), Clock(0, reading, ms)
                )


def conclusions(running):
    match = replay(running.match.record())
    return match.summary(), [(j.verdict.take, j.reading.sends) for j in match.readings]


@given(setups())
def test_every_match_ends_and_its_cards_are_conserved(setup):
    match = replay(play_out(setup).record())
    dealt = [card for cards in match.record.cards for card in cards]
    read = [judged.verdict.poem for judged in match.readings if not judged.verdict.dead]
    left = [card for cards in match.game.territories for card in cards]
    assert match.game.finished
    assert sorted(read + left) == sorted(dealt)
    assert sum(match.game.taken) == sum(j.verdict.take is not None for j in match.readings)


@given(setups())
def test_a_round_trip_through_a_record_changes_no_verdict(setup):
    played = play_out(setup)
    match = replay(decode_record(encode_record(played.record())))
    assert match.game == played.view().game
    assert match.readings[-1].verdict == played.view().verdict


@settings(max_examples=20)
@given(setups(PERSON))
def test_the_frame_rate_changes_no_verdict(setup):
    slow, quick = Running(setup), Running(setup)
    play_as_a_clumsy_person(slow, 997)
    play_as_a_clumsy_person(quick, 33)
    assert conclusions(slow) == conclusions(quick)


@settings(max_examples=30)
@given(setups(PERSON), st.integers(0, 6))
def test_a_resumed_match_goes_on_just_as_it_would_have(setup, readings):
    whole = Running(setup)
    play_as_a_clumsy_person(whole, 500, readings)
    resumed = Running(record=decode_record(encode_record(whole.match.record())))
    for running in (whole, resumed):
        play_as_a_clumsy_person(running, 500)
    assert conclusions(resumed) == conclusions(whole)


@pytest.mark.parametrize(
    ("format", "cards", "poems", "fitted", "dead"),
    [
        ("scattered", (50,), "short", (49,), 0),
        ("one-on-one", (25,), "21-40", (10, 10), 0),
        ("one-on-one", (25,), "short", (24, 24), 1),
        ("one-on-one", (30, 4), "1-20", (16, 4), 0),
        ("one-on-one", (10,), "all", (10, 10), 20),
    ],
)
def test_a_small_range_lowers_the_count(format, cards, poems, fitted, dead):
    setup = Setup(
        seats=(PERSON, PERSON), seed=1, format=format, cards=cards, poems=named_range(poems)
    ).fitted()
    assert setup.cards == fitted
    assert len(set(deal(setup).order)) == sum(fitted) + dead


def test_no_view_gives_away_the_seed_or_the_order():
    running = Running.dealt(((1, 2, 3),), (3, 1, 2))
    assert (running.view.setup.seed, running.view.setup.deal) == (0, None)


def test_a_match_saved_with_its_table_empty_resumes_to_its_end():
    whole = Running(Setup(seats=(PERSON,), seed=0, cards=(1,)))
    play_as_a_clumsy_person(whole, 500)
    resumed = Running(record=whole.match.record())
    resumed.ready()
    assert resumed.view.phase == "finished"
