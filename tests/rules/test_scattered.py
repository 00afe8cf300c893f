import pytest

from game.refusal import Refusal
from tests.rules.board import outcomes, read, table


def test_the_earliest_touch_takes_the_card_whatever_order_the_touches_arrive_in():
    verdict, game = read(table("1 2 3"), 1, "A1@901 B1@900")
    assert (verdict.taker, verdict.margin_ms, game.taken) == (1, 1, (0, 1))


def test_a_tie_goes_to_the_smaller_pile_and_then_to_the_lower_seat():
    first, game = read(table("1 2 3"), 1, "B1@500 A1@500")
    second, _ = read(game, 2, "A2@500 B2@500")
    assert (first.taker, second.taker) == (0, 1)


def test_a_wrong_card_spends_the_press_and_the_seat_sits_out_one_poem():
    verdict, game = read(table("1 2 3 4"), 1, "A2@300 A1@400")
    assert (verdict.taker, verdict.faults) == (None, (1, 0))
    verdict, game = read(game, 2, "A2@300 A3@400")
    assert (outcomes(verdict), verdict.faults) == (["ignored", "ignored"], (0, 0))
    assert read(game, 3, "A3@300")[0].taker == 0


def test_sitting_out_holds_in_solo_practice_too():
    _, game = read(table("1 2 3", seats=1), 1, "A2@300")
    assert read(game, 2, "A2@300")[0].taker is None


@pytest.mark.parametrize(("ms", "faults"), [(499, 1), (500, 1), (501, 0)])
def test_a_wrong_touch_counts_up_to_the_takes_own_millisecond(ms, faults):
    assert read(table("1 2"), 1, f"A1@500 B2@{ms}")[0].faults == (0, faults)


@pytest.mark.parametrize(("ms", "taker"), [(-1, None), (0, 0), (9999, 0), (10_000, None)])
def test_touches_count_from_the_first_kana_up_to_but_not_including_the_close(ms, taker):
    assert read(table("1 2"), 1, f"A1@{ms}")[0].taker == taker


def test_a_press_before_the_first_kana_does_not_spend_the_press():
    assert read(table("1 2"), 1, "A2@-5 A1@300")[0].taker == 0


def test_one_seats_touches_in_one_millisecond_count_in_the_order_written():
    assert read(table("1 2"), 1, "A2@300 A1@300")[0].taker is None
    assert read(table("1 2"), 1, "A1@300 A2@300")[0].faults == (0, 0)


def test_a_buzz_that_runs_out_is_a_fault():
    assert read(table("1 2"), 1, "B@300")[1].sitting_out == {1}


def test_equal_counts_share_the_win_and_no_cards_is_no_win():
    _, game = read(table("1 2", seats=3), 1, "A1@300")
    assert read(game, 2, "C2@300")[1].winners == (0, 2)
    _, untaken = read(table("1"), 1)
    assert (untaken.finished, untaken.winners) == (True, ())


def test_the_kimariji_is_among_the_cards_on_the_table():
    assert read(table("63 61 5"), 63)[0].kimariji == "いま"


def test_a_poem_with_no_card_is_never_read():
    with pytest.raises(Refusal, match="no_dead_poems"):
        read(table("1 2"), 3)
