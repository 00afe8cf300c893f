import pytest

from game.match.commands import Pause, Ready, Resume
from game.match.replay import replay
from game.net.messages import Again, Change, End, Fill, Free, Handicap, Hold, Pick, Release, Start
from tests.net.stage import Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at, watches

COMPETITION = {"format": "one-on-one", "rules": "competition"}
DUEL = setup_for(2, cards=2, format="one-on-one", dead_cards="off")


def ask(friend, request, *fields):
    friend.guest.request(lambda number: request(number, *fields))
    friend.stage.wait(100)


def at_the_results():
    stage = Stage()
    friends = stage.match(takes_at(600), watches, takes_at(300), cards=2)
    stage.until(lambda: all(friend.player.finished for friend in friends))
    return stage, *friends


def test_the_host_starts_with_those_who_have_come_and_so_does_the_rematch():
    stage = Stage()
    host, guest = stage.join(takes_at(300), opens=setup_for(4)), stage.join()
    ask(host, Start)
    assert guest.view.controllers == (None, None)
    stage.until(lambda: host.player.finished)
    ask(host, Again)
    ask(guest, Again)
    assert (guest.guest.state.match, guest.chairs[2:]) == (2, ["spare", "spare"])


def test_a_host_who_is_alone_cannot_start_and_the_room_goes_on_waiting_for_everyone():
    stage = Stage()
    host = stage.join(opens=setup_for(3))
    ask(host, Start)
    stage.join()
    stage.wait(100)
    assert (host.guest.state, host.guest.lobby.waits_for) == (None, "people")


def test_the_host_goes_on_without_an_idle_guest_who_keeps_the_chair_and_joins_a_later_match():
    stage, host, idler, third = at_the_results()
    ask(third, Again)
    ask(host, Start)
    assert (third.chair, third.seat, idler.guest.state.match) == (2, 1, 1)
    assert host.chairs == ["playing", "resting", "playing"]
    stage.until(lambda: host.player.finished)
    assert replay(third.guest.record).game.taken == (0, 2)
    ask(third, Again)
    ask(host, Again)
    assert (host.guest.state.match, len(host.view.controllers)) == (3, 2)
    ask(idler, Again)
    stage.until(lambda: host.player.finished)
    ask(third, Again)
    ask(host, Again)
    assert (idler.guest.state.match, idler.seat, third.seat) == (4, 1, 2)


def test_someone_left_out_cannot_act_in_the_seat_that_was_theirs():
    _, host, idler, third = at_the_results()
    host.player.hurries = third.player.hurries = False
    ask(third, Again)
    ask(host, Start)
    idler.guest.state = host.guest.state
    idler.do(Ready(1, host.view.step))
    assert host.view.ready == ()


def test_a_rematch_does_not_wait_for_someone_who_has_gone_home():
    _, host, leaver, third = at_the_results()
    leaver.leave()
    ask(third, Again)
    ask(host, Again)
    assert (third.guest.state.match, third.view.controllers) == (2, (None, None))


def test_whoever_was_cut_off_while_the_room_went_on_is_told_that_their_match_is_past():
    stage = Stage()
    host, sleeper, third = stage.match(takes_at(600), watches, takes_at(300), cards=2)
    stage.until_first_kana(host)
    sleeper.cut()
    stage.until(lambda: host.player.finished)
    ask(third, Again)
    ask(host, Start)
    assert not sleeper.player.link.left_behind
    sleeper.dial()
    stage.settle()
    assert (sleeper.player.link.left_behind, sleeper.chairs[1]) == (True, "resting")


def test_the_host_frees_a_chair_and_its_holder_is_told_and_can_come_back():
    stage, host, idler, _ = at_the_results()
    ask(host, Free, 1)
    assert (idler.guest.ended.code, host.chairs[1]) == ("net.seat_freed", "empty")
    idler.reload()
    stage.settle()
    assert host.chairs[1] == "ready"


