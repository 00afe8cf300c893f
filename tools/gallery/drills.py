"""The drills, at each kind of moment."""

from functools import partial
from random import Random

from game.coach.drills import quizzes
from game.coach.drills.lessons import lesson, lessons
from game.coach.drills.question import Meet, Name, Take
from game.coach.drills.run import Drill
from game.coach.learner import Learner
from game.ui.scenes.drills.choosing import LessonList, QuizOptions
from game.ui.scenes.drills.results import DrillResults
from game.ui.scenes.drills.scene import DrillScene
from tools.gallery import Pose
from tools.puppet import Puppet

_LONG_FRIENDS = Take(31, (64, 31, 11, 76), "あさぼらけあ")
_DEAD = Take(31, (64, 11, 76), "あさぼらけあ")
_LONG_CHOICES = ("わたのはらこ", "あさぼらけあ", "きみがためお", "あさぼらけう")
_SHORTENED = Name(31, tuple("あさぼらけあ"[:n] for n in range(1, 7)), (64, 3, 1, 79, 30, 58))


def begin(game: Puppet, drill: Drill) -> DrillScene:
    """English is shown with romaji, and Japanese without."""
    game.app.change_settings(romaji=game.app.words.language == "en")
    scene = DrillScene(game.app, lambda learner, chance: drill)
    game.open(scene)
    return scene


def hear(game: Puppet, scene: DrillScene, ms: int) -> None:
    game.until(lambda: scene.narrator.started, step_ms=400)
    game.wait(ms - scene.narrator.ms_at(game.now), step_ms=400)


def _meet(game: Puppet) -> None:
    begin(game, lesson(len(lessons()) - 2, Learner(), Random(1)))
    game.click("drills.meet.got_it")
    game.wait(700, step_ms=700)
    game.texts()
    game.wait(2500, step_ms=500)


def _taking(question: Take, card: int | None, game: Puppet) -> None:
    drill = Drill("friends" if question.dead else "today", None, (question, Meet(1)))
    hear(game, begin(game, drill), 1700)
    if card:
        game.click(f"card {card}")
        game.wait(120 if card == question.poem else 400, step_ms=60)


def _naming(question: Name, answer: str | None, game: Puppet) -> None:
    begin(game, Drill("changing" if question.gone else "flipping", "x", (question, question)))
    game.wait(1200, step_ms=600)
    if answer:
        game.click(answer)
        game.wait(400, step_ms=80)
    elif not question.choices:
        game.type("chih")


def _positions(size: int, face_down: bool, game: Puppet) -> None:
    scene = begin(game, quizzes.positions(Learner(), "all", size, Random(1)))
    if face_down:
        game.click("drills.memorise.ready")
        hear(game, scene, 900)


def _results(game: Puppet) -> None:
    run = begin(game, quizzes.friend_cards(Learner(), "all", Random(1))).run
    while isinstance(question := run.question, Take):
        run.take(question.poem if run.done % 2 and not question.dead else None, 800)
    game.app.replace(DrillResults(game.app, run, None, game.app.pop))
    game.wait(700, step_ms=80)


def _paused(game: Puppet) -> None:
    begin(game, Drill("today", None, (_LONG_FRIENDS,)))
    game.click("drills.pause")


def _lessons(game: Puppet) -> None:
    game.app.change_settings(romaji=game.app.words.language == "en")
    game.open(LessonList(game.app))


SCENES: dict[str, Pose] = {
    "lessons": _lessons,
    "flipping-options": lambda game: game.open(QuizOptions(game.app, "flipping")),
    "friends-options": lambda game: game.open(QuizOptions(game.app, "friends")),
    "changing-options": lambda game: game.open(QuizOptions(game.app, "changing")),
    "positions-options": lambda game: game.open(QuizOptions(game.app, "positions")),
    "meet": _meet,
    "listening": partial(_taking, _LONG_FRIENDS, None),
    "taken": partial(_taking, _LONG_FRIENDS, 31),
    "wrong": partial(_taking, _LONG_FRIENDS, 64),
    "fault": partial(_taking, _DEAD, 64),
    "flipping": partial(_naming, Name(31, _LONG_CHOICES, upside_down=True), None),
    "flipping-wrong": partial(_naming, Name(31, _LONG_CHOICES), "あさぼらけう"),
    "typing": partial(_naming, Name(17, ()), None),
    "changing": partial(_naming, _SHORTENED, None),
    "changing-wrong": partial(_naming, _SHORTENED, "あ"),
    "memorising": partial(_positions, 18, False),
    "face-down": partial(_positions, 6, True),
    "paused": _paused,
    "results": _results,
}
