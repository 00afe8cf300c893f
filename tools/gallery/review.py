"""The review of a match, the retry of its lost poems, and the list of saved matches."""

from functools import cache
from typing import Any

import pygame
from msgspec.structs import replace

from game.match.record import Reading, Record
from game.match.replay import Replay, replay
from game.match.setup import Seat, Setup
from game.match.simulate import play_out
from game.rules import Touch
from game.ui.scenes.review.history import HistoryScene
from game.ui.scenes.review.retry import RetryScene
from game.ui.scenes.review.scene import ReviewScene
from tools.puppet import Puppet


@cache
def played(*levels: str, **choices: Any) -> Replay:
    """Between computers, with the first seat then put down as a person's."""
    seats = tuple(Seat("", level) for level in levels)
    record = play_out(Setup(seats=seats, seed=4, **choices)).record()
    return replay(replace(record, seats=(Seat(""), *seats[1:]), date="2026-01-03T10:00:00+09:00"))


def scattered() -> Replay:
    return played("rank2", "medium", "easy", "rank4")


def one_on_one() -> Replay:
    return played("rank4", "rank5", format="one-on-one", cards=(10,))


def competition() -> Replay:
    return played("rank6", "rank7", rules="competition", format="one-on-one", cards=(25,))


def stopped(match: Replay, readings: int) -> Replay:
    return replay(replace(match.record, readings=match.record.readings[:readings]))


def two_faults() -> Replay:
    """A hand in both territories before a dead poem is decided."""
    dead = Reading(64, (Touch(0, 11, 700), Touch(0, 31, 900)), sends=(15, 50))
    seats, cards = (Seat(""), Seat("", "hard")), ((11, 17, 57), (15, 31, 50))
    return replay(Record(1, "competition", "one-on-one", seats, 200, True, cards, (dead,)))


def review(game: Puppet, match: Replay, cause: str, romaji: bool = False) -> ReviewScene:
    """At the first poem that the first seat lost for that cause."""
    game.app.change_settings(romaji=romaji)
    scene = ReviewScene(game.app, match)
    assert scene.playback
    codes = [[each.code for each in moment.causes[0]] for moment in scene.review.moments]
    scene.playback.go_to(next((i for i, found in enumerate(codes) if cause in found), 0))
    game.open(scene)
    return scene


def playing(game: Puppet) -> None:
    scene = review(game, competition(), "slower")
    game.click("review.play")
    playback = scene.playback
    assert playback and playback.moment.judged.verdict.take
    take_ms = playback.moment.judged.verdict.take.ms
    game.until(lambda: playback.ms >= take_ms)


def retry(game: Puppet, stage: str) -> None:
    game.open(scene := RetryScene(game.app, ReviewScene(game.app, one_on_one()).review, 0))
    if stage != "look":
        game.key(pygame.K_RETURN)
        game.wait(2400)
    if stage == "result":
        table = scene.board.table
        game.click(table.camera.to_screen(next(iter(table.spots.values())).centre))


def history(game: Puppet) -> None:
    named = (Seat("Grandfather Taro", hints="kimariji"), Seat("はなこ"), Seat(""), Seat("", "hard"))
    family = replay(replace(scattered().record, seats=named))
    for match in [one_on_one(), family, stopped(one_on_one(), 5), played("rank3"), scattered()] * 3:
        game.app.store.matches.save(match)
    game.open(HistoryScene(game.app))


SCENES = {
    "scattered": lambda game: review(game, scattered(), "second_half"),
    "one-on-one": lambda game: review(game, one_on_one(), "early", romaji=True),
    "competition": lambda game: review(game, competition(), "shortened"),
    "two-faults": lambda game: review(game, two_faults(), "early", romaji=True),
    "playing": playing,
    "nothing-read": lambda game: game.open(ReviewScene(game.app, stopped(scattered(), 0))),
    "retry-look": lambda game: retry(game, "look"),
    "retry-reading": lambda game: retry(game, "reading"),
    "retry-result": lambda game: retry(game, "result"),
    "history": history,
    "history-empty": lambda game: game.open(HistoryScene(game.app)),
}
