import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.match.match import Match
from game.match.setup import Seat, Setup
from game.table.spot import Spot
from game.ui.board.camera import ANGLED_TILT, Camera
from game.ui.board.card_images import Face, sharp_image
from game.ui.board.card_keys import CardKeys
from game.ui.board.table_view import TableView
from game.ui.shell.box import Box

VIEW = Match(Setup(seats=(Seat(""),), seed=1, strewn=True), lambda: 0).view()
BOARD = Box(10, 20, 1030, 600)

cameras = st.builds(
    lambda tilt, yaw, zoom, about: Camera(BOARD, VIEW.size, tilt, yaw).zoomed(zoom, about),
    st.floats(0, ANGLED_TILT),
    st.floats(0, 360),
    st.floats(0.5, 4),
    st.tuples(st.floats(10, 1000), st.floats(20, 600)),
)


@given(cameras, st.sampled_from(VIEW.spots))
def test_hit_testing_is_exact_to_a_tenth_of_a_millimetre_in_every_view(camera, spot):
    table = TableView(VIEW.size)
    table.camera = camera
    table.show(VIEW.spots, 0)
    for inside, outside in zip(spot.corners(-0.1), spot.corners(0.1), strict=True):
        assert camera.to_table(camera.to_screen(inside)) == pytest.approx(inside, abs=1e-6)
        seen = camera.to_screen(inside)
        assert table.card_at(seen) == (spot.card if BOARD.holds(seen) else None)
        assert table.card_at(camera.to_screen(outside)) != spot.card


@given(st.floats(0, ANGLED_TILT), st.floats(0, 360))
def test_the_whole_table_is_in_sight_however_it_is_turned(tilt, yaw):
    camera = Camera(BOARD, VIEW.size, tilt, yaw)
    assert all(BOARD.holds(camera.to_screen(c)) for spot in VIEW.spots for c in spot.corners())


@pytest.mark.parametrize(("tilt", "yaw"), [(0, 0), (0, 25), (ANGLED_TILT, 0), (ANGLED_TILT, 130)])
def test_a_card_is_drawn_where_it_is_hit(tilt, yaw):
    camera, spot = Camera(BOARD, VIEW.size, tilt, yaw), Spot(17, 120, -60, 20)
    drawn = sharp_image(Face(17, False), spot, camera, 2.0)
    solid = drawn.image.get_bounding_rect(min_alpha=200).move(drawn.rect.topleft)
    xs, ys = zip(*(camera.to_screen(corner) for corner in spot.corners()), strict=True)
    expected = [2 * edge for edge in (min(xs), min(ys), max(xs), max(ys))]
    assert [solid.left, solid.top, solid.right, solid.bottom] == pytest.approx(expected, abs=6)


@pytest.mark.parametrize(("count", "most"), [(20, 1), (50, 2), (100, 2)])
def test_any_card_is_at_most_two_letters_away(count, most):
    spots = Match(Setup(seats=(Seat(""),), seed=1, cards=(count,)), lambda: 0).view().spots
    letters = CardKeys(spots)
    for card, keys in letters.keys.items():
        assert len(keys) == most
        assert [letters.type(ord(key.lower()), letters.keys) for key in keys][-1] == card
    assert len(letters.keys) == count
