import pygame
import pytest

from game.match.setup import Deal, Seat, Setup
from game.ui.scenes import destinations
from game.ui.scenes.play.controls import Controls
from game.ui.shell import inputs
from tools.player import Player

ANN, BEN = Seat("Ann"), Seat("Ben")


def seated(game, *seats, **controls):
    setup = Setup(seats=seats or (ANN, BEN), seed=1, cards=(6,))
    player = Player.start(game, setup, Controls(**controls))
    player.until_open()
    player.until_ms(600)
    return player


def covered(game, player):
    game.texts()
    return bool(player.scene.table.look.face_down)


def test_a_buzz_freezes_the_reading_and_covers_the_cards_until_the_mouse_moves(game):
    player = seated(game)
    game.key(pygame.K_p)
    game.wait(2500, 50)
    assert covered(game, player)
    assert game.shows("Ben buzzed")
    game.give(inputs.PointerMove(game.now, (40, 40)))
    assert not covered(game, player)
    game.wait(1500, 50)
    game.click(player.where(player.poem))
    assert (player.view.verdict.taker, player.view.verdict.take.ms) == (1, 600)


def test_the_cover_lifts_after_three_seconds_and_running_out_is_a_fault(game):
    player = seated(game)
    game.key(pygame.K_q)
    game.wait(3050, 50)
    assert not covered(game, player)
    game.wait(2100, 50)
    assert game.shows("Ann buzzed, but chose no card in time")
    game.key(pygame.K_q)
    assert not covered(game, player)
    game.give(inputs.PadButton(game.now, 1, 3))
    game.click(player.where(player.poem))
    assert (player.view.verdict.taker, player.view.verdict.faults) == (1, (1, 0))
    assert player.view.verdict.take.ms < 900


@pytest.mark.parametrize(
    ("third", "controls"), [(Seat("", "empty"), {}), (Seat("Cho"), {"choosing_counts": True})]
)
def test_with_a_computer_seated_or_by_choice_the_choosing_time_counts(game, third, controls):
    player = seated(game, ANN, BEN, third, **controls)
    game.give(inputs.KeyDown(game.now, pygame.K_q))
    game.wait(900, 50)
    game.click(player.where(player.poem))
    player.until_judged()
    assert player.view.verdict.take.ms == 1500


def test_nobody_takes_a_card_without_buzzing(game):
    player = seated(game)
    game.click(player.where(player.poem))
    assert player.view.poem.rulings == ()
    assert game.shows("Press your own key first")


def test_one_players_hints_show_only_on_their_own_turn(game):
    player = seated(game, Seat("Ann", hints="kimariji"), BEN)
    game.texts()
    assert player.scene.table.look.hints == {}
    game.key(pygame.K_q)
    game.give(inputs.PointerMove(game.now, (40, 40)))
    game.texts()
    assert len(player.scene.table.look.hints) == 6


def steer_by_pad(game, player, card):
    cursor, board = player.scene.players.cursors.by_device["pad1"], player.scene.table.camera.box
    while player.scene.table.card_at(cursor.at(board)) != card:
        (x, y), (to_x, to_y) = cursor.at(board), player.where(card)
        game.give(inputs.PadStick(game.now, 0, (to_x > x) - (to_x < x), (to_y > y) - (to_y < y)))
        game.wait(17)
    game.give(inputs.PadStick(game.now, 0, 0, 0))


def test_with_own_controls_everyone_plays_at_once(game):
    player = seated(game, way="own", devices=("mouse", "pad1"))
    game.click(player.where(player.wrong_card()))
    steer_by_pad(game, player, player.poem)
    game.give(inputs.PadButton(game.now, 0, 0))
    game.wait(17)
    assert (player.view.verdict.taker, player.view.verdict.faults) == (1, (1, 0))


def test_each_part_of_the_keyboard_steers_its_own_cursor(game):
    cursors = seated(game, way="own", devices=("wasd", "arrows")).scene.players.cursors.by_device
    before = {device: cursor.share for device, cursor in cursors.items()}
    for key in (pygame.K_a, pygame.K_DOWN):
        game.give(inputs.KeyDown(game.now, key))
    game.wait(100)
    assert cursors["wasd"].share < before["wasd"]
    assert cursors["arrows"].share > before["arrows"]


def test_pulling_out_a_players_gamepad_pauses_the_match(game):
    game.give(inputs.PadsChanged(0, (0,)))
    seated(game, way="own", devices=("mouse", "pad1"))
    game.give(inputs.PadsChanged(game.now, ()))
    assert game.shows("gamepad has been pulled out")


def test_the_game_shows_whose_turn_it_is_to_send_and_the_shared_mouse_sends(game):
    deal = Deal(((1, 2), (3, 4)), (1, 2, 3, 4))
    player = Player.start(game, Setup(seats=(ANN, BEN), seed=1, format="one-on-one", deal=deal))
    player.until_open()
    game.key(pygame.K_p)
    game.click(player.where(1))
    game.wait(600, 50)
    assert game.shows("Ben sends a card.")
    game.click(player.where(4))
    assert player.view.arrivals == (4,)


def test_everyone_who_must_sit_out_is_named(game):
    player = seated(game)
    for key in (pygame.K_p, pygame.K_q):
        game.key(key)
        game.click(player.where(player.wrong_card()))
        game.click(player.where(player.wrong_card()))
    player.until_judged()
    assert game.shows("Ann touched a wrong card, and must sit out the next poem. So must Ben.")


def test_the_seating_screen_can_make_the_choosing_count_among_people(game):
    destinations.custom(game.app, together=True)
    game.click("custom.way.counts")
    game.click("common.start")
    player = Player(game)
    player.until_open()
    player.until_ms(600)
    game.give(inputs.KeyDown(game.now, pygame.K_q))
    game.wait(900, 50)
    game.click(player.where(player.poem))
    player.until_judged()
    assert player.view.verdict.take.ms == 1500


def test_a_handicap_holds_back_the_buzz_so_that_a_later_one_can_still_come_first(game):
    player = seated(game, Seat("Dad", delay_ms=1000), BEN)
    game.key(pygame.K_q)
    game.wait(150, 50)
    assert game.shows("Buzzed: delayed") and not covered(game, player)
    game.key(pygame.K_p)
    game.give(inputs.PointerMove(game.now, (40, 40)))
    game.click(player.where(player.poem))
    assert player.view.verdict.taker == 1


def test_a_held_back_buzz_is_heard_when_its_handicap_is_over_and_the_delay_counts_once(game):
    player = seated(game, Seat("Dad", delay_ms=1000), BEN)
    game.key(pygame.K_q)
    game.until(lambda: player.scene.players.covered)
    game.give(inputs.PointerMove(game.now, (40, 40)))
    game.click(player.where(player.poem))
    player.until_judged()
    assert (player.view.verdict.taker, player.view.verdict.take.ms) == (0, 1600)


def test_a_player_whose_hints_show_only_after_the_buzz_has_twice_as_long_to_choose(game):
    player = seated(game, Seat("Mio", hints="kimariji"), BEN)
    game.key(pygame.K_q)
    game.give(inputs.PointerMove(game.now, (40, 40)))
    game.wait(3800, 50)
    game.click(player.where(player.poem))
    assert player.view.verdict.taker == 0


def test_a_held_back_press_does_not_show_the_others_its_card(game):
    player = seated(game, Seat("Dad", delay_ms=1000), BEN, way="own")
    game.click(player.where(player.poem))
    game.texts()
    assert not player.scene.table.look.rings
