import zlib
from itertools import pairwise

import pygame
import pytest
from msgspec.structs import replace

from game.coach.drills.question import Meet, Name, Take
from game.coach.drills.run import Drill
from game.coach.drills.today import plan
from game.coach.learner import Learner
from game.coach.mastery import MASTERIES
from game.match.record import encode_record
from game.poems.romaji import romaji
from game.store.profile_file import ProfileFile
from game.store.progress import Progress
from game.ui.scenes.coach.charts import MASTERY_FILLS
from game.ui.scenes.coach.home import CoachScene
from game.ui.scenes.coach.importing import ImportScene
from game.ui.scenes.coach.players import PlayersScene
from game.ui.scenes.coach.progress import ProgressScene
from game.ui.scenes.drills.results import DrillResults
from game.ui.scenes.drills.scene import DrillScene
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.review.history import HistoryScene
from game.ui.shell import inputs
from tests.coach.played import FU, ME, MU, NOW, SU, UKA, URA, played, reading
from tools.gallery.drills import begin, hear

UKA_LIVE = Take(UKA, (URA, UKA, MU), "うか")
UKA_DEAD = Take(UKA, (URA, SU, MU), "うか")


def learner_of(game):
    return Progress(game.app.store).learner(game.app.settings.profile)


def asking(game, question, kind="friends"):
    return begin(game, Drill(kind, "best", (question,)))


def play_by_keyboard(game):
    """Answers everything rightly, until the results."""
    scene = game.scene
    while game.scene is scene:
        question = scene.run.question
        if isinstance(question, Meet) or game.shows("Turn them over"):
            game.key(pygame.K_RETURN)
            continue
        if isinstance(question, Take):
            hear(game, scene, 1400)
            key = " " if question.dead else game.control(f"card {question.poem}").shortcut
            game.key(ord(key.lower()))
        elif question.choices:
            game.key(ord(game.control(question.kimariji).shortcut))
        else:
            game.type(romaji(question.kimariji))
            game.key(pygame.K_RETURN)
        game.key(pygame.K_RETURN)
    assert isinstance(game.scene, DrillResults) and not scene.run.mistaken


def test_a_newcomer_does_todays_practice_with_the_keyboard_alone(game):
    game.open(CoachScene(game.app))
    assert game.shows("4 new poems")
    game.key(pygame.K_RETURN)
    play_by_keyboard(game)
    game.key(pygame.K_RETURN)
    assert game.shows("Done for today")
    assert set(learner_of(game).poems) == {MU, SU, ME, FU}
    game.days_later = 1
    game.scene.refresh()
    assert game.shows("4 poems to review and 3 new poems")


@pytest.mark.parametrize(
    ("kind", "option"),
    [("lessons", None), ("flipping", None), ("flipping", "answer"), ("friends", None),
     ("changing", None), ("positions", None)],
)  # fmt: skip
def test_each_drill_can_be_finished_and_keeps_a_best(game, kind, option):
    game.open(CoachScene(game.app))
    game.click(f"drills.title.{kind}")
    if option:
        game.click(f"drills.option.{option}")
    game.click("Lesson 1" if kind == "lessons" else "common.start")
    play_by_keyboard(game)
    assert game.shows("A new personal best")
    game.click("drills.results.done")
    assert game.shows("★" if kind == "lessons" else "Best: ")


def test_a_press_is_timed_by_its_stamp_from_the_deciding_kana(game):
    scene = asking(game, UKA_LIVE, "today")
    hear(game, scene, 700)
    game.give(inputs.PointerDown(game.now - 7, game.control(f"card {UKA}").box.centre))
    assert learner_of(game).standing(UKA).recent_ms == 700 - 7 - 250


def test_with_the_voice_time_runs_from_its_own_deciding_kana(game):
    game.app.change_settings(voice=True)
    scene = asking(game, UKA_LIVE)
    hear(game, scene, 900)
    game.key(pygame.K_2)
    assert scene.run.answers[0].ms == 900 - scene.reader.half(UKA, 1).onsets[1]
    assert scene.reader.lead_ms(UKA, 1) > 0


def test_a_press_before_the_first_kana_is_ignored(game):
    scene = asking(game, UKA_LIVE)
    game.key(pygame.K_1, pygame.K_SPACE)
    assert scene.run.answers == []


def test_holding_still_wins_a_dead_poem_and_loses_a_live_one(game):
    for question, call in ((UKA_DEAD, "held"), (UKA_LIVE, "missed")):
        scene = asking(game, question)
        hear(game, scene, 3300)
        assert scene.run.answers[0].call == call


def test_a_mistake_stays_on_screen_until_it_is_dismissed(game):
    scene = asking(game, UKA_LIVE)
    hear(game, scene, 600)
    game.click(f"card {URA}")
    game.wait(5000, step_ms=80)
    assert game.shows("○ uka") and game.shows("× ura")


def test_losing_the_window_pauses_and_that_poem_sets_no_time_or_best(game):
    scene = asking(game, UKA_LIVE)
    hear(game, scene, 600)
    game.give(inputs.FocusLost(game.now))
    game.wait(60_000, step_ms=10_000)
    game.click("drills.go_on")
    play_by_keyboard(game)
    assert game.shows("A paused run sets no best")
    assert (learner_of(game).bests, learner_of(game).weeks) == ({}, {})


