import re
from random import Random

import pytest

from game.net.address import (
    CODE_PATTERN,
    DEFAULT_PORT,
    Invite,
    Site,
    audience,
    new_code,
    parse_invite,
    parse_site,
)
from game.net.interfaces import likeliest_first, own_addresses
from game.refusal import Refusal
from tests.net.stage import CODE

LINK = f"http://192.168.1.5:8574/r/{CODE}"


@pytest.mark.parametrize(
    "typed",
    [
        LINK,
        f"  {LINK}/\r\n",
        LINK.upper(),
        LINK.removeprefix("http://"),
        f"Come and play: <{LINK}>.",
        f"これです→{LINK}です",
        f"\u200e{LINK}?fbclid=1#top",
        "".join(chr(ord(letter) + 0xFEE0) for letter in LINK),
    ],
    ids=range(8),
)
def test_a_link_is_found_however_it_was_pasted(typed):
    assert str(parse_invite(typed)) == LINK


@pytest.mark.parametrize(
    "site",
    [Site("example.org", 443, True, "/games/karuta"), Site("::1"), Site("pc", 80), Site("a.b", 1)],
)
def test_a_link_reads_back_as_it_was_written(site):
    assert parse_invite(str(Invite(site, CODE))) == Invite(site, CODE)
    assert parse_site(str(site)) == site


def test_a_secure_link_has_a_secure_socket():
    invite = parse_invite(f"https://example.org/r/{CODE}")
    assert invite.socket_url == f"wss://example.org/r/{CODE}/socket"


@pytest.mark.parametrize(
    "typed",
    ["", CODE, LINK[:-1], LINK + "a", f"http://a:99999/r/{CODE}", f"ftp://a/r/{CODE}", LINK * 99],
    ids=range(7),
)
def test_anything_else_is_not_a_link(typed):
    with pytest.raises(Refusal, match="not_a_link"):
        parse_invite(typed)


def test_a_bare_server_name_means_the_usual_port_and_an_invite_names_its_server():
    assert parse_site(" Example.org ") == Site("example.org", DEFAULT_PORT)
    assert parse_site(LINK) == Site("192.168.1.5")


@pytest.mark.parametrize("parse", [parse_invite, parse_site])
def test_whatever_is_typed_is_read_or_refused(parse):
    chance, refused = Random(1), 0
    for _ in range(3000):
        letters = list(LINK)
        for _ in range(chance.randint(1, 4)):
            letters[chance.randrange(26)] = chance.choice([*"[]:/.@%?# \0あ-", "..", "://", ""])
        try:
            parse("".join(letters))
        except Refusal:
            refused += 1
    assert 0 < refused < 3000


def test_codes_fit_the_pattern_and_do_not_repeat():
    codes = {new_code() for _ in range(500)}
    assert len(codes) == 500
    assert all(re.fullmatch(CODE_PATTERN, code) for code in codes)


def test_an_address_tells_who_can_open_it():
    hosts = ["127.0.0.1", "192.168.0.9", "pi.local", "100.101.1.2", "example.org"]
    assert [*map(audience, hosts)] == ["machine", "network", "network", "vpn", "internet"]


def test_the_home_network_is_offered_first_and_loopback_only_alone():
    found = ["127.0.0.1", "100.101.1.2", "10.0.0.2", "169.254.1.1", "192.168.0.9", "10.0.0.2"]
    assert likeliest_first(found) == ("192.168.0.9", "10.0.0.2", "100.101.1.2")
    assert likeliest_first(["127.0.1.1"]) == ("127.0.0.1",)


def test_this_machine_has_an_address_to_offer():
    assert re.fullmatch(r"(\d+\.){3}\d+", own_addresses()[0])
