"""The same match is first played with no window, to learn what each screen looks like."""

from dataclasses import dataclass
from itertools import product
from math import hypot
from pathlib import Path

import pygame

from game.match.match import Match
from game.match.replay import replay
from game.match.setup import MAX_DELAY_MS, Seat, Setup
from game.table.spot import Spot
from game.ui.app.stage import FADE_MS
from game.ui.board.camera import Camera
from game.ui.scenes.friend.memory import Memory, Terms
from game.ui.scenes.menu.scene import open_menu
from game.ui.shell.box import Box
from game.words import Language
from tools.player import YOU, Player
from tools.puppet import Puppet
from tools.xvfb import Pixel

CARDS = 8
SETUP = Setup(
    seats=(YOU, Seat("", "easy", delay_ms=MAX_DELAY_MS)),
    seed=7,
    cards=(CARDS,),
    speed="slow",
    voice=True,
)
_LANGUAGE: Language = "ja"  # it needs the line breaker's model, so more of the bundle is tried
_SHADE_ALLOWED = (24, 24, 24, 255)  # another system's text is smoothed a little differently
_SHARE_ALIKE = 0.995
_FROM_CENTRE = 40  # pixels, well within a card when there are so few


@dataclass(frozen=True)
class Landmark:
    """A button, by which its screen is known."""

    rect: pygame.Rect
    picture: pygame.Surface

    def is_on(self, screen: pygame.Surface) -> bool:
        seen = pygame.Surface(self.rect.size, 0, self.picture)
        seen.blit(screen, (0, 0), self.rect)
        alike = pygame.mask.from_threshold(seen, 0, _SHADE_ALLOWED, self.picture).count()
        return alike >= _SHARE_ALIKE * self.rect.w * self.rect.h


@dataclass(frozen=True)
class Rehearsal:
    landmarks: dict[str, Landmark]  # by the catalogue key of the label
    camera: Camera
    live_spots: list[Spot]  # by reading
    hazards: list[Box]  # the controls of the pause and the results

    def pixel_of(self, spot: Spot) -> Pixel:
        """On the card, yet on no control of a screen that may come up just before the click."""
        x, y = map(round, self.camera.to_screen(spot.centre))
        steps = product(range(-_FROM_CENTRE, _FROM_CENTRE + 1), repeat=2)
        for across, down in sorted(steps, key=lambda step: hypot(*step)):
            if not any(box.inset(-1).holds((x + across, y + down)) for box in self.hazards):
                return x + across, y + down
        raise LookupError(f"no safe place to click card {spot.card}")


def prepare(folder: Path) -> None:
    """A new player's data, with a match dealt but not begun: the menu's own deals are random."""
    game = Puppet(folder)
    # With the effects off, any sound is the voice.
    game.app.change_settings(language=_LANGUAGE, effects_volume=0)
    game.app.store.matches.save(replay(Match(SETUP, lambda: 0).record()), resumable=True)
    Memory(game.app).keep(terms=Terms(seats=2, cards=CARDS, speed="slow", voice=True))
    game.close()


def rehearse(folder: Path) -> Rehearsal:
    prepare(folder)
    game = Puppet(folder, language=_LANGUAGE)
    landmarks: dict[str, Landmark] = {}

    def note(name: str) -> list[Box]:
        game.drag((1, 1))  # off every button, as the real pointer will be
        game.wait(2 * FADE_MS)
        game.app.draw()
        rect = game.app.canvas.rect(game.control(name).box.inset(8))
        landmarks[name] = Landmark(rect, game.screen.surface.subsurface(rect).copy())
        return [control.box for control in game.scene.form.controls]

    open_menu(game.app)
    for name in ("common.no", "menu.welcome.skip", "menu.resume"):
        note(name)
        game.click(name)
    player = Player(game)
    camera = player.scene.table.camera
    spots = {spot.card: spot for spot in player.view.spots}
    game.key(pygame.K_ESCAPE)
    hazards = note("play.resume")
    game.key(pygame.K_ESCAPE)
    player.play_out()
    note("results.review")  # a room's results have this too
    hazards += note("results.done")
    game.click("results.done")
    note("menu.quit")
    note("menu.friend")
    game.click("menu.friend")
    note("friend.open")
    order = [reading.poem for reading in game.app.store.matches.load(1).readings]
    game.close()
    return Rehearsal(landmarks, camera, [spots[card] for card in order], hazards)
