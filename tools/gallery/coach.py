"""The coach's pages, for a new player and for one with some weeks behind them."""

from datetime import timedelta
from functools import partial
from random import Random

from game.coach.attempt import Attempt
from game.coach.learner import Learner
from game.coach.rating import Rating
from game.poems.kimariji import friends, taught_order
from game.store.profile_file import ProfileFile
from game.store.progress import Progress
from game.ui.scenes.coach.home import CoachScene
from game.ui.scenes.coach.importing import ImportScene
from game.ui.scenes.coach.players import PlayersScene
from game.ui.scenes.coach.progress import ProgressScene
from tools.gallery import Pose
from tools.puppet import FIRST_DAY, Puppet

_WEEKS = 8


def _practise(learner: Learner) -> None:
    chance, today = Random(1), FIRST_DAY.date()
    for week in range(_WEEKS):
        day = today - timedelta(7 * (_WEEKS - week) - 6)
        for poem in taught_order()[: 12 + 10 * week]:
            zone = chance.randrange(24)
            ms = round(chance.uniform(0.6, 1.4) * (2300 - 170 * week - 20 * zone))
            if friends(poem) and chance.random() < 0.2:
                learner.note(Attempt(poem, "wrong", mistaken_for=friends(poem)[0]), day)
            else:
                learner.note(Attempt(poem, "right", ms, zone=zone), day)
    learner.rating, learner.practised, learner.streak = Rating(1530, 400), today - timedelta(1), 6


def _seasoned(scene: type[CoachScene | ProgressScene], game: Puppet) -> None:
    game.app.change_settings(romaji=game.app.words.language == "en")
    Progress(game.app.store).update(1, _practise)
    game.open(scene(game.app))
    if scene is ProgressScene:
        game.click("76")


def _players(then: str | None, game: Puppet) -> None:
    for name in ("花子", "Ken", "W" * 16, *(f"Pupil {number}" for number in range(1, 5))):
        Progress(game.app.store).add(name)
    game.open(PlayersScene(game.app))
    if then:
        game.click(then)


def _name_taken(game: Puppet) -> None:
    _players("coach.players.add", game)
    game.type("Ken")
    game.click("common.ok")


SCENES: dict[str, Pose] = {
    "home-first": lambda game: game.open(CoachScene(game.app)),
    "home": partial(_seasoned, CoachScene),
    "progress-empty": lambda game: game.open(ProgressScene(game.app)),
    "progress": partial(_seasoned, ProgressScene),
    "players": partial(_players, None),
    "players-delete": partial(_players, "common.delete"),
    "players-path": partial(_players, "coach.players.import"),
    "players-name-taken": _name_taken,
    "import": lambda game: game.open(ImportScene(game.app, ProfileFile(1, 1, "花子", Learner()))),
}
