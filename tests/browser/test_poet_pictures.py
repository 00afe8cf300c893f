import pygame
import pytest

from game.poems import poem
from game.ui.art.poets import poet_picture
from game.ui.art.poets.wardrobe import IMPERIAL, dressed
from game.ui.art.portraits import opponent_portrait

LEVELS = ["easy", "medium", "hard", "custom", "empty", *(f"rank{n}" for n in range(1, 11))]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_no_two_poets_look_the_same():
    assert len({pixels(poet_picture(number, 48)) for number in range(101)}) == 101


def test_a_poet_is_the_same_every_time():
    assert pixels(poet_picture(17, 90)) == pixels(poet_picture(17, 90))


def test_each_poet_is_dressed_as_what_they_were():
    for number in set(range(101)) - {10}:
        assert type(dressed(number)).__name__.lower() == poem(number).poet_kind


def test_the_striped_dais_is_for_the_imperial_family_alone():
    titled = {n for n in range(101) if poem(n).poet.endswith(("天皇", "院", "親王"))}
    assert titled == IMPERIAL


@pytest.mark.parametrize("width", [1, 40, 200, 601])
def test_pictures_are_square_with_clear_corners(width):
    for picture in (poet_picture(9, width), opponent_portrait("rank3", width)):
        assert picture.get_size() == (width, width)
        assert width == 1 or picture.get_at((0, 0)).a == 0
        assert picture.get_at((width // 2, width // 2)).a > 0


def test_each_opponent_has_a_portrait_of_their_own():
    assert len({pixels(opponent_portrait(level, 40)) for level in LEVELS}) == len(LEVELS)


def test_an_unknown_level_gets_the_custom_portrait():
    assert pixels(opponent_portrait("rank99", 40)) == pixels(opponent_portrait("custom", 40))
