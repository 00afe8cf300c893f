"""A scripted person for the puppet: plays through the screen, as a mouse would."""

import pygame

from game.match.setup import Seat, Setup
from game.match.view import View
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.play.start import start_match
from game.ui.shell.box import Point
from tools.puppet import Puppet

YOU = Seat("", profile=1)
_STRIDE_MS = 100.0


class Player:
    def __init__(self, game: Puppet) -> None:
        self.game = game
        self.scene = next(s for s in reversed(game.app.scenes) if isinstance(s, PlayScene))

    @classmethod
    def start(cls, game: Puppet, setup: Setup, controls: Controls = Controls()) -> "Player":
        start_match(game.app, setup, controls=controls)
        game.wait(20)
        return cls(game)

    @property
    def view(self) -> View:
        return self.scene.bout.view

    @property
    def playing(self) -> bool:
        return self.scene in self.game.app.scenes

    @property
    def poem(self) -> int:
        assert self.view.poem
        return self.view.poem.timeline.first.poem

    @property
    def live(self) -> bool:
        return self.poem in self.view.game.on_table

    def wrong_card(self, territory: int = 0) -> int:
        return min(self.view.game.territories[territory] - {self.poem})

    def where(self, card: int) -> Point:
        table = self.scene.table
        return table.camera.to_screen(table.spots[card].centre)

    def until_open(self) -> None:
        """Hurries on to the next first kana, or to the end of the match."""
        while self.playing and not self.scene.bout.open:
            if self.view.phase == "reading" and self.view.poem:
                self.game.key(pygame.K_RETURN)
                self.game.wait(max(1, self.view.poem.starts_ms - self.game.now - 150), 500)
                self.game.until(lambda: self.scene.bout.open)
            else:
                self.game.wait(500, 250)
                if self.playing:
                    self.game.key(pygame.K_RETURN)

    def until_ms(self, ms: int) -> None:
        self.game.wait(ms - self.scene.bout.narrator.ms_at(self.game.now), _STRIDE_MS)

    def until_judged(self) -> None:
        self.game.until(lambda: self.view.phase != "reading", step_ms=_STRIDE_MS)

    def until_live(self) -> None:
        self.until_open()
        while not self.live:
            self.game.key(pygame.K_SPACE)
            self.until_judged()
            self.until_open()

    def press(self, card: int, ms: int = 500) -> None:
        self.until_ms(ms)
        if self.view.phase == "reading":
            self.game.click(self.where(card))

    def take_next(self, ms: int = 500) -> None:
        self.until_open()
        if self.playing:
            self.press(self.poem, ms) if self.live else self.game.key(pygame.K_SPACE)
            self.until_judged()

    def play_out(self, ms: int = 500) -> None:
        while self.playing:
            self.take_next(ms)

    def pass_to_the_end(self) -> None:
        self.until_open()
        while self.playing:
            self.game.key(pygame.K_SPACE)
            self.until_judged()
            self.until_open()
