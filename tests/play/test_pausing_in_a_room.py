"""A room pauses only between poems, and anyone in it can end the pause."""

import pygame
import pytest

from game.match.commands import Resume
from game.match.setup import Seat, Setup
from game.net.limits import Limits
from game.net.shared_match import SharedMatch
from game.ui.app.dialog import Dialog
from game.ui.scenes.play.occasion import Occasion
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.play.scene import PlayScene
from tools.player import Player


class RoomWithNoSocket:
    networked, seats, dropped = True, (0,), ()

    def __init__(self, clock):
        setup = Setup(seats=(Seat("Ann"), Seat("Ben")), seed=1)
        self.shared, self.now_ms = SharedMatch(setup, clock, Limits(), ""), clock
        self.view, self.record = self.shared.view, self.shared.match.record

    def send(self, command):
        self.shared.obey(command.seat, self.view.step, command)

    def leave(self):
        pass

    def poll(self):
        self.shared.advance({1: 0})
        self.view = self.shared.view
        return self.shared.match.take_events()


@pytest.fixture
def player(game):
    game.open(PlayScene(game.app, RoomWithNoSocket(game.app.now_ms), Occasion(game.app)))
    player = Player(game)
    game.until(lambda: player.scene.bout.open, step_ms=50)
    return player


def test_a_pause_in_mid_poem_leaves_the_poem_to_be_played_and_begins_after_it(game, player):
    game.key(pygame.K_ESCAPE)
    assert game.shows("will pause after this poem")
    player.press(player.poem)
    player.until_judged()
    assert player.view.verdict.taker == 0
    assert game.shows("The match is paused")


def test_a_second_press_offers_to_leave_while_the_poem_goes_on_being_drawn(game, player):
    game.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert isinstance(game.scene, Dialog)
    game.app.draw()
    game.wait(600, 50)
    assert game.app.frame()


def test_the_pause_screen_goes_when_someone_else_resumes(game, player):
    player.press(player.poem)
    player.until_judged()
    game.key(pygame.K_ESCAPE)
    game.wait(10_000, 500)
    assert isinstance(game.scene, PauseScene)
    player.scene.bout.link.send(Resume(1))
    game.wait(50)
    assert game.scene is player.scene


def test_a_question_left_open_goes_when_the_next_poem_is_called(game, player):
    game.key(pygame.K_ESCAPE, pygame.K_ESCAPE)
    player.until_judged()
    assert isinstance(game.scene, Dialog)
    player.scene.bout.link.send(Resume(1))
    game.until(lambda: player.scene.bout.reading, step_ms=100)
    assert game.scene is player.scene


def test_a_card_that_the_stand_in_takes_is_said_to_be_its_own(game, player):
    shared = player.scene.bout.link.shared
    shared.set_present(1, False)
    game.until(lambda: player.view.game.taken[1], step_ms=200)
    assert game.shows("Medium (for Ben) took it")