def test_the_match_is_changed_under_the_same_link_and_does_not_start_while_it_is_chosen():
    stage = Stage()
    host = stage.join(opens=setup_for(4))
    ask(host, Hold)
    first, second, third = stage.join(), stage.join(), stage.join()
    stage.wait(10_000)
    assert (host.guest.state, first.guest.lobby.waits_for) == (None, "host")
    first.leave()
    second.leave()
    ask(host, Change, setup_for(2, cards=6, format="one-on-one", speed="slow"))
    ask(host, Release)
    assert (third.chair, third.view.setup.cards, third.view.setup.speed) == (1, (6, 6), "slow")


@pytest.mark.parametrize(
    ("guests", "setup"),
    [(1, setup_for(**COMPETITION)), (1, setup_for(5)), (1, setup_for(cards=0))],
)
def test_a_match_that_would_turn_someone_out_or_cannot_be_played_changes_nothing(guests, setup):
    stage = Stage()
    host = stage.join(opens=setup_for(4))
    for number in range(guests):
        Ear(stage).say(hello(number, device="page"))
    stage.settle()
    before = host.guest.lobby
    ask(host, Change, setup)
    assert host.guest.lobby == before


def test_a_handicap_is_added_to_each_press_and_wins_are_tallied_over_the_rematches():
    stage, host, second, third = at_the_results()
    assert [chair.wins for chair in host.guest.lobby.chairs] == [0, 0, 1]
    ask(host, Handicap, 2, 500)
    for friend in (host, second, third):
        ask(friend, Again)
    stage.until(lambda: host.player.finished)
    assert (host.view.verdict.taker, host.view.verdict.take.ms) == (0, 600)
    assert [chair.wins for chair in host.guest.lobby.chairs] == [1, 0, 1]


@pytest.mark.parametrize(
    "order", [(Start,), (Fill,), (Hold,), (Free, 2), (Handicap, 2, 500), (Change, setup_for(3))]
)
def test_an_order_counts_only_from_the_host_and_between_matches(order):
    stage = Stage()
    host, guest, _ = (stage.join(hurries=False, opens=setup_for(4)) for _ in range(3))
    before = host.guest.lobby
    ask(guest, *order)
    assert host.guest.lobby == before
    ask(host, Start)
    before = host.guest.lobby
    ask(host, *order)
    assert host.guest.lobby == before


def test_the_cards_are_looked_over_for_longer_the_more_they_are_or_until_all_are_ready():
    stage = Stage(looking_ms=10_000, looking_ms_a_card=500)
    host, _ = stage.match(watches, watches, hurries=False, cards=20)
    assert stage.until(lambda: host.view.phase == "reading") == 20_000
    eager, _ = stage.match(watches, watches, code="z" * 16, cards=20)
    assert stage.until(lambda: eager.view.phase == "reading") <= 100


def wins(friend):
    return [chair.wins for chair in friend.guest.lobby.chairs]


def test_the_host_ends_a_match_with_no_winner_and_the_next_waits_for_the_host():
    stage = Stage()
    host, *guests = stage.match(watches, takes_at(300), watches, cards=5)
    stage.until(lambda: host.view.game.taken[1] == 2)
    ask(host, End, 1)
    stage.wait(10_000)
    assert (host.chairs, wins(host)) == (["results", "ready", "ready"], [0, 0, 0])
    for friend in (host, *guests):
        assert (friend.player.link.left_behind, friend.guest.lobby.cut_short) == (True, True)
        assert replay(friend.guest.record).game.taken == (0, 2, 0)
    ask(host, Again)
    assert (guests[1].guest.state.match, host.guest.lobby.cut_short) == (2, False)


def test_a_guest_cannot_end_a_match_nor_can_a_word_meant_for_another_match():
    stage = Stage()
    host, guest = stage.match(watches, watches)
    ask(guest, End, 1)
    ask(host, End, 0)
    assert host.guest.lobby.waits_for == "match"


