import pygame

from game.ui.scenes.challenge.climb import Climbs
from game.ui.scenes.challenge.ladder import ChallengeScene
from tools.gallery.challenge import climbed
from tools.player import Player


def saved(game, rules="classic"):
    return Climbs(game.app.store).get(1, rules)


def opponent(game):
    return Player(game).view.setup.seats[1].computer


def test_enter_starts_the_first_match_and_a_win_leads_on_to_the_next_rank(game):
    climbed(game, 0)
    game.key(pygame.K_RETURN)
    assert opponent(game) == "rank1"
    Player(game).play_out(900)
    assert game.shows(f"Rank 1 beaten, for {saved(game).total:,} points.")
    game.key(pygame.K_RETURN)
    assert opponent(game) == "rank2"


def test_a_loss_keeps_the_climb_and_offers_the_same_opponent(game):
    climbed(game, 9)
    before = saved(game)
    game.click("challenge.play")
    Player(game).play_out(2500)
    assert saved(game) == before
    assert game.shows("Only an outright win")
    game.key(pygame.K_RETURN)
    assert opponent(game) == "rank10"


def test_back_at_the_ladder_the_next_opponent_is_waiting(game):
    climbed(game, 1)
    game.click("opponents.name.rank2")
    game.click("challenge.play")
    Player(game).play_out(600)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, ChallengeScene)
    assert game.shows("Computer · rank 3 · same as Medium")


def test_a_rank_further_up_can_be_looked_at_but_not_played(game):
    climbed(game, 1)
    game.click("opponents.name.rank5")
    assert game.shows("Beat rank 4 first")
    assert "Play" not in game.texts()


def test_competition_is_a_climb_of_its_own_in_short_matches(game):
    climbed(game, 4)
    game.click("challenge.rules.competition")
    game.click("challenge.play")
    setup = Player(game).view.setup
    assert (setup.rules, setup.cards, setup.memorising_s) == ("competition", (8, 8), 30)
    assert opponent(game) == "rank1"
    Player(game).play_out(1200)
    assert (len(saved(game, "competition").bests), len(saved(game).bests)) == (1, 4)
