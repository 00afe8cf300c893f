import json
from random import Random

import msgspec
import pytest

from game.match import commands
from game.match.commands import Pause, Press, Reach, Ready
from game.match.replay import replay
from game.match.setup import MAX_NAME
from game.net.limits import MAX_MESSAGE_BYTES
from game.net.messages import Ping, Play, Refused, decode_from_room, encode
from game.net.plausible import MAX_MOVES
from game.refusal import Refusal
from game.table.hand import Aim
from game.table.territory import Place, Territory
from game.words.tidy import tidy_name
from tests.net.stage import Ear, Stage, hello, setup_for
from tools.scripted_player import takes_at, watches

COMPETITION = {"format": "one-on-one", "rules": "competition", "memorising_s": 0}
OTHER = "z" * 16
ODD_VALUES = [None, -1, 0, 1, 2, 7, 10**30, -(10**30), 1e308, 0.5, "", "x", [], {}, [[1]], True]


def mutated(value, chance):
    if isinstance(value, dict) and value and chance.random() < 0.9:
        key = chance.choice(sorted(value))
        return value | {key: mutated(value[key], chance)}
    if isinstance(value, list) and value and chance.random() < 0.8:
        index = chance.randrange(len(value))
        return [*value[:index], mutated(value[index], chance), *value[index + 1 :]]
    return chance.choice(ODD_VALUES)


def test_nobody_acts_for_another_seat():
    stage = Stage()
    host, guest = stage.match(watches, watches, hurries=False)
    guest.do(Pause(0))
    guest.do(Ready(0, guest.view.step))
    assert (host.view.paused_ms, host.view.ready) == (None, ())
    poem = stage.until_first_kana(host)
    guest.do(Press(0, 0, poem.timeline.first.poem, 0))
    stage.wait(500)
    assert (host.view.poem.active, host.view.poem.rulings) == ((0, 1), ())


def test_a_repeated_request_is_applied_once():
    stage = Stage()
    host, guest = stage.match(watches, watches, dead_cards="off", **COMPETITION)
    stage.until_first_kana(host)
    for _ in range(3):
        guest.guest.say(Play(1000, 1, guest.view.step, Reach(1, 0, Aim(0, 0, 0, "lift"))))
    stage.wait(100)
    assert len(host.view.poem.aims[1]) == 1


@pytest.mark.parametrize(
    "impossible",
    [
        lambda card: Press(1, 0, card, 60_000),
        lambda card: Press(1, 0, card, -5),
        lambda card: Press(1, 7, card, 0),
        lambda card: Press(1, 0, 101, 0),
        lambda card: Reach(1, 0, Aim(0, 1e308, -1e308, "press")),
    ],
)
def test_an_impossible_touch_does_nothing(impossible):
    stage = Stage()
    host, guest = stage.match(watches, watches, dead_cards="off", **COMPETITION)
    poem = stage.until_first_kana(host)
    guest.do(impossible(poem.timeline.first.poem))
    stage.wait(1000)
    assert (host.view.poem.aims, host.view.poem.rulings) == (((), ()), ())


def test_endless_sweeping_cannot_make_a_poem_costly_to_judge():
    stage = Stage(message_burst=10_000)
    host, guest = stage.match(watches, watches, cards=25, dead_cards="off", **COMPETITION)
    stage.until_first_kana(host)
    for turn in range(2 * MAX_MOVES):
        guest.do(Reach(1, 0, Aim(0, 430 * (-1) ** turn, 50, "drag")))
        guest.do(Press(1, 0, None, 0))
    stage.until(lambda: host.guest.record.readings or host.guest.record.unsettled)
    assert len(host.view.poem.rulings) < MAX_MOVES


@pytest.mark.parametrize(
    "text",
    ["", "{", "null", '{"type":"nothing"}', b"\xff\xfe", '{"x":' + "[" * 4000, " " * 5000 + "{}"],
    ids=range(7),
)
def test_a_malformed_message_ends_only_that_connection_and_the_seat_is_kept(text):
    stage = Stage()
    host = stage.join(opens=setup_for())
    assert Ear(stage).say(text).refusal == "net.malformed"
    assert Ear(stage).say(hello()).say(text).refusal == "net.malformed"
    assert Ear(stage).say(hello()).last("lobby")["chair"] == 1
    assert host.guest.connected


