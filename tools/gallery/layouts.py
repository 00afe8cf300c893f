"""The editor of home layouts."""

from functools import partial

import pygame

from game.table.home_layout import beginners_layout
from game.table.layout_text import format_layout
from game.ui.scenes.layouts.editor import LayoutsScene
from tools.puppet import Puppet


def editor(game: Puppet) -> None:
    game.open(LayoutsScene(game.app))


def carrying(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    editor(game)
    game.key(pygame.K_RETURN, pygame.K_DOWN, pygame.K_RIGHT)


def own(game: Puppet) -> None:
    game.app.store.layouts.put("大会用の定位置" * 4, beginners_layout())
    editor(game)
    game.click("layouts.layout")


def menu(name: str, game: Puppet) -> None:
    own(game)
    game.click(f"layouts.{name}.button")


def pasted(text: str, game: Puppet) -> None:
    game.screen.clipboard = text
    menu("import", game)
    game.click("layouts.import.paste")


def refused(game: Puppet) -> None:
    pasted(format_layout(beginners_layout()).replace("ちは", "む"), game)


SCENES = {
    "editor": editor,
    "carrying": carrying,
    "own": own,
    "lopsided": partial(pasted, "top: 1-90 | 91-99\nbottom: | 100"),
    "refused": refused,
} | {name: partial(menu, name) for name in ("new", "rename", "delete", "import", "export")}
