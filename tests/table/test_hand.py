from hypothesis import given
from hypothesis import strategies as st

from game.table.field import Field
from game.table.hand import Aim, Hand
from game.table.territory import Territory

# Seat 0 has 1 in its top left corner, and 5, 4, 3, 2 in its bottom row, out to the right edge.
SPOTS = Field(
    [Territory(((1,), (), (), (), (), (2, 3, 4, 5))), Territory(((), (), (), (), (6,), ()))]
).spots


def contacts(*aims):
    hand = Hand(0, SPOTS)
    return {contact.card: contact.ms for aim in aims for contact in hand.follow(aim)}


def at(card, ms=0, grip="press", beyond=0):
    return Aim(ms, SPOTS[card].x + beyond, SPOTS[card].y, grip)


def test_a_touch_is_timed_when_the_hand_arrives_so_near_cards_are_quicker():
    near, far = contacts(at(5, 300))[5], contacts(at(6, 300))[6]
    assert 300 < near < far < 480


def test_a_press_on_bare_mat_touches_nothing():
    assert contacts(Aim(0, 0, 100, "press")) == {}


def test_a_second_stroke_waits_for_the_first():
    times = contacts(at(1), at(2))
    assert times[2] - times[1] > 200


@given(st.integers(1, 40))
def test_a_sweep_gives_the_same_touches_however_finely_the_mouse_reports_it(steps):
    start, reach = at(5, beyond=-60), 300
    fine = [Aim(0, start.x + reach * step / steps, start.y, "drag") for step in range(1, steps + 1)]
    coarse = contacts(start, Aim(0, start.x + reach, start.y, "drag"))
    assert set(coarse) == {2, 3, 4, 5}
    assert all(abs(ms - coarse[card]) <= 1 for card, ms in contacts(start, *fine).items())
    assert set(contacts(start, *fine)) == set(coarse)


def test_the_edge_card_is_pushed_out_before_the_hand_reaches_it():
    # 52 mm to clear the edge, and three gaps of 2 mm to take up.
    assert set(contacts(at(5), at(5, grip="drag", beyond=57))) == {5, 4}
    assert set(contacts(at(5), at(5, grip="drag", beyond=59))) == {5, 4, 2}


def test_a_sweep_that_leaves_its_row_pushes_nothing_out():
    leaving = Aim(0, SPOTS[5].x + 70, SPOTS[5].y - 160, "drag")
    assert set(contacts(at(5), leaving)) == {5}


def test_a_guard_touches_nothing_and_holds_from_its_arrival_until_it_is_lifted():
    hand = Hand(0, SPOTS)
    assert hand.follow(at(5, 100, "guard")) == hand.follow(at(5, 900, "lift")) == []
    assert [hand.guards(5, ms) for ms in (110, 200, 899, 900)] == [False, True, True, False]
    assert not hand.guards(4, 500)
