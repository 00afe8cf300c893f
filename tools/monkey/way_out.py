"""Dead ends: a poem that never closes, and a scene from which the menu cannot be reached."""

from random import Random

import pygame

from game.ui.app.dialog import Dialog
from game.ui.scenes.menu.scene import MenuScene
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.play.scene import PlayScene
from tools.monkey.sitting import Sitting

_LONGER_THAN_A_POEM_S = 120
_MOST_TRIES = 300


class DeadEnd(Exception):
    pass


def hear_the_poem_out(sitting: Sitting) -> None:
    """A poem that is left alone closes, at most after a pause has been lifted."""
    play = next((s for s in sitting.game.app.scenes if isinstance(s, PlayScene)), None)
    if play is None or play.bout.link.networked:
        return
    step = play.bout.view.step
    for _ in range(_LONGER_THAN_A_POEM_S):
        if play not in sitting.game.app.scenes or not play.bout.reading:
            return
        if play.bout.view.step != step:
            return
        if sitting.scene is not play:
            sitting.key(pygame.K_ESCAPE)
        elif play.occasion.patient_from_ms(play.bout.reading) is not None:
            sitting.key(pygame.K_SPACE)  # a lesson's poem waits for a press or a pass
        sitting.wait(1000)
    raise DeadEnd("the poem never closes")


def return_to_the_menu(sitting: Sitting, chance: Random) -> None:
    """By Escape, the pause's Leave and a dialog's answers alone. Quitting does not count."""
    game = sitting.game
    if isinstance(sitting.scene, Dialog):
        sitting.key(pygame.K_ESCAPE)
    for _ in range(_MOST_TRIES):
        scene = sitting.scene
        if isinstance(scene, MenuScene) and sitting.game is game:
            return
        if isinstance(scene, Dialog):
            sitting.click(chance.choice(scene.form.controls).box.centre)
        elif isinstance(scene, PauseScene):
            sitting.click(game.control("play.leave").box.centre)
        else:
            sitting.key(pygame.K_ESCAPE)
        sitting.wait()
    raise DeadEnd(f"no way back to the menu from {type(sitting.scene).__name__}")
