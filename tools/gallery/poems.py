"""The poem browser."""

from functools import partial

from game.ui.scenes.poems.browser import PoemsScene
from tools.puppet import Puppet


def searched(query: str, game: Puppet) -> None:
    game.open(PoemsScene(game.app))
    game.type(query)


def listening(game: Puppet) -> None:
    searched("chiha", game)
    game.click("browser.listen")
    game.wait(2500)


def in_romaji(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    searched("ai", game)


SCENES = {
    "first": partial(searched, ""),
    "listening": listening,
    "longest-name": partial(searched, "76"),
    "most-friends": in_romaji,
    "one-kana": partial(searched, "murasaki"),
    "nothing": partial(searched, "xyz"),
}