def test_leaving_a_drill_keeps_the_answers_so_far(game):
    begin(game, Drill("flipping", "best", (Name(MU, ()), Name(SU, ()))))
    game.type("MU")
    game.key(pygame.K_RETURN, pygame.K_ESCAPE)
    game.click("drills.leave")
    assert not any(isinstance(scene, DrillScene) for scene in game.app.scenes)
    assert (learner_of(game).standing(MU).right, learner_of(game).bests) == (1, {})


def test_a_player_is_added_chosen_and_deleted(game):
    game.open(PlayersScene(game.app))
    game.click("coach.players.add")
    game.type("花子")
    game.key(pygame.K_RETURN)
    assert game.app.settings.profile == 2
    game.click([c for c in game.scene.form.controls if c.name == "Delete"][1].box.centre)
    game.click("common.delete")
    assert not game.shows("花子") and game.app.settings.profile == 1


@pytest.mark.parametrize("dropped", [True, False])
def test_an_exported_profile_comes_back_by_a_drop_or_by_its_path(game, dropped):
    store, match = game.app.store, played(reading(MU, (0, MU, 500)))
    Progress(store).learn_from(store.matches.save(match), match, NOW)
    game.open(PlayersScene(game.app))
    game.click("coach.players.export")
    game.click("common.ok")
    (path,) = (store.folder / "exports").iterdir()
    game.click("coach.players.import")
    if dropped:
        game.drop(path)
    else:
        game.type(f'"{path}"')
        game.key(pygame.K_RETURN)
    game.click("coach.import.yes")
    game.until(lambda: game.shows("Guest has been imported"))
    game.click("common.ok")
    assert isinstance(game.scene, PlayersScene)
    assert (game.app.settings.profile, learner_of(game).standing(MU).right) == (2, 1)


def test_someone_who_knows_the_hundred_is_taught_none_and_reviews_a_lost_poem_first(game):
    lost = played(reading(UKA, (1, UKA, 500)))
    Progress(game.app.store).learn_from(game.app.store.matches.save(lost), lost, NOW)
    game.open(CoachScene(game.app))
    game.click("coach.expert.button")
    game.click("coach.expert.yes")
    today = plan(learner_of(game), game.app.today().date())
    assert (today.new, today.reviews[0], len(today.reviews)) == ((), UKA, 25)


def test_a_long_import_can_be_stopped_and_keeps_the_progress_and_the_matches_so_far(game):
    record = replace(played(reading(MU, (0, MU, 500))).record, date=None)
    matches = (zlib.compress(encode_record(record)),) * 500
    game.open(ImportScene(game.app, ProfileFile(1, 1, "Hana", Learner(streak=3), matches)))
    game.click("coach.import.yes")
    game.click("coach.import.stop")
    assert game.shows("brought in so far")
    assert learner_of(game).streak == 3
    assert 0 < game.app.store.matches.count() < 500


def test_a_dropped_file_that_is_no_profile_is_explained(game, tmp_path):
    (tmp_path / "x.karuta-profile").write_text("hello")
    game.drop(tmp_path / "x.karuta-profile")
    assert game.shows("not a karuta profile")


def test_the_progress_page_exports_its_figures(game):
    game.open(ProgressScene(game.app))
    game.click("coach.progress.csv")
    assert "ちは" in (game.app.store.folder / "exports/karuta-You.csv").read_text("utf-8-sig")


def test_the_suggested_opponent_is_one_click_away(game):
    game.open(ProgressScene(game.app))
    game.click("Play Sprout Wakana")
    assert isinstance(game.scene, PlayScene) and game.shows("Sprout Wakana")


def test_past_matches_open_from_the_coach(game):
    game.open(CoachScene(game.app))
    game.click("coach.matches")
    assert isinstance(game.scene, HistoryScene)


@pytest.mark.parametrize("question", [UKA_LIVE, Meet(UKA)])
@pytest.mark.parametrize("voice", [True, False])
def test_a_hidden_ticker_stays_hidden_unless_there_is_no_voice(game, question, voice):
    game.app.change_settings(ticker=False, voice=voice)
    scene = asking(game, question)
    game.wait(700)
    game.texts()
    hear(game, scene, 1400)
    assert ("ka" in game.texts(), game.shows("Listen…")) == (not voice, voice)


def test_a_typed_kimariji_may_be_in_club_shorthand(game):
    scene = asking(game, Name(11, ()), "flipping")
    game.type("わたや")
    game.key(pygame.K_RETURN)
    assert scene.run.answers[0].good


@pytest.mark.parametrize(
    ("in_romaji", "labels"),
    [(False, {"ちは", "わたの\nはらや"}), (True, {"chiha", "watano\nharaya"})],
)
def test_the_progress_page_names_each_card_by_its_kimariji(game, in_romaji, labels):
    game.app.change_settings(romaji=in_romaji)
    game.open(ProgressScene(game.app))
    assert labels <= set(game.texts())


def test_each_step_of_mastery_is_lighter_than_the_last():
    greys = [pygame.Color(MASTERY_FILLS[level]).grayscale().r for level in MASTERIES]
    assert all(lighter - darker >= 20 for darker, lighter in pairwise(greys))