def test_whoever_slept_through_the_ending_of_a_match_wakes_in_the_lobby():
    stage = Stage()
    host, sleeper = stage.match(watches, watches)
    stage.until_first_kana(host)
    sleeper.cut()
    ask(host, End, 1)
    sleeper.dial()
    stage.settle()
    assert (sleeper.player.link.left_behind, sleeper.chairs[1]) == (True, "ready")


def test_a_match_with_too_few_seats_keeps_everyone_and_the_host_picks_who_plays():
    stage, host, second, third = at_the_results()
    ask(host, Change, DUEL)
    for friend in (host, second, third):
        ask(friend, Again)
    assert (host.guest.lobby.waits_for, wins(host)) == ("choice", [0, 0, 1])
    ask(host, Pick, 1)
    ask(host, Pick, 2)
    promised = [chair.mark for chair in host.guest.lobby.chairs]
    ask(host, Start)
    assert (host.guest.state.match, second.seat, third.seat) == (1, 0, 1)
    assert [chair.mark for chair in host.guest.lobby.chairs] == promised == [None, 0, 1]
    stage.until(lambda: third.player.finished)
    assert (host.guest.lobby.waits_for, wins(host)) == ("choice", [0, 0, 2])
    ask(host, Change, setup_for(3))
    ask(second, Again)
    ask(third, Again)
    assert (host.guest.state.match, third.seat) == (3, 2)


def test_nobody_waits_for_someone_without_a_seat_who_steps_in_when_a_player_leaves():
    _, host, second, third = at_the_results()
    ask(host, Change, DUEL)
    ask(second, Again)
    ask(host, Start)
    assert (second.guest.state.match, third.guest.state.match) == (2, 1)
    ask(third, Again)
    ask(host, End, 2)
    second.leave()
    ask(host, Fill)
    ask(host, Again)
    assert (third.guest.state.match, third.view.controllers) == (3, (None, None))


def test_whoever_lost_their_chair_is_told_the_true_reason_and_comes_back_to_their_wins():
    stage, host, _, winner = at_the_results()
    ask(host, Free, 2)
    newcomer = stage.join()
    winner.reload()
    stage.settle()
    assert (winner.guest.ended.code, host.guest.lobby.turned_away) == ("net.room_full", 1)
    newcomer.leave()
    winner.reload()
    stage.settle()
    assert wins(host) == [0, 0, 1]


def test_everyone_is_told_at_once_that_a_pause_is_coming_or_is_called_off():
    stage = Stage()
    host, guest = stage.join(opens=setup_for(3)), stage.join()
    page = Ear(stage).say(hello(device="page"))
    stage.wait(100)
    stage.until_first_kana(host)
    for command, pauser in ((Pause(1), 1), (Resume(1), None)):
        guest.do(command)
        assert host.guest.state.pauser == page.last("table")["table"]["pauser"] == pauser


def test_a_pause_stays_in_the_name_of_whoever_asked_first():
    stage = Stage()
    host, guest = stage.join(opens=setup_for(2)), stage.join()
    stage.wait(100)
    stage.until_first_kana(host)
    guest.do(Pause(1))
    host.do(Pause(0))
    assert host.guest.state.pauser == 1


def test_a_page_is_told_which_cards_the_stand_in_took():
    stage = Stage(silence_ms=10**7)
    host, leaver = stage.join(opens=setup_for(3, cards=6)), stage.join(takes_at(300))
    page = Ear(stage).say(hello(device="page"))
    stage.until(lambda: page.last("table")["table"]["verdict"])
    assert not page.last("table")["table"]["verdict"]["by_stand_in"]
    leaver.leave()
    stage.until(lambda: host.view.game.taken[1] == 2)
    assert page.last("table")["table"]["verdict"]["by_stand_in"]
    stage.until(lambda: host.player.finished)
    seat = page.last("table")["table"]["seats"][1]
    assert seat["taken_by_stand_in"] == seat["taken"] - 1
