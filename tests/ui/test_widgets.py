import pygame
import pytest

from game.ui.app import Scene
from game.ui.art.fonts import font
from game.ui.art.lettering import lettering
from game.ui.art.line_breaks import wrapped
from game.ui.shell import inputs
from game.ui.widgets import Button, Choice, Entry, TextField


class Sampler(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.pressed, self.value, self.entry = [], 1, Entry(limit=8)

    def build(self, area):
        boxes = area.middle(600, 300).grid(2, 2, 10)
        yield Button(boxes[0], "one", lambda: self.pressed.append("one"))
        yield Button(boxes[1], "two", lambda: self.pressed.append("two"))
        options = {1: "a", 2: "b", 3: "c"}
        yield Choice(boxes[2], "pick", options, self.value, lambda v: setattr(self, "value", v))
        yield TextField(boxes[3], "name", self.entry)


@pytest.fixture
def sampler(game):
    game.open(Sampler(game.app))
    return game.scene


def test_a_press_that_slides_off_a_button_is_taken_back(game, sampler):
    game.drag(game.control("one").box.centre, game.control("two").box.centre)
    game.click("two")
    assert sampler.pressed == ["two"]


def test_arrows_tab_and_enter_reach_and_work_every_control(game, sampler):
    game.key(
        pygame.K_RIGHT, pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_UP, pygame.K_SPACE
    )
    assert (sampler.pressed, sampler.value) == (["two", "one"], 3)


def test_a_gamepad_works_a_menu(game, sampler):
    for event in (
        inputs.PadStick(0, 0, 0.9, 0),
        inputs.PadStick(0, 0, 1, 0),
        inputs.PadButton(0, 0, 0),
    ):
        game.give(event)
    assert sampler.pressed == ["two"]


def test_japanese_input_is_shown_while_it_is_composed_and_kept_once_it_is_settled(game, sampler):
    game.click("name")
    game.give(inputs.Typed(0, "はな", composing=True))
    game.key(pygame.K_BACKSPACE)
    assert game.shows("はな")
    assert (sampler.entry.text, game.screen.taking_text) == ("", True)
    game.type("花子")
    game.click("one")
    assert game.shows("花子")
    assert not game.screen.taking_text


def test_pasted_text_replaces_the_selection_as_one_line_within_the_limit(game, sampler):
    game.click("name")
    game.type("old")
    game.screen.clipboard = " ab\ncd\0efghijk"
    game.key(pygame.K_a, pygame.K_v, control=True)
    assert sampler.entry.text == "ab cdef"


def test_japanese_breaks_between_phrases_and_no_line_begins_with_punctuation():
    lines = wrapped("この歌の札は場にありません。札に触れず、次へ進めます。", 9, len)
    assert lines == ["この歌の札は場に", "ありません。札に", "触れず、次へ", "進めます。"]


@pytest.mark.parametrize("width", range(9, 30))
def test_a_quoted_kimariji_and_a_latin_word_in_japanese_are_never_split(width):
    text = "もう「きみがためお」まで待つと1.25秒（MP3・Ogg・Opus・WAV・AIFF・FLAC）です。"
    lines = wrapped(text, width, len)
    assert "".join(lines) == text and max(map(len, lines)) <= width
    for whole in ("「きみがためお」", "1.25", "（MP3", "Ogg", "Opus", "AIFF", "FLAC"):
        assert any(whole in line for line in lines)


def test_text_shrinks_to_fit_and_is_reported_when_that_is_not_enough():
    fitted, cut = (
        lettering("a rather long label", (width, 30), 20, 14, (0, 0, 0)) for width in (160, 60)
    )
    assert (fitted.cut_short, cut.cut_short) == (False, True)
    assert fitted.image.get_width() <= 160
    assert cut.image.get_width() <= 60


def test_each_emoji_in_a_name_has_its_own_picture_and_its_tints_take_no_room():
    pictures = [font(30).write(name, (0, 0, 0)) for name in ("Mio🐱", "Mio🌸", "Mio🌸\ufe0f🏽")]
    cat, blossom, tinted = (pygame.image.tobytes(each, "RGBA") for each in pictures)
    assert cat != blossom == tinted
    assert pictures[0].get_width() == font(30).width("Mio🐱") > font(30).width("Mio")
