import pytest

from game.match.commands import Pause, Press, Put, Reach, Resume, Wait
from game.match.replay import replay
from game.table.hand import Aim
from game.table.territory import Place
from tests.net.stage import Stage, setup_for
from tools.scripted_player import takes_at, watches

NEAR, FAR = {"delay_ms": 10}, {"delay_ms": 300, "jitter_ms": 80}
COMPETITION = {"format": "one-on-one", "rules": "competition", "memorising_s": 0}


@pytest.mark.parametrize("links", [(NEAR, FAR), (FAR, NEAR)], ids=["host near", "host far"])
@pytest.mark.parametrize("earlier", [0, 1])
def test_a_press_five_ms_earlier_wins_every_card_whatever_the_connection(links, earlier):
    stage, setup = Stage(countdown_ms=3000), setup_for(cards=25)
    friends = [
        stage.join(takes_at(400 + 5 * (seat != earlier)), opens=setup, **link)
        for seat, link in enumerate(links)
    ]
    stage.until(lambda: all(friend.player.finished for friend in friends), step_ms=20)
    verdicts = [judged.verdict for judged in replay(friends[1].guest.record).readings]
    assert [(verdict.taker, verdict.margin_ms) for verdict in verdicts] == [(earlier, 5)] * 25


def test_the_poem_is_shown_at_one_moment_though_clocks_and_connections_differ():
    stage = Stage(countdown_ms=3000)
    friends = [stage.join(opens=setup_for(), delay_ms=delay_ms) for delay_ms in (0, 300)]
    shown = {}
    while len(shown) < 2:
        stage.wait(10, 10)
        shown = {f.seat: stage.now for f in friends if f.player.first_kana_ms} | shown
    assert shown[0] == shown[1]


def test_there_is_no_verdict_until_a_slow_seat_has_reported():
    stage = Stage()
    host, guest = stage.match(takes_at(400), takes_at(395))
    stage.until_first_kana(host)
    guest.frozen = True
    stage.wait(2300)
    assert host.view.verdict is None
    guest.frozen = False
    stage.wait(50)
    assert host.view.verdict.taker == guest.seat


def test_the_wait_for_a_silent_seat_is_bounded_and_it_cannot_then_undo_the_verdict():
    stage = Stage()
    host, guest = stage.match(takes_at(400), watches, hurries=False)
    poem = stage.until_first_kana(host)
    guest.frozen = True
    stage.until(lambda: host.view.verdict, step_ms=1)
    assert stage.now - poem.starts_ms == 401 + 2000
    guest.frozen = False
    guest.do(Press(1, 0, poem.timeline.first.poem, 100))
    assert replay(host.guest.record).readings[0].verdict.taker == host.seat


def test_a_seat_that_dropped_a_while_ago_is_not_waited_for():
    stage = Stage()
    host, guest = stage.match(takes_at(400), watches, hurries=False)
    guest.cut()
    poem = stage.until_first_kana(host)
    stage.until(lambda: host.view.verdict)
    assert stage.now - poem.starts_ms <= 450


def test_an_awaited_time_is_answered_in_the_frame_that_reaches_it_and_other_reports_are_few():
    stage = Stage()
    host, guest = stage.match(takes_at(1030), watches, hurries=False)
    poem = stage.until_first_kana(host)
    carried = guest.carried
    stage.until(lambda: host.view.verdict, step_ms=2)
    assert stage.now - poem.starts_ms == 1032
    assert guest.carried - carried < 20


def test_a_links_view_stays_the_same_object_until_something_changes():
    stage = Stage()
    host, _ = stage.match(watches, watches)
    stage.until_first_kana(host)
    view = host.player.link.view
    stage.wait(1000)
    host.dial()
    stage.wait(1000)
    assert host.player.link.view is view


def test_a_press_cannot_be_dated_back_beyond_the_wait():
    stage = Stage()
    host, guest = stage.match(watches, watches)
    poem = stage.until_first_kana(host)
    guest.player.frame = lambda: None
    stage.wait(5000)
    guest.do(Press(1, 0, poem.timeline.first.poem, 200))
    stage.wait(100)
    assert host.guest.record.readings[0].touches[0].ms == 3000


def test_a_pause_asked_for_in_a_poem_begins_after_it_and_anyone_may_end_it():
    stage = Stage()
    host, guest = stage.match(takes_at(900), watches, hurries=False)
    stage.until_first_kana(host)
    guest.do(Pause(1))
    assert host.view.paused_ms is None
    stage.wait(20_000)
    assert (host.view.phase, host.view.paused_ms is None) == ("resting", False)
    assert not host.guest.record.readings[0].paused
    host.do(Resume(0))
    assert stage.until(lambda: guest.view.phase == "reading") == 3000


def test_pauses_between_two_poems_last_three_minutes_in_all():
    stage = Stage()
    host, guest = stage.match(watches, watches, hurries=False)
    guest.do(Pause(1))
    stage.wait(100_000, 500)
    host.do(Resume(0))
    guest.do(Pause(1))
    assert stage.until(lambda: host.view.paused_ms is None, 500) == 80_000
    guest.do(Pause(1))
    assert host.view.paused_ms is None


def test_arranging_placing_and_asking_the_reader_to_wait_are_all_bounded():
    def attacks(view, poem):
        number = poem.timeline.first.poem
        return (number, 300) if number in view.game.territories[1] else None

    stage = Stage()
    host, guest = stage.match(attacks, watches, hurries=False, dead_cards="off", **COMPETITION)
    assert stage.until(lambda: host.view.phase != "arranging", 500) == 300_000
    stage.until(lambda: host.view.phase == "placing", 500)
    assert stage.until(lambda: host.view.phase != "placing", 500) == 30_000

    def still_resting():
        guest.do(Wait(1))
        guest.do(Put(1, min(guest.view.game.territories[1]), Place(0, 0)))
        return host.view.phase == "resting"

    assert stage.until(lambda: not still_resting(), 500) == 60_000


def test_a_moving_hand_is_shown_to_the_opponent_in_few_messages():
    stage = Stage()
    host, guest = stage.match(watches, watches, dead_cards="off", **COMPETITION)
    stage.until_first_kana(host)
    heard = len(host.heard)
    for ms in range(5, 405, 5):
        stage.wait(5, 5)
        guest.do(Reach(1, 0, Aim(ms, ms / 10, 0, "lift")))
    stage.wait(50, 5)
    assert len(host.view.poem.aims[1]) == 80
    assert len(host.heard) - heard <= 13


def test_a_fast_mouse_is_thinned_keeping_where_it_stopped_and_can_still_press():
    stage = Stage()
    host, guest = stage.match(watches, watches, dead_cards="off", **COMPETITION)
    poem = stage.until_first_kana(host)
    stage.wait(50)
    for ms in range(50, 5050):
        guest.player.link.send(Reach(1, 0, Aim(ms, ms / 100, 0, "drag" if ms < 2000 else "guard")))
        if ms % 10 == 0:
            stage.wait(10, 10)
    guest.player.link.send(Press(1, 0, poem.timeline.first.poem, 5050))
    stage.wait(1000)
    record = host.guest.record
    reading = record.unsettled or record.readings[0]
    assert reading.aims[1][-2].x == 50.49
    assert reading.touches[-1].card == reading.poem
