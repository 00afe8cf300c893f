from itertools import product

import pygame
import pytest

from game.ui.scenes.lesson.scene import LessonScene
from game.ui.scenes.menu.scene import MenuScene, open_menu
from game.ui.scenes.play.results import ResultsScene
from game.ui.shell import inputs
from game.ui.widgets import Choice
from tools.player import Player
from tools.puppet import Puppet


@pytest.fixture
def menu(game):
    open_menu(game.app, welcome=False)


@pytest.mark.parametrize(
    ("button", "controllers"),
    [
        ("easy", (None, "easy")),
        ("medium", (None, "medium")),
        ("hard", (None, "hard")),
        ("solo", (None,)),
    ],
)
def test_a_match_is_one_click_from_the_menu(game, menu, button, controllers):
    game.click(f"menu.{button}")
    view = Player(game).view
    assert (view.controllers, len(view.spots), view.setup.voice) == (controllers, 20, False)


@pytest.mark.parametrize(
    "button",
    [
        "competition",
        "challenge",
        "coach",
        "together",
        "friend",
        "poems",
        "more_options",
        "help",
        "reader_mode",
        "settings",
    ],
)
def test_every_way_out_of_the_menu_leads_somewhere_and_escape_leads_back(game, menu, button):
    game.click(f"menu.{button}")
    assert not isinstance(game.scene, MenuScene)
    assert game.texts()
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, MenuScene)


def test_settings_are_remembered_between_runs_and_a_lowered_count_shows_before_the_match(
    game, menu
):
    game.click("menu.more_options")
    for setting in ("format", "side_cards", "range"):
        arrow = game.control(f"menu.setting.{setting}").box
        game.click((arrow.right - 10, arrow.centre[1]))
    again = Puppet(game.app.store.folder)
    open_menu(again.app, welcome=False)
    assert again.shows("This range has 20 poems, so each side gets 10.")
    again.click("menu.easy")
    assert [len(cards) for cards in Player(again).view.game.territories] == [10, 10]
    again.close()


def test_the_language_switches_at_once(game, menu):
    game.click("日本語")
    assert game.shows("ひとりで練習")
    assert game.screen.title == "百人一首かるた"


def test_the_whole_game_can_be_played_with_the_keyboard_alone(game, menu):
    game.app.change_settings(scattered_cards=30)
    game.key(pygame.K_RETURN)
    player = Player(game)
    for _ in range(30):
        player.until_open()
        game.key(*(ord(key.lower()) for key in player.scene.players.keys()[player.poem]))
    player.until_open()
    assert isinstance(game.scene, ResultsScene)
    assert game.scene.match.game.taken == (30, 0)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, MenuScene)


def test_someone_who_reads_no_kana_gets_romaji_hints_and_the_voice_and_is_asked_only_once(game):
    open_menu(game.app)
    game.click("common.no")
    game.click("menu.welcome.skip")
    settings = game.app.settings
    assert (settings.romaji, settings.hints, settings.voice) == (True, "kimariji", True)
    open_menu(game.app)
    assert isinstance(game.scene, MenuScene)


def test_the_lesson_teaches_the_halves_the_seven_and_a_fault_and_a_send_in_three_minutes(game):
    game.open(LessonScene(game.app))
    for ms in (6500, 2000):
        game.click("lesson.try")
        Player(game).play_out(ms)
    game.click("lesson.try")
    player = Player(game)
    player.until_open()
    player.press(87)
    player.until_judged()
    assert game.shows("A fault! Your opponent sends you a card")
    player.take_next()
    assert game.shows("you may send a card")
    player.play_out()
    assert game.shows("You are ready")
    assert game.now < 180_000
    assert game.app.store.matches.count() == 0


def test_a_part_of_the_lesson_in_which_nothing_was_taken_is_offered_again(game):
    game.open(LessonScene(game.app))
    game.click("lesson.try")
    player = Player(game)
    player.pass_to_the_end()
    assert game.shows("Part 1 of 3: not quite") and game.shows("Take at least half")


def test_a_lessons_poem_waits_for_as_long_as_the_pupil_needs_even_through_a_pause(game):
    game.open(LessonScene(game.app))
    game.click("lesson.skip")
    game.click("lesson.try")
    player = Player(game)
    player.until_open()
    game.wait(60_000, 500)
    game.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    game.wait(60_000, 500)
    game.click(player.where(player.poem))
    player.until_judged()
    assert player.view.game.taken == (1, 0)


def test_every_setting_of_the_menu_is_explained_when_it_is_pointed_at(game, menu):
    for format, page in product(("scattered", "one-on-one"), ("more_options", "settings")):
        game.app.change_settings(format=format)
        game.click(f"menu.{page}")
        settings = [each for each in game.scene.form.controls if isinstance(each, Choice)]
        unexplained = []
        for setting in settings:
            game.give(inputs.PointerMove(game.now, setting.box.centre))
            unexplained += [setting.name] * game.shows("Point at a setting")
        assert len(settings) > 5 and unexplained in ([], ["Language"])
        game.key(pygame.K_ESCAPE)


def test_a_newcomer_can_go_from_the_welcome_to_a_table_that_waits_until_they_begin(game):
    open_menu(game.app)
    game.click("common.no")
    game.click("lesson.play_easy")
    game.wait(60_000, 500)
    assert Player(game).view.poem is None and game.shows("Each label shows")
    game.click("play.go_on.dealt")
    assert Player(game).view.phase == "reading"


def test_enter_takes_the_lesson_whichever_answer_was_clicked_before(game):
    open_menu(game.app)
    game.click("common.no")
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, LessonScene)
