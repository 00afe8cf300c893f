import pygame
from msgspec.structs import replace

from game.match.setup import Deal, Seat, Setup
from game.table.home_layout import HomeLayout
from game.table.territory import Place, Territory
from game.ui.scenes.menu.scene import open_menu
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.start import resume_match
from game.ui.shell import inputs
from tools.player import YOU, Player

SIDES = (1, 2, 3), (4, 5, 6)
ALL_BOTTOM_RIGHT = HomeLayout(Territory(((), (), (), (), (), tuple(range(1, 101)))))


def begun(game, order=(1, 4, 50, 2, 3, 5, 6), memorising_s=0, sides=SIDES):
    game.app.store.layouts.put("mine", ALL_BOTTOM_RIGHT)
    game.app.change_settings(home_layout="mine")
    setup = Setup(
        seats=(YOU, Seat("", "empty")), seed=1, rules="competition", format="one-on-one",
        deal=Deal(sides, order), memorising_s=memorising_s,
    )  # fmt: skip
    player = Player.start(game, setup)
    game.click("play.by_layout")
    return player


def on_screen(player, x, y):
    return player.scene.table.camera.to_screen((x, y))


def test_a_deal_is_arranged_by_the_home_layout_by_dragging_and_by_keys(game):
    player = begun(game)
    assert player.view.field[0].clusters[5] == (1, 2, 3)
    game.drag(player.where(2), on_screen(player, -400, 50))
    assert player.view.field[0].place_of(2) == Place(0, 0)
    letter = ord(player.scene.players.letters.keys[3].lower())
    game.key(letter, letter, pygame.K_UP)
    assert player.view.field[0].place_of(3) == Place(3, 0)


def test_the_opponents_cards_cannot_be_moved(game):
    player = begun(game)
    before = player.view.field
    game.drag(player.where(4), on_screen(player, 0, 50))
    assert player.view.field == before


def test_practice_swings_move_the_hand_and_nothing_else(game):
    player = begun(game, memorising_s=60)
    game.key(pygame.K_RETURN)
    before = player.view
    game.drag(player.where(3), on_screen(player, -400, 50))
    assert game.shows("Practice swings")
    assert player.view == before


def test_a_touch_is_timed_when_the_hand_arrives(game):
    player = begun(game)
    player.take_next(500)
    assert 590 < player.view.verdict.take.ms < 620


def test_a_short_sweep_takes_the_edge_card_by_pushing_it_out(game):
    player = begun(game)
    player.until_open()
    inner = player.scene.table.spots[3]
    game.drag(player.where(3), on_screen(player, inner.x + 62, inner.y))
    player.until_judged()
    assert player.view.verdict.taker == 0


def test_a_button_held_down_from_before_the_first_kana_makes_no_stroke(game):
    player = begun(game)
    for _ in range(3):
        game.key(pygame.K_RETURN)
    game.give(inputs.PointerDown(game.now, player.where(3)))
    player.until_open()
    game.give(inputs.PointerMove(game.now, player.where(1)))
    game.wait(500, 50)
    assert player.view.poem.aims[0] == ()


def test_the_right_button_guards_without_a_fault(game):
    player = begun(game, order=(50, 1, 2, 3, 4, 5, 6))
    player.until_open()
    game.click(player.where(4), inputs.RIGHT)
    player.until_judged()
    assert [aim.grip for aim in player.view.poem.aims[0]] == ["guard", "lift"]
    assert player.view.verdict.faults == (0, 0)


def test_a_received_card_goes_to_its_home_and_a_click_places_it_elsewhere(game):
    player = begun(game, order=(50, 1, 2, 3, 4, 5, 6))
    player.until_open()
    player.press(1)
    game.until(lambda: player.view.phase == "placing", step_ms=50)
    game.wait(50)
    (card,) = player.view.arrivals
    assert player.view.field[0].place_of(card).cluster == 5
    game.click(on_screen(player, -300, 130))
    assert player.view.field[0].place_of(card) == Place(2, 0)


def test_one_card_each_is_marked_and_the_match_ends_with_bows(game):
    player = begun(game, order=(1, 4), sides=((1,), (4,)))
    player.until_open()
    assert game.shows("Unmei-sen")
    player.press(1)
    game.until(lambda: player.view.phase == "finished", step_ms=50)
    assert game.shows("Arigatō gozaimashita")
    game.until(lambda: isinstance(game.scene, ResultsScene), step_ms=50)
    assert game.shows("You win!")


