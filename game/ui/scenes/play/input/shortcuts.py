"""The keys, and the gamepad's buttons, that stand for the buttons beside the board."""

from collections.abc import Callable

import pygame

from game.ui.app import App
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.input.arranging import Arranging
from game.ui.scenes.play.input.viewing import Viewing
from game.ui.scenes.play.picture import Picture
from game.ui.shell.inputs import KeyDown, PadButton
from game.ui.widgets.form import ENTER_KEYS

# Start has one of three numbers, by make.
_PAD_KEYS = {0: pygame.K_RETURN, 1: pygame.K_SPACE} | dict.fromkeys((6, 7, 9), pygame.K_ESCAPE)


class Shortcuts:
    def __init__(
        self,
        app: App,
        bout: Bout,
        arranging: Arranging,
        viewing: Viewing,
        picture: Picture,
        pause: Callable[[], None],
    ) -> None:
        self._app, self._bout, self._arranging = app, bout, arranging
        self._viewing, self._picture, self._pause = viewing, picture, pause

    def handle(self, event: KeyDown | PadButton) -> None:
        if isinstance(event, KeyDown) and event.repeat:
            return
        key = event.key if isinstance(event, KeyDown) else _PAD_KEYS.get(event.button)
        if key == pygame.K_ESCAPE:
            self._pause()
        elif key == pygame.K_F2:
            self._app.change_settings(panel=not self._app.settings.panel)
        elif key == pygame.K_F3:
            self._app.change_settings(angled=not self._app.settings.angled)
        elif key == pygame.K_F4:
            self._arranging.by_home_layout()
        elif key == pygame.K_HOME:
            self._viewing.reset()
        elif key in (pygame.K_SPACE, *ENTER_KEYS):
            self._go_on("space" if key == pygame.K_SPACE else "enter", event.stamp)

    def _go_on(self, key: str, stamp: float) -> None:
        action = self._picture.sidelines.main_action()
        meant_for_the_poem = self._bout.reading is None and self._bout.takes_presses(stamp)
        if self._bout.view.phase == "finished":
            self._picture.bows.cut_short()
        elif action and action.keys in ("either", key) and not meant_for_the_poem:
            action.act()
