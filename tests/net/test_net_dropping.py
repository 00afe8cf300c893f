import pytest

from game.match.commands import Pause, Send
from game.match.events import Sent
from game.match.replay import replay
from game.rules.sending import longest_kimariji
from tests.net.stage import CODE, Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at, watches

DUEL = {"format": "one-on-one", "cards": 3, "dead_cards": "off"}


def wrong_side(view, poem):
    number = poem.timeline.first.poem
    return min(view.game.territories[1 - view.game.territory_of(number)]), 200


def faults_then_loses(view, poem):
    first_at_home = poem.timeline.first.poem in view.game.territories[0] and not view.faults[0]
    return wrong_side(view, poem) if first_at_home else takes_at(505)(view, poem)


def played(cut_seat=None, after=None, mend="dial"):
    """A match with a fault, close races and sends, in which one connection is cut once."""
    stage = Stage(seed=4, countdown_ms=250)
    friends = stage.match(faults_then_loses, takes_at(500), **{**DUEL, "cards": 5})
    if cut_seat is not None:
        friend = friends[cut_seat]
        began = friend.carried
        friend.after_message = lambda: friend.carried - began == after and getattr(friend, mend)()
    stage.until(lambda: all(friend.player.finished for friend in friends), step_ms=250)
    return friends


@pytest.mark.parametrize("mend", ["dial", "reload"])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_cut_after_any_message_changes_nothing(seat, mend):
    uncut = played()
    expected = uncut[0].guest.record
    assert any(len(reading.sends) > 1 for reading in expected.readings)
    for after in range(1, uncut[seat].carried + 1):
        friends = played(seat, after, mend)
        assert [friend.guest.record for friend in friends] == [expected] * 2, after
        assert friends[1 - seat].player.events == uncut[1 - seat].player.events
        assert len(set(friends[seat].player.events)) == len(friends[seat].player.events)


def test_a_welcome_that_is_lost_costs_no_second_seat():
    stage = Stage()
    host = stage.join(opens=setup_for(3))
    Ear(stage).say(hello()).visit.end()
    assert Ear(stage).say(hello()).last("lobby")["chair"] == 1
    stage.settle()
    assert host.chairs == ["ready", "ready", "empty"]


def test_a_press_made_during_a_short_cut_still_counts_at_its_own_time():
    stage = Stage()
    host, guest = stage.match(takes_at(405), takes_at(400), hurries=False)
    stage.until_first_kana(host)
    guest.cut()
    stage.wait(1000)
    guest.dial()
    stage.wait(50)
    assert (host.view.verdict.taker, host.view.verdict.margin_ms) == (1, 5)


def test_medium_takes_a_seat_after_fifteen_seconds_away_and_hands_it_back():
    stage = Stage()
    host, guest = stage.match(watches, takes_at(100), cards=20)
    guest.cut()
    assert stage.until(lambda: host.view.controllers == (None, "medium")) == 15_000
    stage.until(lambda: host.view.game.taken[1])
    guest.reload()
    stage.settle()
    assert guest.view == host.view
    assert guest.view.controllers == (None, None)
    stage.until(lambda: guest.player.finished)
    record = guest.guest.record
    assert record == host.guest.record
    assert {record.played_by_person(1, reading) for reading in record.readings} == {True, False}


def test_a_locked_phone_that_never_hangs_up_counts_as_away_from_its_last_word():
    stage = Stage()
    host, guest = stage.match(watches, watches, cards=20)
    guest.frozen = True
    assert stage.until(lambda: host.view.controllers[1]) == 15_000


def test_medium_takes_the_seat_of_someone_who_leaves_at_once_and_ends_their_pause():
    stage = Stage()
    host, guest = stage.match(watches, watches, hurries=False)
    guest.do(Pause(1))
    guest.leave()
    assert (host.view.controllers, host.view.paused_ms) == ((None, "medium"), None)


def owing_a_send():
    stage = Stage()
    host, guest = stage.match(wrong_side, watches, hurries=False, **DUEL)
    stage.until(lambda: host.view.phase == "sending")
    assert host.view.game.sends.sender == guest.seat
    return stage, host, guest


def test_medium_makes_the_send_of_someone_who_stays_away():
    stage, host, guest = owing_a_send()
    guest.cut()
    assert 15_000 < stage.until(lambda: host.view.arrivals) < 17_000


def test_a_send_not_chosen_in_thirty_seconds_is_made_for_the_player():
    stage, host, guest = owing_a_send()
    game = host.view.game
    assert guest.guest.state.deadline_ms == stage.now + 30_000
    stage.wait(10_000)
    guest.leave()
    guest.reload()
    assert stage.until(lambda: host.view.arrivals) == 20_000
    assert host.view.arrivals == (longest_kimariji(game.territories[1], game.candidates),)


def test_a_send_chosen_for_an_earlier_moment_is_not_applied_to_this_one():
    stage, host, guest = owing_a_send()
    guest.do(Send(1, None), step=guest.view.step - 1)
    stage.wait(50)
    assert not any(isinstance(event, Sent) for event in host.player.events)


def test_a_second_window_takes_the_seat_and_the_first_is_told():
    stage = Stage()
    _, guest = stage.match(watches, watches)
    first, wire = guest.guest, guest.wire
    guest.wire = None
    guest.reload()
    stage.settle()
    first.hear(wire.down[0][1])
    assert (first.ended.code, guest.seat) == ("net.replaced", 1)


def test_when_the_host_goes_the_guests_are_told_and_keep_the_record_so_far():
    stage = Stage()
    _, guest = stage.match(takes_at(300), watches, cards=10)
    stage.until(lambda: guest.view.game.taken == (4, 0))
    stage.hall.close(CODE, "net.host_left")
    stage.wait(50)
    assert guest.guest.ended.code == "net.host_left"
    assert replay(guest.player.link.record()).game.taken == (4, 0)


def test_a_host_that_dials_again_does_not_reopen_a_closed_room():
    stage = Stage()
    host, _ = stage.match(watches, watches)
    host.cut()
    stage.hall.close(CODE, "net.idle")
    host.dial()
    stage.settle()
    assert host.guest.ended
    assert not stage.hall.rooms
