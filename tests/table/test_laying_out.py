from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.poems import ALL_POEMS
from game.table.field import FIELD_SIZE, Field
from game.table.grid import Grids
from game.table.home_layout import beginners_layout
from game.table.scatter import in_rows, strewn
from game.table.spot import card_at, extent
from game.table.territory import Place, Territory


def overlapping(spots):
    return [(a.card, b.card) for a, b in combinations(spots, 2) if a.overlaps(b)]


@pytest.mark.parametrize("count", [1, 2, 7, 20, 50, 100])
def test_scattered_cards_never_overlap_in_rows_or_strewn(count):
    cards = ALL_POEMS[:count]
    assert overlapping(in_rows(cards)) == overlapping(strewn(cards, Random(count))) == []


def test_strewn_cards_lie_at_all_angles_and_each_is_found_at_its_centre():
    spots = strewn(ALL_POEMS[:20], Random(1))
    assert len({spot.angle // 45 for spot in spots}) >= 6
    assert [card_at(spots, spot.centre) for spot in spots] == list(ALL_POEMS[:20])


def test_a_sent_card_fills_a_gap_and_a_full_grid_grows_without_moving_a_card():
    grids = Grids([ALL_POEMS[:10], ALL_POEMS[10:20]])
    before = grids.spots
    grids.remove(11)
    grids.receive(1, 1)
    assert grids.spots[1].centre == before[11].centre
    for card in (2, 3, 4):
        grids.receive(card, 1)
    assert overlapping(grids.spots.values()) == []
    assert all(grids.spots[card] == before[card] for card in range(12, 21))
    assert extent(grids.spots.values())[0] <= grids.size[0] + 1e-9


def test_the_field_is_to_true_scale():
    assert FIELD_SIZE == (870, 2 * (3 * 73 + 2 * 10) + 30)


@given(st.sets(st.sampled_from(ALL_POEMS), min_size=1, max_size=48), st.sampled_from([0, 1]))
def test_an_arranged_territory_fits_its_rows_and_reads_back_from_its_positions(cards, seat):
    territory = beginners_layout().arranged(cards)
    spots = list(territory.spots(seat))
    assert set(territory) == cards
    assert max(territory.row_count(row) for row in range(3)) <= 16
    assert overlapping(spots) == []
    assert Territory.lying_at(spots, seat) == territory


def test_a_fuller_territory_squeezes_and_stays_on_the_field():
    spots = list(beginners_layout().arranged(ALL_POEMS[:60]).spots(0))
    assert overlapping(spots) != []
    assert extent(spots)[0] == pytest.approx(870)


def test_a_cluster_closes_up_toward_its_edge():
    field = Field([Territory(((1, 2, 3), (), (), (), (), ())), Territory()])
    edge = field.spots[1].centre
    field.remove(1)
    assert field.spots[2].centre == edge


def test_a_dropped_card_goes_to_the_nearest_row_and_side_as_its_owner_sees_them():
    assert Territory().place_near(400, 220, seat=0) == Place(5, 0)
    assert Territory().place_near(400, -50, seat=1) == Place(0, 0)


def test_a_card_stepped_inward_crosses_the_gap_to_the_other_cluster():
    territory = Territory(((1, 2), (3,), (), (), (), ()))
    assert territory.place_beside(1, 1, 0) == Place(0, 1)
    assert territory.place_beside(2, 1, 0) == Place(1, 1)
    assert territory.place_beside(3, 0, 1) == Place(3, 0)
