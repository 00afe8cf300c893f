import pygame

from game.match.setup import Deal, Seat, Setup
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.results.petals import FALLS_MS
from game.ui.scenes.play.results.standings import places
from tools.player import YOU, Player


def won(game, level="easy", **choices):
    setup = Setup(seats=(YOU, Seat("", level)), seed=1, cards=(2,), **choices)
    Player.start(game, setup).play_out(50)


def test_a_win_offers_the_next_opponent_on_the_same_terms(game):
    won(game, speed="slow")
    assert game.shows("Medium will give you more of a fight")
    game.click("Medium")
    view = Player(game).view
    assert (view.controllers, view.setup.speed) == ((None, "medium"), "slow")


def test_nobody_is_offered_after_the_champion(game):
    won(game, "rank10")
    assert game.shows("You win!") and not game.shows("The next opponent")


def test_rematches_keep_count_and_leave_the_letters_off_a_mouse_players_cards(game):
    won(game)
    assert not game.shows("Wins:")
    game.key(pygame.K_r)
    assert Player(game).scene.players.keys() == {}
    Player(game).play_out(50)
    assert game.shows("Wins: You 2 · Easy 0")


def test_space_never_starts_a_rematch(game):
    won(game)
    game.wait(3000, 100)
    game.key(pygame.K_SPACE)
    assert isinstance(game.scene, ResultsScene)


def test_one_on_one_is_won_by_the_cards_that_the_loser_has_left(game):
    won(game, format="one-on-one", deal=Deal(((1,), (2, 3, 4)), (1, 2, 3, 4)))
    assert game.shows("By 3 cards")
    assert places(game.scene.match) == [1, 2]


def test_the_petals_end_and_the_screen_then_rests(game):
    won(game)
    game.app.draw()
    game.wait(300, 50)
    assert game.app.frame()
    game.wait(FALLS_MS, 50)
    game.app.draw()
    game.wait(300, 50)
    assert not game.app.frame()


def test_with_kimariji_hints_the_opening_stays_large_through_the_second_half(game):
    game.app.change_settings(romaji=True)
    setup = Setup(seats=(Seat("", hints="kimariji"),), seed=1, deal=Deal(((17, 9),), (17, 9)))
    player = Player.start(game, setup)
    player.until_open()
    player.until_ms(8000)
    assert {"chi", "ha", "ya", "karakurenaini mizukukurutowa"} <= set(game.texts())


def test_a_match_left_in_its_first_poem_can_be_resumed_as_the_question_says(game):
    Player.start(game, Setup(seats=(YOU,), seed=1)).until_open()
    game.wait(100)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    assert game.shows("You can resume it")
    game.click("play.leave")
    assert game.app.store.match_to_resume() == 1


def test_a_heavy_loss_to_easy_suggests_a_gentler_match(game):
    Player.start(game, Setup(seats=(YOU, Seat("", "easy")), seed=1, cards=(4,))).pass_to_the_end()
    assert game.shows("For a gentler start")