def test_a_match_that_was_left_resumes_from_the_menu_and_stays_one_match_in_the_history(game):
    open_menu(game.app, welcome=False)
    player = begun(game)
    player.take_next()
    left = player.view
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    game.click("play.leave")
    game.click("menu.resume")
    player = Player(game)
    assert (player.view.game, player.view.spots) == (left.game, left.spots)
    player.play_out()
    assert [summary.finished for summary in game.app.store.matches.newest()] == [True]
    assert game.app.store.match_to_resume() is None


def test_a_mouse_that_reports_every_tremor_can_still_press_afterwards(game):
    player = begun(game)
    player.until_open()
    game.drag(*[on_screen(player, step % 20, 100) for step in range(4000)])
    game.click(player.where(1))
    player.until_judged()
    assert player.view.verdict.taker == 0


def test_a_fault_is_told_only_once_the_poem_is_over_and_then_by_its_name(game):
    player = begun(game, order=(50, 1, 2, 3, 4, 5, 6))
    player.until_open()
    player.press(1)
    player.press(4, 1200)
    player.until_ms(2000)
    assert not game.shows("ault")
    player.until_judged()
    assert game.shows("Kara-dabu: You touched both sides on a dead poem")


def test_a_deal_comes_arranged_by_the_layout_in_use(game):
    game.app.store.layouts.put("mine", ALL_BOTTOM_RIGHT)
    game.app.change_settings(home_layout="mine")
    setup = Setup(seats=(YOU, Seat("", "empty")), seed=1, rules="competition", format="one-on-one")
    player = Player.start(game, replace(setup, cards=(8,)))
    assert len(player.view.field[0].clusters[5]) == 8


def test_a_reader_who_waits_for_me_waits_through_a_move_too(game):
    game.app.change_settings(waits_for_me=True)
    player = begun(game)
    player.take_next()
    game.wait(1000, 100)
    game.drag(player.where(2), on_screen(player, -400, 50))
    game.wait(120_000, 1000)
    assert player.view.phase == "resting"
    game.key(pygame.K_SPACE)
    assert player.view.phase == "reading"


def at_a_send(game):
    player = begun(game, order=(4, 1, 2, 3, 5, 6))
    player.take_next()
    game.wait(1000, 100)
    return player


def test_a_card_is_sent_by_a_click_or_a_drag_across_but_not_by_a_drag_at_home(game):
    player = at_a_send(game)
    game.drag(player.where(2), on_screen(player, -400, 50))
    assert player.view.phase == "sending"
    game.drag(player.where(2), on_screen(player, -400, -50))
    assert player.view.game.territory_of(2) == 1


def test_a_match_resumed_at_a_send_gives_time_to_look_first(game):
    at_a_send(game)
    game.app.close(game.scene)
    resume_match(game.app, game.app.store.match_to_resume())
    player = Player(game)
    game.wait(1000, 100)
    assert player.view.phase == "memorising"
    game.key(pygame.K_SPACE)
    assert player.view.phase == "sending"


def test_leaving_after_a_wrong_touch_does_not_undo_the_fault(game):
    player = begun(game, order=(50, 1, 2, 3, 4, 5, 6))
    player.until_open()
    player.press(1)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    assert game.shows("played out without you")
    game.app.close(player.scene)
    resume_match(game.app, game.app.store.match_to_resume())
    view = Player(game).view
    assert game.scene.bout.link.record().unsettled.paused
    assert (view.faults, view.game.sends.sender, 50 in view.game.unread) == ((1, 0), 1, False)


def test_the_opening_poems_caption_has_gone_before_the_first_real_poem(game):
    player = begun(game)
    game.key(pygame.K_RETURN)
    game.until(lambda: player.scene.bout.leading_in, step_ms=100)
    assert game.shows("This is the opening poem")
    game.until(lambda: player.scene.bout.open, step_ms=100)
    assert not game.shows("This is the opening poem")


def test_every_card_that_a_sweep_crosses_is_knocked_away_though_none_is_the_live_one(game):
    player = begun(game, order=(4, 1, 2, 3, 5, 6))
    player.until_open()
    table = player.scene.table
    game.drag(player.where(3), on_screen(player, 460, table.spots[3].y))
    game.wait(400)
    for spot in map(table.spots.get, (1, 2, 3)):
        assert table.drawn_at(spot, game.app.animation_ms).x > spot.x + 50
