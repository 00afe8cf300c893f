"""`karuta serve`: rooms with no window."""

import asyncio
import signal
import sys
from contextlib import suppress
from socket import socket

from game.net.address import Site, audience
from game.net.background import run_loop
from game.net.hall import Hall
from game.net.listener import listen
from game.net.server import RoomServer
from game.net.surroundings import Surroundings
from game.words import Words

_OTHER_FILES = 64


def run(host: str, port: int, words: Words) -> None:
    """Until interrupted. Refuses a port that it cannot have."""
    surroundings = Surroundings()
    _allow_open_files(2 * surroundings.limits.connections + _OTHER_FILES)
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        site = Site(host, listener.getsockname()[1])
        greeting = [words("net.serving", address=site)]
        if audience(host) == "machine":
            greeting.append(words("net.serving_locally"))
        run_loop(_serve(Hall(surroundings), listener, "\n".join(greeting)))


async def _serve(hall: Hall, listener: socket, greeting: str) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    async with RoomServer(hall).serving(listener, "net.server_stopped"):
        print(greeting, flush=True)
        await stopped.wait()


def _allow_open_files(count: int) -> None:
    """The usual allowance, 256 or 1024, would run out before the stated limit of connections."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = count if most == resource.RLIM_INFINITY else min(count, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
