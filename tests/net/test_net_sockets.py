import http.client
import json
import re
import signal
import socket
import struct
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from game.match.replay import replay
from game.net.address import Invite, Site, parse_site
from game.net.listener import listen
from game.net.messages import encode
from game.net.page_files import page_files
from game.net.room import Room
from game.net.server import Turnstile
from game.refusal import Refusal
from tests.net.loopback import TIMEOUTS, eventually, network
from tests.net.stage import CODE, hello, setup_for
from tools.delaying_proxy import DelayingProxy
from tools.fairness_trial import races
from tools.scripted_player import ScriptedPlayer, takes_at

ROOT = Path(__file__).parents[2]


def opened(parties, net=None, setup=None):
    host = parties.host(net or network(), setup or setup_for())
    eventually(lambda: host.guest.lobby)
    return host, host.invites[0]


def dial(invite):
    return connect(invite.socket_url, proxy=None, open_timeout=60)


def fetch(port, path, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_through_a_delaying_proxy_five_ms_earlier_wins_from_either_side():
    results = races(network(), cards=2)
    assert [(race.won_by_earlier, len(race.takers)) for race in results] == [(2, 2)] * 4


@pytest.mark.parametrize("rules", ["classic", "competition"])
def test_a_whole_match_survives_its_connection_being_cut_in_every_poem(parties, rules):
    now = [0]
    net = network(lambda: now[0])
    setup = setup_for(format="one-on-one", rules=rules, dead_cards="off", memorising_s=0)
    host, invite = opened(parties, net, setup)
    proxy = DelayingProxy(invite.site.port, 0)
    guest = parties.join(net, Invite(Site("127.0.0.1", proxy.port), CODE))
    players = [
        ScriptedPlayer(host.guest, takes_at(900)),
        ScriptedPlayer(guest.guest, takes_at(300)),
    ]
    cut = set()

    def play():
        for player in players:
            player.frame()
        if players[1].first_kana_ms.keys() - cut:
            cut.update(players[1].first_kana_ms)
            proxy.cut()
        now[0] += 50
        host.guest.ping()

    eventually(lambda: all(player.finished for player in players), play)
    proxy.close()
    assert guest.guest.record == host.guest.record
    assert replay(guest.guest.record).game.winners == (1,)
    assert len(cut) == 3


def test_when_the_host_goes_the_guest_is_told_and_nothing_listens_any_more(parties):
    host, invite = opened(parties)
    guest = parties.join(network(), invite)
    eventually(lambda: guest.guest.record)
    host.leave()
    host.join(60)
    assert eventually(lambda: guest.guest.ended).code == "net.host_left"
    assert eventually(lambda: host.hosting._listener.fileno() == -1)


def test_a_host_that_vanishes_is_given_up_on_and_the_record_stays(parties):
    _, invite = opened(parties)
    proxy = DelayingProxy(invite.site.port, 0)
    net = network(timeouts=replace(TIMEOUTS, give_up_s=0))
    guest = parties.join(net, Invite(Site("127.0.0.1", proxy.port), CODE))
    record = eventually(lambda: guest.guest.record)
    proxy.close()
    assert eventually(lambda: guest.guest.ended).code == "net.host_lost"
    assert guest.guest.record.cards == record.cards


def test_a_wrong_link_a_full_room_and_another_site_are_each_named(parties):
    host, invite = opened(parties, network(countdown_ms=10**6))
    parties.join(network(), invite)
    eventually(lambda: host.guest.lobby.starts_ms)
    tries = {
        "net.no_such_room": replace(invite, code="z" * 16),
        "net.room_full": invite,
        "net.not_karuta": replace(invite, site=replace(invite.site, prefix="/blog")),
    }
    for code, link in tries.items():
        guest = parties.join(network(), link).guest
        assert eventually(lambda guest=guest: guest.ended).code == code


def test_an_unreachable_host_is_named(parties, silent_port):
    guest = parties.join(network(), Invite(Site("127.0.0.1", silent_port), CODE)).guest
    assert eventually(lambda: guest.ended).details == {"address": f"http://127.0.0.1:{silent_port}"}


def test_a_host_that_never_answers_holds_up_nobody(parties):
    with listen("127.0.0.1", 0) as mute:
        invite = Invite(Site("127.0.0.1", mute.getsockname()[1]), CODE)
        waiting = parties.join(network(timeouts=replace(TIMEOUTS, connect_s=600)), invite).guest
        hasty = parties.join(network(timeouts=replace(TIMEOUTS, connect_s=0.05)), invite).guest
        assert eventually(lambda: hasty.ended).code == "net.unreachable"
        assert waiting.ended is None


def test_a_busy_port_is_named(parties):
    with listen("127.0.0.1", 0) as taken, pytest.raises(Refusal, match="port_busy"):
        parties.host(network(port=taken.getsockname()[1]), setup_for())


def test_the_systems_proxy_is_not_used_for_a_link_at_home(parties, monkeypatch, silent_port):
    for name in ("http_proxy", "https_proxy", "ws_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{silent_port}")
    monkeypatch.setenv("no_proxy", "")
    assert opened(parties)[0].is_host


def test_only_the_pages_own_files_are_served(parties):
    port = opened(parties)[1].site.port
    response, body = fetch(port, f"/r/{CODE}?from=chat")
    assert (response.status, body) == (200, page_files()["index.html"].body)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert fetch(port, f"/r/{CODE}/")[0].headers["Location"] == f"../{CODE}"
    etag = fetch(port, "/r/page/main.js")[0].headers["ETag"]
    assert fetch(port, "/r/page/main.js", **{"If-None-Match": etag})[0].status == 304
    for path in ("/page/../poems.json", "/page/%2e%2e%2fpoems.json", "/page/", "/pyproject.toml"):
        assert fetch(port, path)[0].status == 404


def test_guests_who_hang_up_while_connecting_do_not_stop_the_listener(parties):
    _, invite = opened(parties)
    for greeting in (b"", b"GET /r/", b"\x16\x03\x01\r\n\r\n") * 5:
        with socket.create_connection(("127.0.0.1", invite.site.port), 60) as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            caller.sendall(greeting)
    guest = parties.join(network(), invite).guest
    assert eventually(lambda: guest.lobby).chair == 1


def test_an_oversized_message_closes_its_connection(parties):
    host, invite = opened(parties)
    with dial(invite) as caller, pytest.raises(ConnectionClosed, match="1009"):
        caller.send("x" * 5000)
        caller.recv(60)
    assert host.guest.connected


def test_connections_beyond_the_limit_are_dropped_until_one_ends(parties):
    _, invite = opened(parties, network(connections=2))

    def admitted():
        try:
            with dial(invite):
                return True
        except (OSError, EOFError, WebSocketException):
            return False

    with dial(invite):
        assert not admitted()
    assert eventually(admitted)


def test_a_connection_that_says_nothing_is_closed(parties):
    port = parties.host(network(greeting_ms=50), setup_for()).hosting.port
    with socket.create_connection(("127.0.0.1", port), 60) as caller:
        try:
            heard = caller.recv(1)
        except ConnectionResetError:
            heard = b""
    assert heard == b""


def test_a_room_that_fails_is_closed_and_its_guests_told(parties, monkeypatch, caplog):
    host, _ = opened(parties)
    monkeypatch.setattr(Room, "hear", lambda *_: 1 / 0)
    assert eventually(lambda: host.guest.ended, host.guest.ping).code == "net.room_failed"
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="it is stopped by a signal")
def test_serve_runs_rooms_with_no_window_and_says_goodbye():
    program = (
        "import sys; from game.cli import serve; from game.words import Words;"
        "from tests.net.loopback import network;"
        "serve.Surroundings = lambda: network().surroundings;"
        "serve.run('127.0.0.1', 0, Words('en')); assert 'pygame' not in sys.modules"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            site = parse_site(re.search(r"http://[\d.:]+\d", server.stdout.readline())[0])
            with dial(Invite(site, CODE)) as host:
                host.send(encode(hello(opens=setup_for())))
                assert json.loads(host.recv(60))["type"] == "welcome"
                server.send_signal(signal.SIGTERM)
                assert json.loads(list(host)[-1])["code"] == "net.server_stopped"
            assert server.wait(60) == 0
        finally:
            server.kill()


def test_a_slow_connection_gets_every_byte_of_a_file(parties, monkeypatch):
    def narrow(host, port):
        listener = listen(host, port)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        return listener

    monkeypatch.setattr("game.net.hosting.listen", narrow)
    monkeypatch.setattr("game.net.server._FAREWELL_S", 0)  # so that any download outlasts it
    port = opened(parties)[1].site.port
    for name in ("KleeOne-page.woff", "poems.json"):
        with socket.socket() as caller:
            caller.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
            caller.settimeout(60)
            caller.connect(("127.0.0.1", port))
            caller.sendall(f"GET /page/{name} HTTP/1.1\r\nHost: here\r\n\r\n".encode())
            answer = b"".join(iter(partial(caller.recv, 1024), b""))
        assert len(answer.partition(b"\r\n\r\n")[2]) == len(page_files()[name].body)


def test_a_guest_who_never_reads_is_dropped_before_much_is_held_for_them(parties):
    host, invite = opened(parties, network(unsent_bytes=1000))
    upgrade = (
        f"GET /r/{CODE}/socket HTTP/1.1\r\nHost: here\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
        "Sec-WebSocket-Version: 13\r\n\r\n"
    )
    ping = b"\x89\xfd" + bytes(4 + 125)
    with socket.create_connection(("127.0.0.1", invite.site.port), 60) as caller:
        caller.sendall(upgrade.encode())
        assert caller.recv(12) == b"HTTP/1.1 101"
        with pytest.raises(ConnectionError):
            for _ in range(2000):
                caller.sendall(ping * 1000)
    assert host.guest.connected


def test_one_address_cannot_take_every_connection_unless_it_is_a_proxy_here():
    turnstile, first = Turnstile(most=10, most_an_address=1), object()
    assert turnstile.admits(first, "192.0.2.1")
    assert not turnstile.admits(object(), "192.0.2.1")
    assert all(turnstile.admits(object(), other) for other in ("192.0.2.2", "::1", "::1"))
    turnstile.let_out(first)
    assert turnstile.admits(object(), "192.0.2.1")
