"""A desktop guest before a room that is only a recording of one, with something altered."""

import json
from functools import cache
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.match.commands import Reach
from game.net.address import Invite, Site
from game.net.guest import Guest
from game.table.hand import Aim
from game.ui.scenes.friend.lobby import LobbyScene
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.scene import PlayScene
from tests.net.stage import CODE, Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at

MATCHES = {
    "scattered": {"seats": 3, "cards": 2},
    "one-on-one": {"cards": 2, "format": "one-on-one", "dead_cards": "off"},
    "competition": {
        "cards": 2, "format": "one-on-one", "rules": "competition", "dead_cards": "off",
        "memorising_s": 0,
    },
}  # fmt: skip
TRIALS = 80
ODD_NUMBERS = [-1, 0, 1, 2, 3, 7, 101, 5000, 10**9, -(10**9), 10**18, 10**400, 1e308, 1e-300]
ODD_WORDS = [
    "", "\x00", "x" * 5000, "reading", "sending", "placing", "arranging", "memorising", "bowing",
    "finished", "competition", "one-on-one", "take", "fault", "miss", "easy", "away", "computer",
]  # fmt: skip


def faults_once(view, poem):
    live = poem.timeline.first.poem
    wrong = view.game.territories[-1 + (view.game.territory_of(live) or 0)] - {live}
    return (min(wrong), 200) if wrong and not any(view.faults) else takes_at(700)(view, poem)


@cache
def recording(kind):
    """Each message that the guest in the second seat was sent, with the time that it came."""
    stage, setup, heard = Stage(), setup_for(**MATCHES[kind]), []
    stage.join(faults_once, opens=setup, name="Aki")
    guest = stage.join(takes_at(500))
    heard += [(0, text) for text in guest.heard]
    guest.after_message = lambda: heard.append((stage.now, guest.heard[-1]))
    stage.join(takes_at(600))
    if kind == "competition":
        stage.until_first_kana(guest)
        guest.do(Reach(1, 0, Aim(0, 5, 5, "guard")))
    stage.until(lambda: guest.player.finished)
    return [(ms, text) for ms, text in dict.fromkeys(heard) if '"pong"' not in text]


def places(value, path=()):
    """The path of every value. A long list has only its ends, or it would get every turn."""
    if isinstance(value, dict):
        keys = [key for key in value if key != "type"]
    else:
        keys = sorted({0, len(value) - 1}) if isinstance(value, list) and value else []
    for key in keys:
        yield (*path, key)
        yield from places(value[key], (*path, key))


def altered(text, path, change):
    holder = message = json.loads(text)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = change(holder[path[-1]])
    return json.dumps(message)


def odd(value, chance):
    """Mostly of the same type, so that the message is still well formed."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, str):
        return chance.choice(ODD_WORDS)
    if isinstance(value, list):
        return chance.choice([[], value[1:], value * 2, value[::-1], [*value, 9]])
    return None if isinstance(value, dict) else chance.choice(ODD_NUMBERS)


def with_one_alteration(kind, chance):
    messages = list(recording(kind))
    index = chance.randrange(len(messages))
    ms, text = messages[index]
    path = chance.choice(list(places(json.loads(text))))
    messages[index] = ms, altered(text, path, lambda value: odd(value, chance))
    return messages


def refusal_of(messages):
    guest = Guest(hello(), lambda: 0)
    for _, text in messages:
        guest.hear(text)
    return guest.ended and guest.ended.code


def sit_through(game, messages):
    """Says whether the results were reached. Every state is drawn on the way."""
    skew_ms, began = 102 * 1_234_567, game.app.now_ms()  # the recorded guest's clock
    guest = Guest(hello(), lambda: game.app.now_ms() - began + skew_ms)
    invites, nothing = (Invite(Site("127.0.0.1"), CODE),), lambda: None
    party = SimpleNamespace(
        guest=guest, invites=invites, hosting=None, is_host=False, left=False,
        leave=nothing, again=nothing,
    )  # fmt: skip
    game.open(LobbyScene(game.app, party))
    for ms, text in messages:
        game.wait(began + ms - game.app.now_ms(), step_ms=900)
        guest.hear(text)
        game.wait(1)
        game.texts()
    if isinstance(game.scene, PlayScene):
        game.key(pygame.K_SPACE)  # past the closing bows
    return isinstance(game.scene, ResultsScene)


@pytest.mark.parametrize("kind", MATCHES)
def test_a_true_recording_is_followed_to_its_results(game, kind):
    assert sit_through(game, recording(kind))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("seat",), 3),
        (("view", "spots", 0, 0), 101),
        (("view", "size", 0), 1e300),
        (("view", "game", "taken"), [0]),
        (("view", "verdict", "take", "seat"), 9),
        (("view", "poem", "timeline", "first", "timing", "onsets"), []),
        (("patch", "record", "readings", 0, "touches", 0, "card"), 0),
        (("patch", "record", "readings", 0, "poem"), 101),
    ],
)
def test_a_state_that_does_not_add_up_ends_the_stay_and_says_so(game, path, value):
    messages = list(recording("scattered"))
    index = next(i for i, (_, text) in enumerate(messages) if '"judged"' in text)
    messages[index] = messages[index][0], altered(messages[index][1], path, lambda _: value)
    assert not sit_through(game, messages)
    assert game.shows("does not add up")


def test_no_name_that_a_guest_gives_makes_the_room_look_inconsistent():
    stage = Stage()
    host = stage.join(opens=setup_for())
    Ear(stage).say(hello(name="a \u200b e\u200d\u0301\x00" * 9))
    stage.settle()
    assert (host.guest.ended, host.guest.state.match) == (None, 1)


def test_a_number_that_is_none_is_refused():
    ms, text = next(each for each in recording("scattered") if '"view"' in each[1])
    nan = altered(text, ("view", "size", 0), lambda _: float("nan"))
    assert refusal_of([(ms, nan)]) == "net.not_karuta"


@pytest.mark.parametrize("kind", MATCHES)
def test_whatever_is_altered_is_either_refused_or_can_be_shown_and_saved(game, kind):
    chance, outcomes = Random(kind), []
    for _ in range(TRIALS):
        messages = with_one_alteration(kind, chance)
        outcomes.append(refusal_of(messages))
        if outcomes[-1] is None:
            if sit_through(game, messages):
                game.click("results.review")
                game.key(pygame.K_RIGHT)
                game.texts()
            game.app.close(game.app.scenes[1])
    assert {None, "net.inconsistent"} <= set(outcomes)
    assert set(outcomes) <= {None, "net.inconsistent", "net.not_karuta"}
