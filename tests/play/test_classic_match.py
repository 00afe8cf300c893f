import pygame
import pytest

from game.match.setup import Deal, Seat, Setup
from game.table.spot import CARD_HEIGHT
from game.ui.app.dialog import Dialog
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.play.results import ResultsScene
from game.ui.shell import inputs
from tools.player import YOU, Player

EMPTY = Seat("", "empty")


def solo(game, cards=3, seat=YOU):
    return Player.start(game, Setup(seats=(seat,), seed=1, cards=(cards,)))


def duel(game, *order):
    deal = Deal(((1, 64, 87), (3, 4, 5)), (*order, *sorted({1, 64, 87, 3, 4, 5} - set(order))))
    player = Player.start(game, Setup(seats=(YOU, EMPTY), seed=1, format="one-on-one", deal=deal))
    player.until_open()
    return player


def test_a_click_is_timed_by_its_stamp_and_not_by_the_frame_that_handles_it(game):
    player = solo(game)
    player.until_open()
    player.until_ms(700)
    game.give(inputs.PointerDown(game.now + 3.5, player.where(player.poem)))
    game.wait(16)
    assert player.view.verdict.take.ms == 703
    assert game.shows("You took it in 0.70 s")


def test_presses_before_the_first_kana_and_on_bare_mat_are_nothing(game):
    player = solo(game)
    game.until(lambda: player.view.phase == "reading")
    game.click(player.where(player.wrong_card()))
    player.until_open()
    game.click((5, 5))
    player.press(player.poem)
    assert player.view.verdict.taker == 0


def test_a_fault_is_explained_and_so_is_sitting_out(game):
    player = solo(game)
    player.until_open()
    player.press(player.wrong_card())
    assert game.shows("You touched a wrong card, and must sit out the next poem.")
    player.until_judged()
    player.until_open()
    assert game.shows("You must sit out this poem")


def test_a_wrong_card_on_the_correct_side_is_said_to_end_the_try(game):
    duel(game, 1).press(64)
    assert game.shows("no penalty, but no second try")


def test_the_pass_button_is_pointed_out_at_the_first_dead_poem_and_ends_it_quickly(game):
    player = duel(game, 50, 51)
    player.until_ms(1000)
    assert not game.shows("press Pass")
    player.until_ms(4500)
    assert game.shows("press Pass")
    game.key(pygame.K_SPACE)
    game.wait(900, 100)
    assert player.view.verdict.dead
    player.until_open()
    player.until_ms(4500)
    assert not game.shows("press Pass")


def test_a_card_is_sent_by_a_click_but_not_by_the_second_half_of_a_double_click(game):
    player = duel(game, 3)
    player.press(3)
    game.click(player.where(87))
    assert player.view.phase == "sending"
    game.wait(600)
    game.click(player.where(4))
    game.click(player.where(1))
    assert player.view.arrivals == (1,)


def test_enter_sends_a_card_with_long_kimariji_and_space_never_sends(game):
    player = duel(game, 3)
    player.press(3)
    game.wait(600)
    game.key(pygame.K_SPACE)
    assert player.view.phase == "sending"
    game.key(pygame.K_RETURN)
    assert player.view.arrivals == (64,)


def test_the_panel_takes_and_sends_cards(game):
    game.app.change_settings(panel=True)
    player = duel(game, 3)
    column = [(950, y) for y in range(20, 400, 10)]
    cells = {player.scene.panel.card_at(point): point for point in column}
    game.click(cells[3])
    game.wait(600)
    game.click(cells[87])
    assert (player.view.game.taken, player.view.arrivals) == ((1, 0), (87,))


@pytest.mark.parametrize("pause", [inputs.FocusLost(0), inputs.KeyDown(0, pygame.K_ESCAPE)])
def test_a_pause_hides_the_table_stops_the_clock_and_marks_the_poem(game, pause):
    player = solo(game)
    player.until_open()
    player.until_ms(400)
    game.give(pause)
    game.wait(60_000, 1000)
    assert isinstance(game.scene, PauseScene)
    assert not game.scene.overlay
    game.key(pygame.K_RETURN)
    game.click(player.where(player.poem))
    assert 400 <= player.view.verdict.take.ms < 450
    assert player.scene.bout.link.record().readings[0].paused


def test_closing_the_window_asks_first(game):
    solo(game).until_open()
    game.give(inputs.CloseAsked(game.now))
    game.give(inputs.CloseAsked(game.now))
    assert isinstance(game.scene, Dialog)
    game.click("play.stay")
    assert isinstance(game.scene, PauseScene)
    game.give(inputs.CloseAsked(game.now))
    game.click("play.quit")
    assert not game.app.running


