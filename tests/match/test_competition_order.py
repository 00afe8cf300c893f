from game.match.commands import Arrange, Press, Put, Send, Wait
from game.match.setup import Deal, Setup
from game.table.territory import Place, Territory
from tests.match.running import PERSON, Running

SIDES, ORDER = ((1, 2, 5), (3, 4)), (3, 50, 1, 2, 4, 5)


def competition():
    deal = Deal(SIDES, ORDER)
    return Running(
        Setup(seats=(PERSON, PERSON), seed=1, rules="competition", format="one-on-one", deal=deal)
    )


def attacked():
    running = competition()
    running.next_poem()
    running.tell(Press(0, 0, 3, 300))
    running.report(2000)
    return running


def test_arranging_is_followed_by_fifteen_minutes_of_memorising_the_bows_and_the_opening_poem():
    running = competition()
    running.wait(3_600_000)
    assert running.view.phase == "arranging"
    running.ready()
    running.wait(15 * 60_000 - 1)
    assert running.view.phase == "memorising"
    running.wait(1)
    assert running.view.phase == "bowing"
    running.wait(5000)
    assert {verse.poem for verse in running.view.poem.lead_in} == {0}


def test_a_key_skips_the_lead_in_to_its_second_of_silence():
    running = competition()
    for _ in range(4):
        running.ready()
    assert running.view.poem.starts_ms == running.now + 1000


def test_only_ones_own_cards_can_be_arranged():
    running = competition()
    mine = Territory(((5, 2, 1), (), (), (), (), ()))
    running.tell(Arrange(0, mine), Arrange(1, mine), Put(1, 1, Place(3, 0)))
    assert running.view.field[0] == mine
    assert set(running.view.field[1]) == {3, 4}


def test_the_receiver_places_a_sent_card_before_the_reading_goes_on():
    running = attacked()
    running.tell(Send(0, 2))
    running.wait(600_000)
    assert (running.view.phase, running.view.arrivals) == ("placing", (2,))
    running.tell(Put(1, 2, Place(0, 0)))
    running.next_poem()
    assert running.view.field[1].place_of(2) == Place(0, 0)
    assert [verse.poem for verse in running.view.poem.lead_in] == [3]


def test_a_second_half_that_was_just_read_is_not_read_again():
    running = competition()
    running.next_poem()
    running.report(60_000)
    running.next_poem()
    assert running.view.poem.lead_in == ()


def test_the_reader_waits_while_a_card_is_moved_and_none_moves_during_a_poem():
    running = attacked()
    running.tell(Send(0, 2))
    running.ready()
    running.tell(Wait(0))
    running.wait(20_000)
    running.tell(Put(0, 1, Place(0, 0)))
    running.next_poem()
    running.tell(Put(0, 1, Place(5, 0)))
    running.report(60_000)
    assert running.view.field[0].place_of(1) == Place(0, 0)
    assert running.match.record().readings[1].moved == (1,)


def test_a_match_left_while_a_send_is_due_resumes_with_that_send():
    left = attacked()
    resumed = Running(record=left.match.record())
    resumed.ready()
    assert (resumed.view.phase, resumed.view.game) == ("sending", left.view.game)
    assert resumed.view.spots == left.view.spots


def test_a_match_left_before_its_first_card_resumes_with_the_field_as_it_was_arranged():
    left = competition()
    left.tell(Put(0, 1, Place(0, 0)))
    left.next_poem()
    resumed = Running(record=left.match.record())
    assert (resumed.view.phase, resumed.view.field) == ("memorising", left.view.field)
