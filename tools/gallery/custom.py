"""The custom set-up: its three pages, the family's seating, and what it says of mistakes."""

from typing import Any

from game.store.progress import Progress
from game.ui.scenes.custom.draft import CUSTOM, Chair
from game.ui.scenes.custom.scene import CustomScene
from game.ui.scenes.play.controls import Controls
from tools.puppet import Puppet

_FOUR = (
    Chair(name="はなこ", profile=2, hints="kimariji"),
    Chair(name="Grandfather Taro", delay_ms=1500),
    Chair(hints="opening", profile=1),
    Chair(CUSTOM, known_percent=100, fault_percent=100),
)


def page(game: Puppet, tab: str, **choices: Any) -> None:
    Progress(game.app.store).add("はなこ")
    scene = CustomScene(game.app)
    scene.desk.change(**choices)
    game.open(scene)
    game.click(f"custom.tab.{tab}")


def competition(game: Puppet) -> None:
    page(game, "match", seed="2026", last_seed=123456789, range=None, typed_poems="1-20")
    game.click("custom.rules.label")


def own_controls(game: Puppet) -> None:
    controls = Controls("own", devices=("arrows", "pad2", "mouse", "wasd"))
    page(game, "seats", format="one-on-one", sides=(8, 4), chairs=_FOUR, controls=controls)


def saved_set(game: Puppet) -> None:
    page(game, "poems", range=None, typed_poems="1-20、57 ちは むらさめ")
    game.click("custom.poems.name")
    game.type("New Year")
    game.click("common.save")
    game.wait(4000, 100)


SCENES = {
    "rules": lambda game: page(game, "match"),
    "competition": competition,
    "together": lambda game: game.open(CustomScene(game.app, together=True)),
    "four-seats": lambda game: page(game, "seats", chairs=_FOUR),
    "own-controls": own_controls,
    "computers": lambda game: page(game, "seats", chairs=(Chair("rank7"), Chair("empty"))),
    "saved-set": saved_set,
    "bad-list": lambda game: page(game, "poems", range=None, typed_poems="1-20, あさ"),
}
