"""One seed's run: from the menu or one of the gallery's poses, and back to the menu."""

import importlib
import pkgutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from random import Random

import pygame

from game.ui import scenes
from game.ui.app import Scene
from game.ui.scenes.play.pause import PauseScene
from game.words import LANGUAGES
from tools.gallery import Pose, poses, topics
from tools.monkey.antics import SMALL_SIZES, Antics
from tools.monkey.enclosure import enclosure
from tools.monkey.props import lay_out_files
from tools.monkey.sitting import Sitting
from tools.monkey.way_out import hear_the_poem_out, return_to_the_menu

USUAL_LENGTH = 1000
_NEEDS_A_SOCKET = "friend-busy-port"
_WAITS_MS = {0: 75, 17: 17, 150: 4, 700: 3, 3000: 1}
_IMPATIENCE = 0.15  # with a pause, which would otherwise take half of a match's actions
_DRAWS, _SEEN_DRAWS = 0.02, 0.002


@dataclass
class Tally:
    antics: int = 0
    inputs: Counter[type[Scene]] = field(default_factory=Counter)  # by the scene that was on top


@cache
def starts() -> dict[str, Pose]:
    found = {name: pose for topic in topics() for name, pose in poses(topic).items()}
    del found[_NEEDS_A_SOCKET]
    return {"menu": lambda game: None} | found


def start_of(seed: int) -> str:
    return list(starts())[seed % len(starts())]


def every_scene() -> set[type[Scene]]:
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    return {kind for kind in _kinds_of(Scene) if kind.__module__.startswith("game.")}


def outing(seed: int, start: str, length: int, tally: Tally) -> None:
    """Raises whatever went wrong. The same arguments always give the same run."""
    chance = Random(seed)
    sitting = Sitting(seed, chance.choice(SMALL_SIZES), chance.choice(LANGUAGES))
    with enclosure(sitting.rooms):
        sitting.launch()
        try:
            starts()[start](sitting.game)
            _romp(sitting, chance, length, tally)
            hear_the_poem_out(sitting)
            return_to_the_menu(sitting, chance)
        finally:
            tally.inputs += sitting.inputs
            sitting.close()


def _romp(sitting: Sitting, chance: Random, length: int, tally: Tally) -> None:
    usual = Antics(sitting, chance, lay_out_files(sitting.game.app.store)).usual_weights
    # Each run has its own habits, since one that never presses Escape gets further into a scene.
    weights = list(accumulate(w * chance.choice((0.02, 1, 1, 3)) for w in usual.values()))
    waits = chance.choices(list(_WAITS_MS), list(_WAITS_MS.values()), k=length)
    drawn: set[type[Scene]] = set()
    for antic, wait_ms in zip(
        chance.choices(list(usual), cum_weights=weights, k=length), waits, strict=True
    ):
        antic()
        if isinstance(sitting.scene, PauseScene) and chance.random() < _IMPATIENCE:
            sitting.key(pygame.K_ESCAPE)
        tally.antics += 1
        sitting.wait(wait_ms)
        luck = chance.random()
        if luck < _SEEN_DRAWS:
            sitting.game.app.draw()
        elif luck < _DRAWS or type(sitting.scene) not in drawn:
            drawn.add(type(sitting.scene))
            sitting.game.texts()


def _kinds_of(kind: type[Scene]) -> Iterator[type[Scene]]:
    for each in kind.__subclasses__():
        yield each
        yield from _kinds_of(each)