@pytest.mark.parametrize("choices", [{}, COMPETITION], ids=["classic", "competition"])
def test_a_guest_sending_nonsense_stops_neither_its_match_nor_the_one_next_door(choices):
    stage, chance = Stage(), Random(7)
    neighbours = stage.match(takes_at(300), takes_at(400), code=OTHER, cards=10)
    host = stage.join(takes_at(900), opens=setup_for(cards=6, **choices))
    rogue, number = Ear(stage).say(hello()), 0
    stage.wait(250, 250)
    while not host.player.finished:
        view = host.view
        card, reading = min(view.game.on_table, default=1), view.poem.reading if view.poem else 0
        ms = max(0, stage.now - view.poem.starts_ms) if view.poem else 0
        samples = [
            Press(1, reading, card, ms),
            Reach(1, reading, Aim(ms, 5, 5, "drag")),
            commands.Pass(1, reading, ms),
            commands.Clock(1, reading, ms),
            commands.Send(1, card),
            commands.Put(1, card, Place(0, 0)),
            commands.Arrange(1, view.field[1] if view.field else Territory()),
            commands.Wait(1),
            commands.Resume(1),
        ]
        for command in samples:
            number += 1
            message = json.loads(encode(Play(number, 1, view.step, command)))
            rogue = Ear(stage).say(hello()) if rogue.closed else rogue
            rogue.say(message | {"command": mutated(message["command"], chance)})
        rogue.say(Play(number := number + 1, 1, view.step, Ready(1, view.step)))
        stage.wait(500, 500)
    assert replay(host.guest.record).game.finished
    stage.until(lambda: neighbours[0].player.finished)
    assert replay(neighbours[0].guest.record).game.taken == (10, 0)


def test_any_greeting_is_welcomed_or_refused():
    chance = Random(3)
    greeting = json.loads(encode(hello(opens=setup_for(poems=(1, 2, 3, 4)))))
    for _ in range(1500):
        stage = Stage()
        ear = Ear(stage).say(mutated(greeting, chance))
        assert ear.heard[0]["type"] in ("welcome", "refused")
        Ear(stage).say(hello(2))


def test_whatever_a_room_says_is_read_or_refused():
    stage, chance = Stage(), Random(5)
    host, _ = stage.match(takes_at(100), watches, cards=1)
    stage.until(lambda: host.player.finished)
    refused = 0
    for _ in range(1000):
        try:
            decode_from_room(json.dumps(mutated(json.loads(chance.choice(host.heard)), chance)))
        except Refusal:
            refused += 1
    assert 0 < refused < 1000


def test_another_version_is_named_whatever_else_it_says():
    assert Ear(Stage()).say({"version": 2, "greeting": []}).heard == [
        {"type": "refused", "code": "net.version", "version": 1}
    ]


@pytest.mark.parametrize(("version", "told"), [(2, "net.room_newer"), (0, "net.room_older")])
def test_a_desktop_says_which_side_must_update(version, told):
    guest = Stage().join(opens=setup_for()).guest
    guest.hear(encode(Refused("net.version", version)))
    assert guest.ended.code == told


def test_a_flood_is_cut_off_and_a_steady_stream_is_not():
    stage = Stage(messages_a_second=100, message_burst=20)
    ear = Ear(stage).say(hello(opens=setup_for()))
    for _ in range(200):
        stage.wait(10, 10)
        ear.say(Ping(0))
    assert not ear.closed
    for _ in range(21):
        ear.say(Ping(0))
    assert ear.refusal == "net.too_fast"


def test_rooms_are_limited_in_all_and_for_each_address_but_a_proxys():
    stage = Stage(rooms=5, rooms_an_address=2)
    addresses = ["192.0.2.1"] * 3 + ["127.0.0.1"] * 4
    refusals = [
        Ear(stage, letter * 16, address).say(hello(opens=setup_for())).refusal
        for letter, address in zip("abcdefg", addresses, strict=True)
    ]
    assert refusals == [None, None, "net.server_full", None, None, None, "net.server_full"]


def test_a_room_closes_when_idle_for_half_an_hour_or_deserted_for_five_minutes():
    stage = Stage()
    idle, gone = stage.join(opens=setup_for()), stage.join(code=OTHER, opens=setup_for())
    gone.cut()
    assert stage.until(lambda: OTHER not in stage.hall.rooms, 1000) == 300_000
    assert stage.until(lambda: idle.guest.ended, 1000) == 1_500_000
    assert idle.guest.ended.code == "net.idle"


def test_a_wrong_code_finds_no_room():
    assert Ear(Stage()).say(hello()).refusal == "net.no_such_room"


def test_the_largest_honest_message_is_within_the_limit():
    greeting = hello(name="𠮷" * 16, opens=setup_for(4, 100), sent_ms=2**52)
    assert len(msgspec.json.encode(greeting)) < MAX_MESSAGE_BYTES / 4


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Aki \n\t Ono ", "Aki Ono"),
        ("\u202eikA\x00", "ikA"),
        ("か\u3099く", "がく"),
        ("<b>{name}</b>", "<b>{name}</b>"),
        ("x" * 99, "x" * 16),
        ("\ud800", ""),
    ],
    ids=range(6),
)
def test_a_name_is_one_short_line_of_text(typed, kept):
    assert tidy_name(typed, MAX_NAME) == kept
