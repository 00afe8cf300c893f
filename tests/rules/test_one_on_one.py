import pytest

from game.refusal import Refusal
from game.rules import Sends
from game.rules.sending import longest_kimariji
from tests.rules.board import outcomes, read, table

FIELD = "1 2 3 | 4 5 6"
DEAD = 50


@pytest.mark.parametrize(
    ("poem", "touches", "sends"),
    [
        pytest.param(DEAD, "A1@300", Sends(1, 1), id="single"),
        pytest.param(DEAD, "A1@300 A4@400", Sends(1, 2), id="kara-dabu"),
        pytest.param(4, "A1@300 B4@400", Sends(1, 1), id="semi-dabu"),
        pytest.param(1, "A4@300 B1@400", Sends(1, 2), id="dabu"),
        pytest.param(4, "A1@300 A4@400", None, id="torizon, attacking"),
        pytest.param(1, "A4@300 A1@400", Sends(1, 1), id="torizon, at home"),
        pytest.param(DEAD, "A1@300 B1@400", None, id="tomo-ote"),
        pytest.param(4, "A4@300", Sends(0, 1), id="a clean attack"),
        pytest.param(1, "A1@300", None, id="a clean take at home"),
    ],
)
def test_the_fault_table(poem, touches, sends, request):
    verdict, game = read(table(FIELD, "competition"), poem, touches)
    assert game.sends == sends
    assert request.node.callspec.id.startswith(verdict.fault_case(0) or "a clean")


def test_a_tie_goes_to_the_cards_owner():
    assert read(table(FIELD), 4, "A4@500 B4@500")[0].taker == 1


def test_in_classic_a_wrong_card_on_the_right_side_costs_nothing_but_ends_the_try():
    verdict, game = read(table(FIELD), 4, "A5@300 A4@400")
    assert (outcomes(verdict), verdict.taker, game.sends) == (["miss", "ignored"], None, None)


def test_in_competition_touches_are_unlimited_and_fault_once_a_territory():
    verdict, _ = read(table(FIELD, "competition"), 4, "A1@100 A2@150 A5@200 A4@250")
    assert (outcomes(verdict), verdict.faults) == (["fault", "miss", "miss", "take"], (1, 0))


@pytest.mark.parametrize(("ms", "faults"), [(800, 1), (801, 0)])
def test_a_follow_through_can_fault_for_300_ms_after_the_take(ms, faults):
    assert read(table(FIELD, "competition"), 4, f"A4@500 A1@{ms}")[0].faults == (faults, 0)


def test_a_follow_through_never_faults_past_the_close():
    assert read(table(FIELD, "competition"), 4, "A4@9900 A1@10000")[0].faults == (0, 0)


def test_an_untaken_card_leaves_without_credit_and_can_still_win_the_match():
    _, game = read(table("1 | 4 5"), 1)
    assert (game.taken, game.winners) == ((0, 0), (0,))


def test_taking_your_last_card_while_faulting_is_no_win():
    _, game = read(table("1 | 4 5", "competition"), 1, "A4@300 A1@400")
    assert not game.finished
    assert not game.send(5).finished


def test_a_side_sends_at_most_what_it_holds():
    _, game = read(table("1 2 | 4", "competition"), DEAD, "A1@300 A4@400")
    assert game.sends == Sends(1, 1)
    assert game.send(4).winners == (1,)


def test_only_the_senders_own_card_can_be_sent_and_only_when_a_send_is_due():
    _, game = read(table(FIELD), 4, "A4@300")
    with pytest.raises(Refusal, match="send_not_held"):
        game.send(5)
    with pytest.raises(Refusal, match="no_send_due"):
        game.send(1).send(2)


def test_with_dead_poems_every_unread_poem_is_a_candidate():
    assert read(table("63 | 5"), 63)[0].kimariji == "いまわ"


def test_the_long_send_is_the_longest_current_kimariji_and_the_lowest_number_on_a_tie():
    assert longest_kimariji([87, 64, 15], range(1, 101)) == 15
    assert longest_kimariji([87, 64, 15], set(range(1, 101)) - {50}) == 64
