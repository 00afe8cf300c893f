"""Tries the nginx example of docs/server.md for real, on loopback.

    python -m tools.nginx_trial [--nginx PATH] [--prefix /karuta]

It needs nginx, openssl and Chromium, and Playwright from requirements-dev.txt.
"""

import argparse
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.match.setup import Seat, Setup
from game.net.address import Site
from game.net.hall import Hall
from game.net.hosting import Hosting
from game.net.interfaces import LOOPBACK
from game.net.listener import listen
from game.net.party import Network, Party, Player
from game.net.surroundings import Surroundings
from tools.scripted_player import ScriptedPlayer, takes_at

_ROOMS = 12
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def configuration(folder: Path, port: int, backends: list[int], prefix: str) -> str:
    page = (Path(__file__).parents[1] / "docs" / "server.md").read_text(encoding="utf-8")
    block: str = re.findall("```nginx\n(.*?)```", page, re.DOTALL)[0]
    changes = {
        "listen 443": f"listen {LOOPBACK}:{port}",
        ":8574;": f":{backends[0]};",
        ":8575;": f":{backends[1]};",
        "/etc/letsencrypt/live/karuta.example.org": str(folder),
        "location /": f"location {prefix}/",
    }
    for written, here in changes.items():
        assert written in block, written
        block = block.replace(written, here)
    paths = "".join(f"{name}_temp_path {folder};" for name in _TEMPORARY)
    return f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{{paths}{block}}}"


def _make_certificate(folder: Path) -> None:
    command = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem "
        f"-subj /CN=karuta -addext subjectAltName=IP:{LOOPBACK}"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    os.environ["SSL_CERT_FILE"] = str(folder / "fullchain.pem")


def _until(done: Callable[[], object], players: list[ScriptedPlayer]) -> None:
    ends_s = time.monotonic() + 60
    while not done():
        if time.monotonic() > ends_s:
            raise TimeoutError([player.guest.ended for player in players])
        for player in players:
            player.frame()
        time.sleep(0.01)


def _answers(port: int) -> bool:
    with socket.socket() as caller:
        return caller.connect_ex((LOOPBACK, port)) == 0


def _play(site: Site, halls: list[Hall], stack: ExitStack) -> None:
    network, setup = Network(LOOPBACK), Setup(seats=(Seat(""),) * 2, seed=0, cards=(2,))
    hosts = [Party.hosted_on(network, site, Player("Host"), setup) for _ in range(_ROOMS)]
    players = [ScriptedPlayer(host.guest, takes_at(300)) for host in hosts]
    _until(lambda: all(host.guest.lobby for host in hosts), players)
    print("rooms on each server:", [len(hall.rooms) for hall in halls])
    guests = [Party(network, host.invites[0], Player("Guest")) for host in hosts[1:]]
    players += [ScriptedPlayer(guest.guest, takes_at(400)) for guest in guests]
    for party in hosts + guests:
        stack.callback(party.leave)
    chromium = stack.enter_context(sync_playwright()).chromium.launch(
        executable_path=shutil.which("chromium"), args=["--no-proxy-server"]
    )
    page = chromium.new_page(ignore_https_errors=True, locale="en")
    page.goto(f"{hosts[0].invites[0]}/")
    page.get_by_role("button", name="Join").click()
    _until(lambda: all(player.finished for player in players), players)
    page.get_by_text("Host wins").wait_for()
    print(f"{_ROOMS} matches were played out at {site}, one of them in Chromium")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nginx", default="nginx")
    parser.add_argument("--prefix", default="")
    asked = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        _make_certificate(folder)
        halls = [Hall(Surroundings()) for _ in range(2)]
        backends = [Hosting(hall, LOOPBACK, 0) for hall in halls]
        for backend in backends:
            stack.callback(backend.close)
        with listen(LOOPBACK, 0) as free:
            port = free.getsockname()[1]
        file = folder / "nginx.conf"
        file.write_text(configuration(folder, port, [each.port for each in backends], asked.prefix))
        nginx = stack.enter_context(subprocess.Popen([asked.nginx, "-e", "stderr", "-c", file]))
        stack.callback(nginx.terminate)
        _until(lambda: _answers(port), [])
        _play(Site(LOOPBACK, port, True, asked.prefix), halls, stack)


if __name__ == "__main__":
    main()
