"""The menu, the settings, the welcome and the lesson."""

from game.ui.scenes import destinations
from game.ui.scenes.menu.scene import open_menu
from game.ui.shell import inputs
from tools.gallery import Pose
from tools.player import Player
from tools.puppet import Puppet


def first(game: Puppet) -> None:
    open_menu(game.app, welcome=False)


def resumable(game: Puppet) -> None:
    game.app.change_settings(format="one-on-one", side_cards=25, range="short", voice=True)
    first(game)
    game.click("menu.easy")
    Player(game).take_next()
    game.app.pop()


def options(game: Puppet) -> None:
    first(game)
    game.click("menu.more_options")
    game.give(inputs.PointerMove(game.now, game.control("menu.setting.format").box.centre))


def settings(game: Puppet) -> None:
    first(game)
    game.click("menu.settings")


def welcome(game: Puppet) -> None:
    open_menu(game.app)


def offer(game: Puppet) -> None:
    welcome(game)
    game.click("common.no")


def competition(game: Puppet) -> None:
    destinations.competition(game.app)


def lesson(game: Puppet) -> None:
    offer(game)
    game.click("menu.welcome.take")


def lesson_table(game: Puppet) -> None:
    lesson(game)
    game.click("lesson.try")
    player = Player(game)
    player.until_open()
    player.until_ms(7500)


def lesson_sending(game: Puppet) -> None:
    lesson(game)
    for _ in range(2):
        game.click("lesson.skip")


def lesson_failed(game: Puppet) -> None:
    lesson_sending(game)
    game.click("lesson.try")
    player = Player(game)
    player.pass_to_the_end()


def lesson_done(game: Puppet) -> None:
    lesson_sending(game)
    game.click("lesson.skip")


SCENES: dict[str, Pose] = {
    pose.__name__: pose
    for pose in (
        first, resumable, options, settings, welcome, offer, competition, lesson, lesson_table,
        lesson_sending, lesson_failed, lesson_done,
    )
}  # fmt: skip
