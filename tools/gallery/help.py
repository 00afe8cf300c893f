"""Each of the help pages."""

from functools import partial

from game.ui.scenes.help.scene import TOPICS, HelpScene
from tools.puppet import Puppet


def page(topic: str, game: Puppet) -> None:
    game.open(HelpScene(game.app))
    game.click(f"help.{topic}.title")


SCENES = {topic: partial(page, topic) for topic in TOPICS}
