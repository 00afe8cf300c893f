"""The machine under the game: its date jumps, it sleeps, and its sound device goes."""

import pygame
import pytest

from game.audio.mixer import close_mixer
from game.coach.drills.question import Take
from game.coach.drills.run import Drill
from game.match.setup import Seat, Setup
from game.ui.scenes.coach.home import CoachScene
from game.ui.scenes.coach.progress import ProgressScene
from game.ui.scenes.play.pause import PauseScene
from game.ui.scenes.play.start import resume_match
from game.ui.scenes.reader_mode.options import Options
from game.ui.scenes.reader_mode.reading import ReadingScene
from game.ui.scenes.review.history import HistoryScene
from game.ui.shell import inputs
from tools.gallery.drills import begin, hear
from tools.player import YOU, Player

NIGHT_MS = 8 * 3_600_000
HARD = Seat("", "hard")


@pytest.fixture(autouse=True)
def small_window(game):
    game.resize((640, 480))


def start(game, *others, **choices):
    return Player.start(game, Setup(seats=(YOU, *others), seed=1, cards=(3,), **choices))


def saved_readings(game):
    matches = game.app.store.matches
    return matches.load(matches.last_id()).readings


def times(game):
    return [touch.ms for reading in saved_readings(game) for touch in reading.touches]


@pytest.mark.parametrize("days", [-20_000, -1 / 24, 1, 20_000])
def test_a_jump_of_the_date_in_mid_poem_changes_no_time_and_breaks_no_page(game, days):
    start(game).play_out(500)
    player = start(game)
    player.until_open()
    player.until_ms(200)
    game.days_later = days
    player.play_out(500)
    assert times(game) == pytest.approx([500] * 3, abs=1)
    assert [each.id for each in game.app.store.matches.newest()] == [2, 1]
    for game.days_later in (days, 0):
        for page in (CoachScene, ProgressScene, HistoryScene):
            game.open(page(game.app))
            assert game.texts()


@pytest.mark.parametrize("voice", [False, True])
def test_a_suspend_in_mid_poem_pauses_it_where_it_was_and_gives_the_computer_nothing(game, voice):
    player = start(game, HARD, voice=voice)
    player.until_open()
    player.until_ms(100)
    game.wait(NIGHT_MS, NIGHT_MS)
    assert isinstance(game.scene, PauseScene)
    game.click("play.resume")
    assert 100 <= player.scene.bout.narrator.ms_at(game.now) < 150
    player.press(player.poem, 300)
    player.until_judged()
    player.until_open()
    assert player.view.game.taken == (1, 0)
    assert saved_readings(game)[0].paused


@pytest.mark.parametrize(
    "wakes", [inputs.FocusLost, lambda now: inputs.KeyDown(now, pygame.K_ESCAPE)]
)
def test_input_that_comes_before_the_first_frame_after_a_suspend_costs_no_poem(game, wakes):
    player = start(game, HARD)
    player.until_open()
    player.until_ms(100)
    game.now += NIGHT_MS
    game.give(wakes(game.now))
    game.wait(100)
    game.click("play.resume")
    player.press(player.poem, 300)
    player.until_judged()
    assert player.view.game.taken == (1, 0)


def test_the_key_that_wakes_the_machine_does_not_pass_the_poem(game):
    player = start(game, HARD)
    player.until_open()
    player.until_ms(100)
    game.now += NIGHT_MS
    game.key(pygame.K_SPACE)
    game.click("play.resume")
    player.press(player.poem, 300)
    player.until_judged()
    assert player.view.game.taken == (1, 0)


def test_a_suspend_in_the_lead_in_gives_the_lead_in_again(game):
    player = start(game, HARD)
    game.until(lambda: player.view.phase == "reading")
    game.wait(NIGHT_MS, NIGHT_MS)
    game.click("play.resume")
    game.wait(1000)
    assert not player.scene.bout.open
    player.take_next(300)
    assert player.view.game.taken == (1, 0)


def test_a_suspend_between_poems_skips_none(game):
    player = start(game, HARD)
    player.take_next(300)
    game.wait(NIGHT_MS, NIGHT_MS)
    if isinstance(game.scene, PauseScene):
        game.click("play.resume")
    player.play_out(300)
    assert game.app.store.matches.newest()[0].taken == (3, 0)


def test_a_suspend_in_a_drill_pauses_it_and_misses_no_question(game):
    drill = begin(game, Drill("friends", "best", (Take(17, (17, 9, 4), "ちは"),)))
    game.until(lambda: drill.narrator.started)
    game.wait(NIGHT_MS, NIGHT_MS)
    assert drill.run.answers == []
    game.click("drills.go_on")
    hear(game, drill, 600)
    game.click("card 17")
    assert [(answer.call, answer.ms) for answer in drill.run.answers] == [("right", None)]


def test_a_suspend_in_reader_mode_pauses_it_at_the_kana_that_it_had_reached(game):
    game.open(ReadingScene(game.app, (1, 2, 3), Options(interval_s=2)))
    pile = game.scene.pile
    game.until(lambda: pile.ms > 300)
    game.wait(NIGHT_MS, NIGHT_MS)
    assert pile.narrator.frozen
    assert (pile.place, round(pile.ms, -2)) == (0, 300)


@pytest.mark.parametrize("left_in_the_poem", [False, True])
def test_a_poem_that_was_heard_before_leaving_counts_as_paused_when_resumed(game, left_in_the_poem):
    player = start(game)
    player.take_next()
    if left_in_the_poem:
        player.until_open()
        player.until_ms(200)
    for _ in range(2):
        game.key(pygame.K_ESCAPE)
        game.click("play.leave")
        game.click("play.leave")
        resume_match(game.app, game.app.store.match_to_resume())
    Player(game).play_out()
    assert [each.paused for each in saved_readings(game)] == [False, left_in_the_poem, False]


@pytest.mark.parametrize("another_answers", [False, True])
def test_a_sound_device_that_vanishes_in_mid_poem_changes_no_time(
    game, monkeypatch, another_answers
):
    player = start(game, voice=True)
    player.until_open()
    if not another_answers:
        monkeypatch.setenv("SDL_AUDIODRIVER", "unplugged")
    close_mixer()
    player.play_out(500)
    assert times(game) == pytest.approx([500] * 3, abs=1)
    assert game.app.speakers.available == another_answers
