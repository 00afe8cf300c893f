import pytest

from game.match.commands import Clock, Pass, Pause, Press, Reach, Ready, Resume, Send
from game.match.events import Judged, Touched
from game.match.setup import Seat
from game.table.hand import Aim
from tests.match.running import PERSON, Running

CARDS, ORDER = ((1, 2, 3),), (1, 2, 3)
SIDES, WITH_DEAD = ((1, 2), (3, 4)), (3, 50, 1, 2, 4)


def test_no_verdict_comes_until_every_seat_has_reported_past_the_best_time():
    running = Running.dealt(CARDS, ORDER)
    running.tell(Press(0, 0, 1, 800), Clock(1, 0, 800))
    assert (running.view.verdict, running.match.awaited) == (None, (801, (1,)))
    running.tell(Clock(1, 0, 801))
    assert running.view.verdict.taker == 0


def test_an_earlier_press_wins_though_it_arrives_later():
    running = Running.dealt(CARDS, ORDER)
    running.tell(Press(0, 0, 1, 800))
    running.wait(300)
    running.tell(Press(1, 0, 1, 795))
    assert (running.view.verdict.taker, running.view.verdict.margin_ms) == (1, 5)


def test_a_seat_cannot_press_earlier_than_it_has_reported():
    running = Running.dealt(CARDS, ORDER)
    running.report(900)
    running.tell(Press(0, 0, 1, 100), Clock(1, 0, 2000))
    assert running.view.verdict.take.ms == 900


def test_a_press_just_too_late_changes_no_verdict_but_gives_the_margin():
    running = Running.dealt(CARDS, ORDER)
    running.tell(Press(0, 0, 1, 800), Clock(1, 0, 810))
    running.tell(Press(1, 0, 1, 860))
    assert (running.view.verdict.taker, running.view.verdict.margin_ms) == (0, 60)
    assert len(running.match.record().readings[0].touches) == 2


def test_commands_for_another_reading_or_a_computers_seat_do_nothing():
    running = Running.dealt(CARDS, ORDER, seats=(PERSON, Seat("", "empty")))
    running.tell(Press(0, 1, 1, 100), Press(1, 0, 1, 100), Press(0, 0, 99, 100), Send(0, 1))
    running.report(500)
    assert (running.view.poem.rulings, running.view.poem.active) == ((), (0,))


def test_a_fault_is_shown_while_the_poem_goes_on_for_the_rest():
    running = Running.dealt(CARDS, ORDER)
    running.tell(Press(0, 0, 2, 400), Clock(1, 0, 500))
    assert [type(event) for event in running.match.take_events()] == [Touched]
    running.tell(Press(1, 0, 1, 900))
    assert [type(event) for event in running.match.take_events()] == [Touched, Judged]


def test_once_everyone_has_passed_the_rest_runs_quickly_to_the_same_result():
    seats = PERSON, Seat("", "easy")
    waited, passed = (Running.dealt(CARDS, ORDER, seats=seats) for _ in range(2))
    waited.report(60_000)
    passed.tell(Pass(0, 0, 100))
    assert passed.view.poem.hurried
    passed.wait(2000)
    assert passed.view.verdict == waited.view.verdict is not None


def test_an_added_delay_is_added_to_the_touch():
    running = Running.dealt(CARDS, ORDER, seats=(Seat("", delay_ms=500), PERSON))
    running.tell(Press(0, 0, 1, 400), Press(1, 0, 1, 800))
    assert running.view.verdict.taker == 1


def test_a_pause_in_a_poem_is_recorded_and_one_before_it_is_free():
    running = Running.dealt(CARDS, ORDER, seats=(PERSON,))
    running.tell(Pause(0), Resume(0), Press(0, 0, 1, 300))
    running.ready()
    running.tell(Pause(0))
    running.wait(60_000)
    running.tell(Resume(0))
    assert running.view.poem.starts_ms == running.now + 1500
    running.tell(Press(0, 1, 2, 300))
    assert [reading.paused for reading in running.match.record().readings] == [True, False]


def test_the_result_stays_three_seconds_unless_everyone_is_ready():
    running = Running.dealt(CARDS, ORDER)
    running.tell(Press(0, 0, 1, 300), Clock(1, 0, 400))
    running.tell(Ready(0, running.view.step))
    running.wait(2999)
    assert running.view.phase == "resting"
    running.wait(1)
    assert running.view.phase == "reading"


def test_a_computer_that_stands_in_makes_the_send_and_is_recorded():
    running = Running.dealt(SIDES, WITH_DEAD)
    running.tell(Press(0, 0, 3, 300), Clock(1, 0, 400))
    running.wait(60_000)
    assert running.view.phase == "sending"
    running.match.hand_to(0, "medium")
    running.wait(2000)
    running.next_poem()
    running.report(60_000)
    record = running.match.record()
    assert len(record.readings[0].sends) == 1
    readings = [*record.readings, record.unsettled]
    assert [record.played_by_person(0, reading) for reading in readings[:2]] == [True, False]


@pytest.mark.parametrize(("grip", "delay"), [("guard", 200), ("lift", 0)])
def test_a_guard_delays_the_other_hand_and_the_record_holds_the_delayed_time(grip, delay):
    times = []
    for guarded in (False, True):
        running = Running.dealt(SIDES, (1, 2, 3, 4), rules="competition", memorising_s=0)
        card = next(spot for spot in running.view.spots if spot.card == 1)
        running.tell(*[Reach(1, 0, Aim(0, card.x, card.y, grip))] * guarded, Press(0, 0, 1, 600))
        running.report(5000)
        times.append(running.match.record().readings[0].touches[0].ms)
    assert times[1] - times[0] == delay
