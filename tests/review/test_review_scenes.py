import json

import pygame
import pytest
from msgspec.structs import replace

from game.match.record import decode_record, encode_record
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.match.simulate import play_out
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.play.start import start_match
from game.ui.scenes.review.history import HistoryScene
from game.ui.scenes.review.playback import same_voice
from game.ui.scenes.review.scene import ReviewScene
from game.ui.shell.inputs import FocusLost
from tests.review.written import HARD, IMAKO, IMAWA, INI, ME, MU, SU, YOU, facing, reading
from tools.gallery import review as played

MATCH = facing(
    reading(MU, (0, MU, 700)),
    reading(SU, (1, SU, 900), (0, SU, 1200)),
    reading(ME, (0, ME, 800)),
    reading(IMAWA, (0, IMAKO, 700), sends=(INI,)),
)


def press_card(game, card):
    table = game.scene.board.table
    game.click(table.camera.to_screen(table.spots[card].centre))


def retrying(game):
    game.open(ReviewScene(game.app, MATCH))
    game.click("Retry 2 lost poems")
    game.click("review.retry.read")


def test_the_next_lost_poem_shows_its_margin_and_its_cause(game):
    game.open(ReviewScene(game.app, MATCH))
    assert game.shows("Card won")
    game.click("review.next_lost")
    assert game.shows("Hard took it 0.900 s after the deciding kana. Margin: 0.300 s.")
    assert game.shows("Knew it, but was slower")
    game.click("review.next_lost")
    assert game.shows("Fault: Took the friend card")
    assert game.shows("Hard sent いに.")


def test_the_keyboard_alone_steps_through_the_poems_and_stops_at_the_ends(game):
    game.open(ReviewScene(game.app, MATCH))
    game.key(*[pygame.K_RETURN] * 5)
    assert game.shows("4 / 4")
    game.key(*[pygame.K_PAGEUP] * 5)
    assert game.shows("1 / 4")


def test_a_click_on_the_lead_graph_goes_to_that_poem(game):
    game.open(ReviewScene(game.app, MATCH))
    graph = game.control("lead graph").box
    game.click((graph.right - 20, graph.centre[1]))
    assert game.shows("4 / 4")


def test_moving_back_along_the_timeline_hides_the_touches_still_to_come(game):
    game.open(ReviewScene(game.app, MATCH))
    assert game.shows("took it, +0.700 s")
    game.click("review.timeline")
    game.key(*[pygame.K_LEFT] * 10)
    assert not game.shows("took it, +0.700 s")


def test_the_other_seat_has_its_own_review(game):
    game.open(ReviewScene(game.app, MATCH))
    game.click("review.seat")
    assert game.shows("Had not found it yet")


@pytest.mark.parametrize(("clicks", "rate"), [(0, 1), (1, 2), (2, 0.5)])
def test_playback_runs_at_the_chosen_speed(game, clicks, rate):
    game.open(scene := ReviewScene(game.app, MATCH))
    for _ in range(clicks):
        game.click("review.speed.label")
    game.click("review.play")
    before = scene.playback.ms
    game.wait(1000)
    assert scene.playback.ms - before == pytest.approx(1000 * rate, abs=40)


def test_a_replay_keeps_each_result_back_until_its_time_and_stops_after_the_last_poem(game):
    game.open(scene := ReviewScene(game.app, MATCH, playing=True))
    assert not game.shows("Card won")
    game.until(lambda: not scene.playback.playing, step_ms=50)
    assert game.shows("4 / 4")
    assert game.shows("Took the friend card")


def test_the_voice_is_heard_only_where_its_kana_fall_as_the_records_did(game):
    match = replay(play_out(Setup(seats=(HARD,), seed=1, cards=(2,), voice=True)).record())
    scene = ReviewScene(game.app, match, playing=True)
    assert same_voice(game.app, scene.review, scene.review.moments[0])
    readings = tuple(replace(each, onsets=()) for each in match.record.readings)
    steady = ReviewScene(game.app, replay(replace(match.record, readings=readings))).review
    assert same_voice(game.app, steady, steady.moments[0]) is None


@pytest.mark.parametrize(("language", "romaji"), [("en", True), ("ja", False)])
def test_every_poem_of_a_long_match_fits_its_panel(game, language, romaji):
    game.app.change_settings(language=language, romaji=romaji)
    game.resize((600, 960) if romaji else (960, 540))
    game.open(scene := ReviewScene(game.app, played.competition()))
    for _ in scene.review.moments:
        assert game.texts()
        assert game.app.canvas.overflowed == []
        game.key(pygame.K_PAGEDOWN)


