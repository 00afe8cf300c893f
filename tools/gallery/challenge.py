"""The Challenge ladder, from the foot to the top."""

from game.rules import Rules
from game.ui.scenes.challenge.climb import Climb, Climbs
from game.ui.scenes.challenge.ladder import ChallengeScene
from tools.gallery import Pose
from tools.player import Player
from tools.puppet import Puppet


def climbed(game: Puppet, ranks: int, rules: Rules = "classic") -> None:
    bests = tuple(1940 * rank for rank in range(1, ranks + 1))
    Climbs(game.app.store).put(game.app.settings.profile, rules, Climb(bests))
    game.app.change_settings(challenge_rules=rules)
    game.open(ChallengeScene(game.app))


def locked(game: Puppet) -> None:
    game.app.change_settings(hints="kimariji")
    climbed(game, 2)
    game.click("opponents.name.rank10")


def cleared(game: Puppet) -> None:
    climbed(game, 3)
    game.click("challenge.play")
    Player(game).play_out(600)


SCENES: dict[str, Pose] = {
    "foot": lambda game: climbed(game, 0),
    "halfway": lambda game: climbed(game, 5, "competition"),
    "locked": locked,
    "cleared": cleared,
    "top": lambda game: climbed(game, 10),
}
