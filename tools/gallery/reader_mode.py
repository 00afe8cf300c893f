"""Reader mode: its options, a reading, and the list of what has been read."""

from functools import partial

import pygame

from game.poems.poem import ALL_POEMS
from game.ui.scenes.reader_mode.memorising import MemorisingScene
from game.ui.scenes.reader_mode.options import Options
from game.ui.scenes.reader_mode.reading import ReadingScene
from game.ui.scenes.reader_mode.scene import ReaderModeScene
from tools.puppet import Puppet

_STRIDE_MS = 500


def options(game: Puppet) -> None:
    game.open(ReaderModeScene(game.app))


def typed(game: Puppet) -> None:
    chosen = Options("typed", "1-20, 57, ちは", "club", interval_s=10)
    game.app.store.shelf("reader mode", Options).put("options", chosen)
    options(game)


def read(game: Puppet, ms: int, chosen: Options, poems: tuple[int, ...] = ALL_POEMS) -> None:
    game.open(ReadingScene(game.app, poems, chosen))
    game.wait(ms, _STRIDE_MS)


def finished(game: Puppet) -> None:
    read(game, 13_000, Options(), (76,))
    game.key(pygame.K_SPACE)


def read_list(game: Puppet) -> None:
    scene = ReadingScene(game.app, ALL_POEMS, Options())
    scene.pile.reached = len(ALL_POEMS)
    game.open(scene)
    game.key(pygame.K_l)


def leaving(game: Puppet) -> None:
    read(game, 3000, Options())
    game.key(pygame.K_ESCAPE)


def memorising(game: Puppet) -> None:
    reading = partial(ReadingScene, game.app, (1, 2, 3), Options())
    game.open(MemorisingScene(game.app, 100, reading))


SCENES = {
    "options": options,
    "typed": typed,
    "memorising": memorising,
    "opening": lambda game: read(game, 4000, Options(style="club")),
    "first-half": lambda game: read(game, 4000, Options()),
    "shown": lambda game: read(game, 14_000, Options()),
    "counting-down": lambda game: read(game, 14_000, Options(interval_s=10)),
    "finished": finished,
    "list": read_list,
    "leaving": leaving,
}
