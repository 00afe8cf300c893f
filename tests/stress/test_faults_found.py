"""Each of these once broke the game under the monkey."""

import pygame
import pytest

from game.match.setup import Seat, Setup
from game.ui.scenes.poems.browser import PoemsScene
from game.ui.shell import inputs
from game.ui.shell.inputs import KeyDown
from tools.player import YOU, Player


def in_one_frame(game, *keys):
    for key in keys:
        game.give(KeyDown(game.now, key))


@pytest.mark.parametrize("poems_before", [0, 1])
def test_a_pause_in_the_frame_that_calls_a_poem_leaves_it_unread(game, poems_before):
    player = Player.start(game, Setup(seats=(YOU,), seed=1, cards=(3,)))
    for _ in range(poems_before):
        player.take_next()
        game.wait(600)
    in_one_frame(game, pygame.K_RETURN, pygame.K_ESCAPE)
    game.wait(5000, 500)
    assert player.scene.bout.reading and not player.scene.bout.open
    game.click("play.resume")
    player.take_next(400)
    assert player.view.game.taken == (poems_before + 1,)


def test_a_buzzer_during_the_deal_does_nothing(game):
    player = Player.start(game, Setup(seats=(YOU, Seat("Ben")), seed=1, cards=(3,)))
    game.key(pygame.K_q)
    player.until_open()
    assert player.view.faults == (0, 0) and player.scene.players.chooser is None


@pytest.mark.parametrize("format", ["scattered", "one-on-one"])
def test_no_function_key_upsets_a_match_that_has_no_use_for_it(game, format):
    player = Player.start(game, Setup(seats=(Seat("Ann"), Seat("Ben")), seed=1, format=format))
    dealt = player.view.spots
    game.key(*range(pygame.K_F1, pygame.K_F12 + 1))
    assert player.view.spots == dealt


def test_escape_gets_out_of_a_field_whose_input_method_never_finished(game):
    game.open(PoemsScene(game.app))
    game.give(inputs.Typed(game.now, "ちは", composing=True))
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, PoemsScene) and not game.scene.form.focus.entry.composing
    game.key(pygame.K_ESCAPE)
    assert not isinstance(game.scene, PoemsScene)
