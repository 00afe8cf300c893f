import pytest

from game.match.commands import Ready
from game.match.replay import replay
from game.net.messages import Again, Change, Fill, Free, Handicap, Hold, Start
from tests.net.stage import Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at, watches

COMPETITION = {"format": "one-on-one", "rules": "competition"}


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
    assert (third.chair, third.view.setup.cards, third.view.setup.speed) == (1, (6, 6), "slow")


@pytest.mark.parametrize(
    ("guests", "setup"),
    [(2, setup_for(2)), (1, setup_for(**COMPETITION)), (1, setup_for(5)), (1, setup_for(cards=0))],
)
def test_a_match_that_would_turn_someone_out_or_cannot_be_played_changes_nothing(guests, setup):
    stage = Stage()
    host = stage.join(opens=setup_for(4))
    for number in range(guests):
        Ear(stage).say(hello(number, device="page"))
    stage.settle()
    before = host.guest.lobby
    ask(host, Hold)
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
