"""Well-formed records full of absurd values: each opens and can be used, or is refused."""

import json
from random import Random

import pygame
import pytest

from game.match.record import encode_record
from game.refusal import Refusal
from game.ui.scenes.review.opening import open_record_file
from tools.gallery import review as played

WHOLE = (0, 1, -1, 2, 101, 600_000, -600_000, 2**31, 2**63 - 1, -(2**63), 10**40, 10**400)
REAL = (0, 1e-300, -0.0, 434.9, -870, 1999, 1e9, -1e18, 1.7e308, -1.7e308, "1e3", "-0")
TEXTS = (
    "",
    " ",
    "\0",
    "a\nb\r\n" * 9,
    "{name}{0}%s",
    "あ" * 5000,
    "\u202e\u200b",
    "🎴" * 40,
    "a.b",
)


def absurd_positions(chance, record, reading):
    for spot in chance.choices(reading["positions"], k=chance.choice((1, 30))):
        spot[chance.randrange(1, 4)] = chance.choice(REAL)


def absurd_onsets(chance, record, reading):
    step, first = abs(chance.choice(WHOLE)), chance.choice((0, 0, *WHOLE))
    reading["onsets"] = [first + step * beat for beat in range(chance.choice((31, 31, 32, 33)))]


def absurd_aims(chance, record, reading):
    def aim():
        x, y = (chance.choice((chance.uniform(-870, 870), 0, *REAL[:6], *REAL)) for _ in "xy")
        grip = chance.choice(("press", "drag", "drag", "guard", "lift"))
        return [chance.choice((chance.randrange(2000), *WHOLE[:3], *WHOLE)), x, y, grip]

    seats = chance.choice((1, 2, 9))
    reading["aims"] = [[aim() for _ in range(chance.choice((0, 9, 700)))] for _ in range(seats)]


def absurd_touches(chance, record, reading):
    card = chance.choice((None, reading["positions"][0][0]))
    reading["touches"] = reading.get("touches", []) + [
        {"seat": 0, "card": card, "ms": chance.choice(WHOLE[5:])} for _ in range(300)
    ]


def absurd_seats(chance, record, reading):
    seat = chance.choice(record["seats"])
    seat |= {chance.choice(("name", "computer")): chance.choice(TEXTS), "delay_ms": 5000}
    record["date"] = chance.choice(TEXTS)
    reading |= {"passes": WHOLE, "moved": WHOLE, "controllers": TEXTS}


def absurd_times(chance, record, reading):
    record["kana_ms"] = chance.choice((1, 250, 10_000))
    reading["closes_ms"] = chance.choice((1, 9000, 600_000))
    record["setup"] |= {"voice": True, "seed": chance.choice(WHOLE)}


SPOILERS = absurd_positions, absurd_onsets, absurd_aims, absurd_touches, absurd_seats, absurd_times


def hostile_record(chance):
    match = chance.choice((played.scattered, played.one_on_one, played.competition))()
    record = json.loads(encode_record(played.stopped(match, 2).record))
    for spoil in chance.sample(SPOILERS, chance.randint(1, 3)):
        for reading in record["readings"]:
            spoil(chance, record, reading)
    return json.dumps(record)


def use(game):
    """The last poem, its playback, the other seat, and a retry."""
    game.key(pygame.K_PAGEDOWN)
    assert game.shows("2 / 2")
    game.click("review.timeline")
    game.click("review.play")
    assert game.texts()
    for control in ("Retry the lost poem", "Retry 2 lost poems"):
        if control in [each.name for each in game.scene.form.controls]:
            game.click(control)
            game.click("review.retry.read")
            game.wait(1700, 850)
            table = game.scene.board.table
            game.click(table.camera.to_screen(next(iter(table.spots.values())).centre))
            assert game.texts()


@pytest.mark.parametrize("seed", range(2))
def test_only_a_refusal_may_come_of_a_hostile_record(game, tmp_path, seed):
    chance, path, opened = Random(seed), tmp_path / "hostile.json", 0
    game.resize((480, 270))
    for _ in range(20):
        path.write_text(hostile_record(chance))
        try:
            open_record_file(game.app, path)
        except Refusal as refusal:
            assert game.app.words.explain(refusal)
            continue
        opened += 1
        use(game)
        game.app.close(game.app.scenes[1])
    assert opened >= 10
