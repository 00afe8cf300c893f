import pygame
import pytest

from game.audio.voice import Voice
from game.poems.poem import poem
from game.ui.scenes.reader_mode.options import Options
from game.ui.scenes.reader_mode.reading import ReadingScene
from game.ui.scenes.reader_mode.scene import ReaderModeScene

STRIDE_MS = 80


@pytest.fixture
def heard(monkeypatch):
    halves = []
    monkeypatch.setattr(Voice, "prepare", lambda *_: None)
    monkeypatch.setattr(Voice, "play", lambda _, *played: halves.append(played[:2]))
    return halves


def start(game, **options):
    game.open(ReadingScene(game.app, (1, 2, 3), Options(speed="fast", **options)))
    return game.scene.pile


def hear_out(game, *keys):
    game.key(*keys)
    game.until(lambda: game.scene.pile.silent_ms > 0, step_ms=STRIDE_MS)


def test_classic_order_reads_each_poem_whole_and_once(game, heard):
    pile = start(game, interval_s=2)
    game.until(lambda: pile.finished, step_ms=STRIDE_MS)
    assert sorted(pile.order) == [1, 2, 3]
    assert heard == [(number, half) for number in pile.order for half in (1, 2)]


def test_club_order_opens_with_the_opening_poem_and_leads_in_with_second_halves(game, heard):
    pile = start(game, style="club")
    hear_out(game)
    a, b, c = pile.order
    assert heard == [(0, 1), (0, 2), (0, 2), (a, 1)]
    for _ in range(3):
        hear_out(game, pygame.K_SPACE)
    assert heard[4:] == [(a, 2), (b, 1), (b, 2), (c, 1), (c, 2)]


def test_without_an_interval_it_waits_for_a_key(game, heard):
    start(game)
    game.wait(100_000, 1000)
    assert len(heard) == 2


def test_hasty_presses_skip_the_lead_in_but_never_a_poem(game, heard):
    pile = start(game, style="club")
    game.key(*[pygame.K_SPACE] * 5)
    game.wait(1000)
    assert heard == [(pile.order[0], 1)]


def test_repeat_and_back_read_again_and_keep_the_order(game, heard):
    a, b, _ = start(game).order
    hear_out(game)
    for key in (pygame.K_SPACE, pygame.K_r, pygame.K_b, pygame.K_SPACE):
        hear_out(game, key)
    assert [number for number, half in heard if half == 1] == [a, b, b, a, b]


def test_a_poem_from_the_list_is_read_again_and_then_the_pile_goes_on(game, heard):
    a, b, c = start(game).order
    hear_out(game)
    hear_out(game, pygame.K_SPACE)
    game.key(pygame.K_l)
    assert [game.shows(poem(number).card_text) for number in (a, b, c)] == [True, True, False]
    game.click("1")
    hear_out(game)
    hear_out(game, pygame.K_SPACE)
    assert [number for number, half in heard if half == 1] == [a, b, a, c]


def test_pausing_holds_the_interval_too(game, heard):
    pile = start(game, interval_s=2)
    hear_out(game)
    game.key(pygame.K_p)
    game.wait(30_000, 1000)
    assert pile.place == 0
    game.key(pygame.K_p)
    game.wait(2100)
    assert pile.place == 1


def test_the_poem_is_shown_only_after_its_first_half(game, heard):
    second_half = " ".join(poem(start(game).number).text[3:])
    game.wait(3000, STRIDE_MS)
    assert not game.shows(second_half)
    hear_out(game)
    assert game.shows(second_half)


def test_leaving_in_the_middle_asks_first(game, heard):
    start(game)
    hear_out(game)
    game.key(pygame.K_ESCAPE, pygame.K_RETURN)
    assert isinstance(game.scene, ReadingScene)


def test_a_typed_range_is_read_and_remembered(game, heard):
    game.open(ReaderModeScene(game.app))
    game.key(pygame.K_TAB, pygame.K_TAB, pygame.K_LEFT, pygame.K_TAB)
    game.type("1-2, ちは")
    game.key(pygame.K_RETURN)
    assert sorted(game.scene.pile.order) == [1, 2, 17]
    game.open(ReaderModeScene(game.app))
    assert game.shows("3 poems")


def test_the_list_follows_the_romaji_setting_and_closes_by_the_key_that_opened_it(game, heard):
    game.app.change_settings(romaji=True)
    pile = start(game)
    hear_out(game)
    game.key(pygame.K_l)
    assert {1: "akino", 2: "harusu", 3: "ashi"}[pile.number] in game.texts()
    game.key(pygame.K_l)
    assert isinstance(game.scene, ReadingScene)


def test_a_memorising_clock_calls_the_last_two_minutes_and_then_the_reading_begins(game, heard):
    game.app.store.shelf("reader mode", Options).put("options", Options(memorising_s=300))
    game.open(ReaderModeScene(game.app))
    game.click("common.start")
    game.wait(179_000, 1000)
    assert game.shows("2:01") and not game.shows("last two minutes")
    game.wait(2000, 1000)
    assert game.shows("last two minutes") and heard == []
    game.wait(120_000, 1000)
    assert isinstance(game.scene, ReadingScene)


def test_a_second_press_as_a_poem_begins_does_not_skip_it(game, heard):
    pile = start(game)
    game.until(lambda: pile.ms > 100)
    game.key(pygame.K_SPACE)
    assert pile.place == 0
    game.wait(1500, STRIDE_MS)
    game.key(pygame.K_SPACE)
    assert pile.place == 1
