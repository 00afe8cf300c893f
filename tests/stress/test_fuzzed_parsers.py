"""Whatever a record or a list of poems holds, it is either usable or refused in words."""

import json
from functools import cache
from itertools import count
from random import Random

import pytest

from game.match.commands import Clock, Ready, Send
from game.match.match import Match
from game.match.record import MAX_RECORD_BYTES, decode_record, encode_record
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.poems import ALL_POEMS
from game.poems.typed import MAX_LIST_CHARACTERS, format_poem_list, parse_poem_list
from game.refusal import Refusal
from game.words import LANGUAGES, Words

ODD_VALUES = (
    None, True, 0, 1, 2, -1, 17, 101, 600_001, 2**63, -(2**63), 10**400, 0.5, 1e308, "nan", "-inf",
    "", "\0", "\ud800", "{x}", "hard", "custom", "competition", "one-on-one", "scattered", "off",
    [], [[]], [0], [1, 1], [[1], [2]], [[1, 0, 0]], {}, {"name": ""}, {"poem": 1},
    {"cards": [], "order": []}, {"cards": [[1], [2]], "order": [1]},
)  # fmt: skip
LIST_PIECES = (
    *"0123456789 ,、;/-~〜ー.#番札色あきのむすめゃっ゛ｱﾞ０９²①٣〇ǆİßﷺ",
    *"\0\n\u0301\u200b\ufeff\ud800🎴{}",
    "から", "まで", " to ", "all", "short", "青", "chiha", "100", "9" * 30, "..",
)  # fmt: skip
SETUPS = (
    {"cards": (4,), "strewn": True},
    {"cards": (3,), "format": "one-on-one", "voice": True},
    {"cards": (3,), "format": "one-on-one", "rules": "competition", "memorising_s": 0},
)


def an_hour_a_look():
    return count(step=3_600_000).__next__


def go_on(match):
    """The people touch nothing, and send when they must."""
    view = match.view()
    for seat in range(len(view.controllers)):
        match.obey(Clock(seat, view.poem.reading, 60_000) if view.poem else Ready(seat, view.step))
        match.obey(Send(seat, None))
        match.obey(Ready(seat, view.step))
    match.advance()


@cache
def saves():
    """Matches as they are saved on the way, some with a send still due."""
    found = []
    for choices in SETUPS:
        seats = (Seat(""), Seat("", "hard"))
        match = Match(Setup(seats=seats, seed=1, poems=ALL_POEMS[:12], **choices), an_hour_a_look())
        while not match.finished:
            go_on(match)
            found.append(encode_record(match.record()))
    return list(dict.fromkeys(found))


def with_a_value_changed(chance, data):
    record = holder = json.loads(data)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.8):
            break
        holder = holder[key]
    way = chance.randrange(6)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder, list):
        holder.append(holder[key])
    elif way == 2 and isinstance(holder, dict):
        key = chance.choice(("deal", "skill", "computer", "unsettled", "moved", "sends", "onsets"))
        holder[key] = chance.choice(ODD_VALUES)
    else:
        numbers = [each for each in ODD_VALUES if type(each) in (int, float)]
        numeric = type(holder[key]) in (int, float) and chance.random() < 0.7
        holder[key] = chance.choice(numbers if numeric else ODD_VALUES)
    return json.dumps(record).encode()


def with_bytes_changed(chance, data):
    at = chance.randrange(len(data))
    return data[:at] + chance.randbytes(chance.randrange(3)) + data[at + chance.randrange(9) :]


def is_told_in_words(refusal):
    return all(Words(language).explain(refusal) != refusal.code for language in LANGUAGES)


@pytest.mark.parametrize("seed", range(3))
def test_a_mangled_record_is_refused_or_replays_and_resumes_to_its_end(seed):
    chance, resumed = Random(seed), 0
    for _ in range(400):
        data = chance.choice(saves())
        for _ in range(chance.choice((1, 1, 2))):
            data = with_a_value_changed(chance, data)
        if chance.random() < 0.1:
            data = with_bytes_changed(chance, data)
        try:
            record = decode_record(data)
            json.dumps(replay(record).summary())
            match = Match.resumed(record, an_hour_a_look())
        except Refusal as refusal:
            assert is_told_in_words(refusal)
            continue
        for _ in range(600):
            if not match.finished:
                go_on(match)
        assert replay(decode_record(encode_record(match.record()))).game.finished
        resumed += 1
    assert resumed > 20


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" " * (MAX_RECORD_BYTES + 1), "match.record_too_large"),
        (b'{"note":' + b"[" * 1_000_000, "match.record_too_deep"),
    ],
    ids=["large", "deep"],
)
def test_a_record_beyond_a_limit_is_refused_for_that(data, code):
    with pytest.raises(Refusal, match=code):
        decode_record(data)


def test_any_list_of_poems_is_refused_or_reads_back_the_same():
    chance, understood = Random(1), 0
    for _ in range(800):
        typed = "".join(chance.choices(LIST_PIECES, k=chance.choice((1, 2, 3, 5, 40))))
        try:
            poems = parse_poem_list(typed)
        except Refusal as refusal:
            assert is_told_in_words(refusal)
            continue
        understood += 1
        assert poems and set(poems) <= set(ALL_POEMS)
        assert parse_poem_list(format_poem_list(poems)) == poems
    assert understood > 30


def test_a_list_is_read_up_to_its_limit_and_refused_beyond():
    assert parse_poem_list("7".ljust(MAX_LIST_CHARACTERS)) == (7,)
    with pytest.raises(Refusal, match="list_too_long"):
        parse_poem_list("7".ljust(MAX_LIST_CHARACTERS + 1))


@pytest.mark.parametrize("number", ["nan", "inf", "-inf"])
def test_a_card_that_lies_nowhere_is_refused(number):
    record = json.loads(saves()[0])
    record["positions"][0][3] = number
    with pytest.raises(Refusal, match="positions"):
        decode_record(json.dumps(record).encode())


def test_a_record_that_disagrees_with_its_own_set_up_is_not_resumed():
    record = json.loads(saves()[0]) | {"kana_ms": 1}
    with pytest.raises(Refusal, match="cannot_resume"):
        Match.resumed(decode_record(json.dumps(record).encode()), an_hour_a_look())