def test_a_retry_offers_only_the_lost_poems_and_then_those_still_lost(game):
    retrying(game)
    game.wait(1500 + 600)
    press_card(game, SU)
    assert game.shows("ahead of Hard")
    game.click("common.next")
    assert set(game.scene.board.table.spots) >= {IMAWA}
    game.click("review.retry.read")
    game.wait(1500 + 600)
    press_card(game, IMAKO)
    assert game.shows("Won back: 1 of 2.")
    game.click("review.retry.again")
    assert game.shows("Retry: 1 of 1")


def test_a_retry_lays_the_cards_where_the_review_shows_them(game):
    game.open(scene := ReviewScene(game.app, played.competition()))
    first_lost = scene.review.moments[scene.review.lost(0)[0]]
    game.click(game.app.words("review.retry.open", count=len(scene.review.lost(0))))
    game.texts()
    assert tuple(game.scene.board.table.spots.values()) == first_lost.judged.reading.positions


def test_a_press_before_the_first_kana_of_a_retry_is_ignored(game):
    retrying(game)
    press_card(game, SU)
    assert game.scene.result is None


def test_a_retry_closes_by_itself_when_nothing_is_touched(game):
    retrying(game)
    game.until(lambda: game.scene.result, step_ms=500)
    assert game.shows("Not taken")


def test_losing_the_focus_puts_a_retry_back_to_its_start(game):
    retrying(game)
    game.wait(1600)
    game.give(FocusLost(game.now))
    assert game.control("review.retry.read")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dropped_record_with_only_the_required_keys_opens(game, tmp_path, encoding):
    path = tmp_path / "試合.JSON"
    path.write_text(json.dumps(json.loads(encode_record(MATCH.record)), indent=2), encoding)
    game.drop(path)
    assert game.shows("1 / 4")


def test_a_dropped_record_that_breaks_the_rules_is_refused_with_its_reading(game, tmp_path):
    path = tmp_path / "twice.json"
    path.write_bytes(encode_record(replace(MATCH.record, readings=(reading(MU), reading(MU)))))
    game.drop(path)
    assert game.shows("Reading 2:")


def test_the_history_lists_the_newest_first_and_opens_it(game):
    for match in (played.scattered(), MATCH):
        game.app.store.matches.save(match)
    game.open(HistoryScene(game.app))
    game.key(pygame.K_RETURN)
    assert game.scene.review.match.record == MATCH.record


def test_the_pages_of_the_history_hold_every_match_once(game):
    for _ in range(16):
        game.app.store.matches.save(MATCH)
    game.open(HistoryScene(game.app))
    listed = []
    for _ in range(3):
        listed += [each.name for each in game.scene.form.controls if "Match" in each.name]
        game.key(pygame.K_PAGEDOWN)
    assert listed == [f"Match {number}" for number in range(16, 0, -1)]


def test_the_oldest_of_many_matches_costs_the_database_no_more_than_of_few(game):
    def steps_to_the_oldest(more):
        game.app.store.matches.save(MATCH)
        with game.app.store.database.saving() as connection:
            copy = (
                "INSERT INTO matches SELECT NULL, 0, summary, NULL, x'' FROM matches WHERE id = 1"
            )
            connection.executemany(copy, [()] * more)
        steps = []
        connection.set_progress_handler(lambda: steps.append(1), 1)
        game.open(HistoryScene(game.app))
        game.click("review.history.oldest")
        assert game.control("Match 1")
        connection.set_progress_handler(None, 1)
        return len(steps)

    few = steps_to_the_oldest(27)
    assert 0 < steps_to_the_oldest(10_002) <= few * 1.2


def test_an_exported_match_is_its_record(game):
    game.app.store.matches.save(played.one_on_one())
    game.open(HistoryScene(game.app))
    game.click("review.history.export")
    exported = game.app.store.folder / "exports" / "match-1.json"
    assert decode_record(exported.read_bytes()) == played.one_on_one().record


def test_an_unfinished_match_is_resumed_from_the_history(game):
    start_match(game.app, Setup(seats=(YOU, Seat("", "hard")), seed=3))
    game.until(game.app.store.matches.last_id, step_ms=100)
    game.app.close(game.scene)
    game.open(HistoryScene(game.app))
    game.click("review.history.resume")
    assert isinstance(game.scene, PlayScene)


def test_a_damaged_save_is_reported_and_the_history_stays_open(game):
    game.app.store.matches.save(MATCH)
    with game.app.store.database.saving() as connection:
        connection.execute("UPDATE matches SET record = x'00'")
    game.open(history := HistoryScene(game.app))
    game.click("Match 1")
    assert game.shows(game.app.words("store.match_unreadable", id=1))
    game.click("common.ok")
    assert game.scene is history
