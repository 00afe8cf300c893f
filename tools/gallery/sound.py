"""The sound settings, the tap-along, the folder browser and the mapping of recordings."""

from pathlib import Path

import pygame

from game.assets import asset
from game.audio.calibration import PERIOD_MS, TICKS
from game.ui.scenes.sound.browser import BrowserScene
from game.ui.scenes.sound.mapping import MappingScene
from game.ui.scenes.sound.settings import SoundScene
from game.ui.shell.inputs import KeyDown
from tools.puppet import Puppet


def settings(game: Puppet) -> None:
    game.open(SoundScene(game.app))


def recordings_gone(game: Puppet) -> None:
    game.app.change_settings(recordings="E:/Music/Karuta reader", sound_delay_ms=1000)
    settings(game)


def tap_intro(game: Puppet) -> None:
    settings(game)
    game.click("sound.measure")


def tap_along(game: Puppet, taps: int, late_ms: int = 240) -> None:
    tap_intro(game)
    game.click("common.start")
    for _ in range(taps):
        game.wait(PERIOD_MS, PERIOD_MS / 4)
        game.give(KeyDown(game.now + late_ms, pygame.K_SPACE))


def tap_result(game: Puppet, taps: int = TICKS) -> None:
    tap_along(game, taps)
    game.until(lambda: not game.app.timing, step_ms=PERIOD_MS / 4)


def _collection(game: Puppet, names: dict[str, str]) -> Path:
    folder = game.app.store.folder / "Music" / "My reader"
    folder.mkdir(parents=True)
    for name, clip in names.items():
        content = asset("sounds", "voice", "fast", f"{clip}.ogg").read_bytes() if clip else b"?"
        (folder / name).write_bytes(content)
    return folder


def browser(game: Puppet) -> None:
    music = _collection(game, {}).parent
    for name in ("百人一首 読み上げ", *(f"Album {number}" for number in range(1, 36))):
        (music / name).mkdir()
    (music / "A reader.zip").touch()
    game.open(BrowserScene(game.app, music))


def listening(game: Puppet) -> None:
    scene = MappingScene(game.app, _collection(game, {}))
    scene.job.wait()
    scene.job.done, scene.job.total, scene.job.outcome = 74, 202, None
    game.open(scene)


def take_in(game: Puppet, names: dict[str, str]) -> None:
    scene = MappingScene(game.app, _collection(game, names))
    scene.job.wait()
    game.open(scene)


def mapping(game: Puppet) -> None:
    names = {"あきの 上.ogg": "001-1", "あきの 下.ogg": "001-2", "I-002A.ogg": "002-1"}
    take_in(game, names | {"I-002B.ogg": "", "序歌 上.ogg": "000-1", "jingle.ogg": ""})


def problems(game: Puppet) -> None:
    mapping(game)
    game.click(game.app.words("recordings.problems", count=5))


SCENES = {
    "settings": settings,
    "recordings-gone": recordings_gone,
    "tap-intro": tap_intro,
    "tapping": lambda game: tap_along(game, 5),
    "tap-result": tap_result,
    "tap-unsure": lambda game: tap_result(game, 2),
    "browser": browser,
    "listening": listening,
    "mapping": mapping,
    "problems": problems,
    "cd-rip": lambda game: take_in(game, {f"{n:02} Track {n}.mp3": "" for n in range(1, 100)}),
    "refused": lambda game: take_in(game, {}),
}
