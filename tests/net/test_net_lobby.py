import json

import pytest

from game.match.replay import replay
from game.match.setup import Deal, Seat, Setup
from game.net.messages import Again, Fill, Hinted
from game.poems.built_in_reader import BuiltInReader
from game.poems.timeline import timeline
from tests.net.stage import CODE, Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at, watches


def finish(stage, *friends):
    stage.until(lambda: all(friend.view.phase == "finished" for friend in friends))


def test_the_match_starts_a_countdown_after_the_last_seat_is_taken():
    stage = Stage(countdown_ms=3000)
    host = stage.join(opens=setup_for(3), name="Aki")
    stage.join(name="Ben")
    stage.wait(10_000)
    assert host.chairs == ["ready", "ready", "empty"]
    assert host.guest.state is None
    stage.join(name="Chiyo")
    assert stage.until(lambda: host.guest.state) == 3000
    assert [seat.name for seat in host.view.setup.seats] == ["Aki", "Ben", "Chiyo"]


def test_the_countdown_stops_if_someone_drops():
    stage = Stage(countdown_ms=3000)
    host, guest = stage.match(watches, watches)
    guest.cut()
    stage.wait(10_000)
    assert (host.chairs, host.guest.state) == (["ready", "away"], None)


def test_only_the_host_can_fill_the_empty_seats_and_medium_takes_them():
    stage = Stage()
    host, guest = stage.join(opens=setup_for(4)), stage.join()
    guest.guest.request(Fill)
    stage.wait(100)
    assert host.chairs == ["ready", "ready", "empty", "empty"]
    host.guest.request(Fill)
    stage.wait(100)
    assert guest.view.controllers == (None, None, "medium", "medium")


def test_a_rematch_keeps_the_room_waits_for_everyone_and_deals_afresh():
    stage = Stage()
    host, guest = stage.match(takes_at(500), takes_at(600))
    finish(stage, host, guest)
    first = host.guest.record
    host.guest.request(Again)
    stage.wait(5000)
    assert (host.chairs, host.guest.state.match) == (["ready", "results"], 1)
    guest.guest.request(Again)
    stage.wait(100)
    assert (guest.guest.state.match, guest.guest.record.readings) == (2, ())
    finish(stage, host, guest)
    assert guest.guest.record.cards != first.cards
    assert replay(guest.guest.record).game.taken == (3, 0)


def test_a_latecomer_takes_the_computers_chair_sees_nothing_of_this_match_and_plays_the_next():
    stage = Stage()
    host = stage.join(takes_at(300), opens=setup_for(2))
    host.guest.request(Fill)
    stage.wait(100)
    late = stage.join()
    assert (late.chair, late.guest.lobby.waits_for) == (1, "match")
    assert stage.join().guest.ended.code == "net.room_full"
    finish(stage, host)
    assert (host.view.controllers, late.guest.state) == ((None, "medium"), None)
    host.guest.request(Again)
    stage.wait(100)
    assert late.view.controllers == (None, None)


def test_a_seat_in_the_lobby_is_held_for_fifteen_seconds():
    stage = Stage(countdown_ms=60_000)
    _, guest = stage.match(watches, watches)
    guest.cut()
    stage.wait(14_900)
    assert stage.join().guest.ended.code == "net.room_full"
    stage.wait(100)
    assert stage.join().chair == 1


@pytest.mark.parametrize("countdown_ms", [0, 60_000])
def test_whoever_returns_to_a_seat_that_was_given_away_is_told_so(countdown_ms):
    stage = Stage(countdown_ms=countdown_ms)
    _, guest = stage.join(opens=setup_for(3)), stage.join()
    guest.cut()
    stage.wait(18_000)
    assert [stage.join().chair, stage.join().chair] == [2, 1]
    guest.dial()
    stage.settle()
    assert guest.guest.ended.code == "net.seat_given_away"


def test_a_guest_who_leaves_the_lobby_frees_the_seat_and_a_host_closes_the_room():
    stage = Stage()
    host, first, second = stage.join(opens=setup_for(4)), stage.join(), stage.join()
    first.leave()
    assert second.chairs == ["ready", "empty", "ready", "empty"]
    host.leave()
    assert second.guest.ended.code == "net.host_left"
    assert not stage.hall.rooms


def test_on_a_server_the_match_is_played_out_after_its_host_leaves():
    stage = Stage()
    host, guest = stage.match(watches, takes_at(300))
    host.leave()
    stage.until(lambda: guest.guest.ended)
    assert guest.guest.ended.code == "net.host_left"
    assert replay(guest.guest.record).game.winners == (1,)


def test_hints_are_shown_to_everyone():
    stage = Stage()
    host, guest = stage.join(opens=setup_for(3)), stage.join()
    guest.guest.request(lambda number: Hinted(number, "kimariji"))
    stage.settle()
    assert [chair.hints for chair in host.guest.lobby.chairs] == ["off", "kimariji", "off"]


def test_nobody_is_told_the_seed_before_the_end_and_the_host_cannot_choose_the_deal():
    stage = Stage(seed=987_654_321)
    rigged = Setup(seats=(Seat("", "hard"),) * 2, seed=5, cards=(2,), deal=Deal(((1, 2),), (1, 2)))
    host, guest = stage.join(takes_at(300), opens=rigged), stage.join()
    finish(stage, host, guest)
    assert guest.guest.record.cards != ((1, 2),)
    assert guest.view.controllers == (None, None)
    for friend in (host, guest):
        telling = [json.loads(text) for text in friend.heard if "987654321" in text]
        assert [message["view"]["phase"] for message in telling] == ["finished"]


def test_a_page_is_sent_to_the_desktop_game_for_competition():
    stage = Stage()
    stage.join(opens=setup_for(format="one-on-one", rules="competition"))
    assert Ear(stage).say(hello(device="page")).refusal == "net.needs_desktop"


@pytest.mark.parametrize(
    "setup",
    [
        setup_for(1),
        setup_for(5),
        setup_for(3, format="one-on-one"),
        setup_for(rules="competition"),
        setup_for(cards=0),
        setup_for(poems=()),
        setup_for(poems=(1, 2, 500)),
    ],
)
def test_a_set_up_that_cannot_be_played_opens_no_room(setup):
    stage = Stage()
    assert Ear(stage).say(hello(opens=setup)).refusal == "net.bad_setup"
    assert not stage.hall.rooms


def test_a_room_with_the_voice_keeps_the_built_in_readers_time():
    stage = Stage()
    host, _ = stage.match(watches, watches, voice=True)
    read = stage.until_first_kana(host).timeline
    assert read == timeline(BuiltInReader("normal"), read.first.poem)


def test_a_players_own_game_opens_no_room_but_its_own():
    stage = Stage(only_code=CODE)
    assert Ear(stage, "z" * 16).say(hello(opens=setup_for())).refusal == "net.no_such_room"
    assert stage.join(opens=setup_for()).chair == 0
