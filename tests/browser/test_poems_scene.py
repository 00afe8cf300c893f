import pygame
import pytest

from game.poems import poem
from game.poems.poem import ALL_POEMS
from game.ui.scenes.poems.browser import PoemsScene


@pytest.fixture
def browser(game):
    game.open(PoemsScene(game.app))
    return game.scene


def test_typing_shows_the_poem_with_its_meaning_kimariji_and_friends(game, browser):
    game.type("chiha")
    assert {poem(17).meaning, "ちは", "chi-ha", "ちぎりお", "ちぎりき"} <= set(game.texts())


def test_a_friend_card_leads_to_its_poem_even_if_the_search_hid_it(game, browser):
    game.type("31")
    game.click("あさぼらけう")
    assert browser.chosen == 64
    assert game.control("64")


def test_the_arrows_walk_down_the_list(game, browser):
    game.key(*[pygame.K_DOWN] * 4)
    assert browser.chosen == 3


def test_the_pages_hold_all_hundred(game, browser):
    listed = []
    game.texts()
    for _ in range(browser.pages.count):
        listed += [int(each.name) for each in browser.form.controls if each.name.isdecimal()]
        game.key(pygame.K_PAGEDOWN)
    assert tuple(listed) == ALL_POEMS


def test_the_kimariji_order_begins_with_mu(game, browser):
    game.click("browser.sort")
    assert browser.chosen == 87


def test_a_search_that_finds_nothing_says_what_to_try(game, browser):
    game.type("xyz")
    assert game.shows("No poem matches")


def test_a_reading_plays_to_its_end(game, browser):
    game.click("browser.listen")
    game.wait(6000, 200)
    assert game.shows("Stop")
    game.until(lambda: game.shows("Listen"), 20_000, 500)


def test_choosing_another_poem_stops_the_reading(game, browser):
    game.click("browser.listen")
    game.click("2")
    assert game.shows("Listen")


def test_every_poems_text_fits(game, browser):
    game.resize((960, 540))
    for number in ALL_POEMS:
        browser.chosen = number
        browser.refresh()
        game.texts()
        assert game.app.canvas.overflowed == []