def test_the_match_is_saved_after_each_poem(game):
    player = solo(game)
    for count in (1, 2):
        player.take_next()
        game.wait(2000, 50)
        assert [summary.readings for summary in game.app.store.matches.newest()] == [count]


def test_solo_results_show_each_time_the_average_and_the_best_and_r_plays_again(game):
    solo(game).play_out(600)
    assert isinstance(game.scene, ResultsScene)
    assert game.texts().count("0.60 s") == 4
    assert game.shows("A new best")
    game.key(pygame.K_r)
    Player(game).play_out(900)
    assert game.shows("3 taken · faults: 0 · 0.60 s average")


def test_a_lopsided_win_with_hints_suggests_less_help(game):
    seats = Seat("", hints="kimariji"), Seat("", "easy")
    Player.start(game, Setup(seats=seats, seed=1, cards=(4,))).play_out()
    assert game.shows("Try the weaker hint")


def test_hints_follow_the_kimariji_in_romaji_as_they_shorten(game):
    game.app.change_settings(romaji=True)
    deal = Deal(((63, 21, 61),), (21, 61, 63))
    player = Player.start(game, Setup(seats=(Seat("", hints="kimariji"),), seed=1, deal=deal))
    shown = []
    for _ in range(3):
        player.until_open()
        game.texts()
        shown.append(player.scene.table.look.hints[63])
        player.press(player.poem)
    assert shown == ["imawa", "ima", "i"]


def test_nothing_moves_in_the_second_before_a_poem(game):
    player = solo(game)
    player.take_next()
    game.wait(510, 50)
    game.key(pygame.K_RETURN)
    game.until(lambda: player.scene.bout.narrator.ms_at(game.now) > -1000)
    game.app.draw()
    before = pygame.image.tobytes(game.screen.surface, "RGB")
    game.wait(900)
    game.app.draw()
    assert pygame.image.tobytes(game.screen.surface, "RGB") == before


def test_moving_the_view_never_presses_a_card_and_a_plain_drag_turns_it_only_between_poems(game):
    player = solo(game, 20)
    table = player.scene.table
    player.until_open()
    game.drag((8, 100), (300, 20))
    assert table.camera.yaw == 0
    game.drag(player.where(player.poem), (500, 590), button=inputs.MIDDLE)
    game.give(inputs.Wheel(game.now, (400, 300), 3))
    assert (table.camera.yaw != 0, table.camera.zoom > 1) == (True, True)
    game.key(pygame.K_HOME)
    assert (table.camera.yaw, table.camera.zoom, player.view.poem.rulings) == (0, 1, ())
    player.press(player.poem)
    game.wait(600)
    game.drag((8, 100), (100, 30), (300, 20))
    assert table.camera.yaw != 0


def test_computers_alone_can_be_watched_to_the_end(game):
    Player.start(game, Setup(seats=(Seat("", "hard"), Seat("", "hard")), seed=1, cards=(2,)))
    game.until(lambda: isinstance(game.scene, ResultsScene), step_ms=100)
    assert game.scene.match.game.finished


@pytest.mark.parametrize(("hints", "taken"), [("kimariji", 1), ("off", 0)])
def test_a_click_on_the_part_of_a_hint_that_overhangs_its_card_takes_the_card(game, hints, taken):
    player = Player.start(game, Setup(seats=(Seat("", hints=hints),), seed=1))
    player.until_open()
    table = player.scene.table
    x, y = table.spots[player.poem].centre
    game.click(table.camera.to_screen((x - 20, y + CARD_HEIGHT / 2 + 3)))
    game.wait(100)
    assert player.view.game.taken == (taken,)


def test_hammering_on_next_poem_does_not_pass_the_poem_that_it_brings(game):
    player = Player.start(game, Setup(seats=(YOU,), seed=1))
    player.take_next()
    for _ in range(15):
        game.wait(200, 50)
        game.key(pygame.K_SPACE)
    assert player.scene.bout.open and player.view.poem.passes == ()
    game.wait(500, 50)
    game.key(pygame.K_SPACE)
    assert player.view.poem.passes == (0,)


def test_a_card_that_everyone_sat_out_says_so(game):
    player = Player.start(game, Setup(seats=(YOU,), seed=1))
    player.until_open()
    player.press(player.wrong_card())
    player.until_judged()
    assert game.shows("Nobody took it")
    player.until_open()
    player.until_judged()
    assert game.shows("Nobody could take it")
