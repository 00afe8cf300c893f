"""Matches under way."""

from typing import Any

import pygame

from game.match.setup import Deal, Seat, Setup
from game.poems import ALL_POEMS
from game.ui.scenes.play.controls import Controls
from game.ui.shell import inputs
from tools.gallery import Pose
from tools.player import YOU, Player
from tools.puppet import Puppet

_FAMILY = (
    Seat("はなこ", hints="kimariji"),
    Seat("Bartholomew Jr."),
    Seat("Mum 🌸"),
    Seat("", "easy"),
)


def _classic(game: Puppet, *seats: Seat, **setup: Any) -> Player:
    return Player.start(game, Setup(seats=seats or (YOU, Seat("", "easy")), seed=5, **setup))


def _competition(game: Puppet, level: str = "rank4", cards: int = 25, **setup: Any) -> Player:
    seats = YOU, Seat("", level)
    return _classic(
        game,
        *seats,
        rules="competition",
        format="one-on-one",
        cards=(cards,),
        speed="club",
        **setup,
    )


def reading(game: Puppet) -> None:
    player = _classic(game)
    for _ in range(3):
        player.take_next()
    player.until_open()
    player.until_ms(1600)


def newcomer(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    player = _classic(game, Seat("", hints="kimariji"), Seat("", "easy"))
    player.until_open()
    player.until_ms(1900)


def dealt(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    _classic(game, Seat("", hints="kimariji"), Seat("", "easy"), format="one-on-one", cards=(10,))
    game.wait(3000, 100)


def second_half(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    player = _classic(game, Seat("", hints="kimariji"))
    player.until_open()
    player.until_ms(7000)


def coming(game: Puppet) -> None:
    player = _classic(game)
    player.take_next()
    game.wait(1000, 100)
    game.texts()
    game.key(pygame.K_SPACE)


def taken(game: Puppet) -> None:
    player = _classic(game, YOU, Seat("", "medium"), strewn=True)
    player.take_next(600)
    player.take_next(640)
    game.wait(520)


def longest_words(game: Puppet) -> None:
    """Six kana of kimariji, a long name, a fault and a send, all at once."""
    game.app.change_settings(romaji=True)
    deal = Deal(((15, 1, 2), (50, 3, 4)), (50, 15, 1, 2, 3, 4))
    player = _classic(
        game, Seat("Bartholomew Jr."), Seat("", "rank10"), format="one-on-one", deal=deal
    )
    player.until_open()
    player.press(15, 100)
    player.until_judged()
    game.wait(600)


def sitting_out(game: Puppet) -> None:
    player = _classic(game, YOU, *[Seat("", "easy")] * 3, cards=(50,))
    player.until_open()
    player.press(player.wrong_card())
    player.until_judged()
    player.until_open()
    game.wait(200)


def sending(game: Puppet) -> None:
    player = _classic(game, format="one-on-one", cards=(10,))
    while player.view.phase != "sending":
        player.take_next()
    game.wait(1400)


def panel(game: Puppet) -> None:
    game.app.change_settings(panel=True)
    player = _classic(game, format="one-on-one", cards=(25,))
    player.until_open()
    player.until_ms(1100)


def all_hundred(game: Puppet) -> None:
    game.app.change_settings(panel=True)
    _classic(game, YOU, cards=(len(ALL_POEMS),)).until_open()


def angled(game: Puppet) -> None:
    game.app.change_settings(angled=True)
    reading(game)


def paused(game: Puppet) -> None:
    _classic(game).until_open()
    game.key(pygame.K_ESCAPE)


def leaving(game: Puppet) -> None:
    paused(game)
    game.click("play.leave")


def buzzed(game: Puppet) -> None:
    player = _classic(game, *_FAMILY)
    player.until_open()
    player.until_ms(700)
    game.key(pygame.K_q)
    game.give(inputs.PointerMove(game.now, (300, 300)))
    game.wait(700)


def own_controls(game: Puppet) -> None:
    Player.start(game, Setup(seats=_FAMILY, seed=5), Controls("own")).until_open()
    game.give(inputs.PointerMove(game.now, (250, 300)))
    game.give(inputs.KeyDown(game.now, pygame.K_d))
    game.wait(300)


def arranging(game: Puppet) -> None:
    _competition(game)
    game.wait(1200, 50)


def memorising(game: Puppet) -> None:
    _competition(game, memorising_s=60)
    game.key(pygame.K_RETURN)
    game.wait(1200, 50)


def bowing(game: Puppet) -> None:
    _competition(game, memorising_s=0)
    game.wait(1200, 50)
    game.key(pygame.K_RETURN)


def sweep(game: Puppet) -> None:
    player = _competition(game)
    player.until_live()
    player.until_ms(700)
    x, y = player.where(player.poem)
    outward = 1 if x > player.scene.table.camera.box.centre[0] else -1
    game.drag((x - outward * 120, y), (x + outward * 90, y))
    game.wait(230)


def why(game: Puppet) -> None:
    player = _competition(game, "rank7")
    player.until_live()
    other_side = 1 - (player.view.game.territory_of(player.poem) or 0)
    player.press(player.wrong_card(other_side), 300)
    player.until_judged()
    game.wait(900)


def unmeisen(game: Puppet) -> None:
    _competition(game, "rank1", 1).until_open()


def results(game: Puppet) -> None:
    _classic(game, YOU, Seat("", "medium")).play_out(1900)


def duel_results(game: Puppet) -> None:
    _competition(game, "rank5", 4).play_out(1500)


def solo_results(game: Puppet) -> None:
    _classic(game, YOU, cards=(3,)).play_out()
    game.key(pygame.K_r)
    Player(game).play_out(800)


def family_results(game: Puppet) -> None:
    game.app.change_settings(romaji=True)
    player = _classic(game, *_FAMILY, cards=(4,))
    while player.playing:
        player.until_open()
        if player.playing:
            game.key(pygame.K_SPACE)
            player.until_judged()


SCENES: dict[str, Pose] = {
    pose.__name__: pose
    for pose in (
        reading, newcomer, dealt, second_half, coming, taken, longest_words, sitting_out, sending,
        panel, all_hundred, angled, paused, leaving, buzzed, own_controls, arranging, memorising,
        bowing, sweep, why, unmeisen, results, duel_results, solo_results, family_results,
    )
}  # fmt: skip
