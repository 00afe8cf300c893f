"""Puts a hall of rooms on a port."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from socket import socket
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from game.net import web
from game.net.background import quiet_logger
from game.net.hall import Hall, Visit, is_rationed
from game.net.limits import MAX_MESSAGE_BYTES, Limits
from game.net.page_files import page_files

_FAREWELL_S = 1


class Turnstile:
    """Counts connections from the moment they are accepted, so unfinished handshakes count too."""

    def __init__(self, most: int, most_an_address: int) -> None:
        self._most, self._most_an_address = most, most_an_address
        self.inside: dict[asyncio.BaseTransport, str] = {}
        self._from: Counter[str] = Counter()

    def admits(self, transport: asyncio.BaseTransport, address: str) -> bool:
        crowded = self._from[address] >= self._most_an_address and is_rationed(address)
        if crowded or len(self.inside) >= self._most:
            return False
        self.inside[transport] = address
        self._from[address] += 1
        return True

    def let_out(self, transport: asyncio.BaseTransport) -> None:
        if transport in self.inside:
            address = self.inside.pop(transport)
            self._from[address] -= 1
            if not self._from[address]:
                del self._from[address]


class _Connection(ServerConnection):
    def __init__(self, turnstile: Turnstile, limits: Limits, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._turnstile, self._limits = turnstile, limits

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        # A guest who has hung up already has no address.
        self.address: str = (transport.get_extra_info("peername") or [""])[0]
        if not self._turnstile.admits(transport, self.address):
            self.transport.abort()
        self._greeting = self.loop.call_later(self._limits.greeting_ms / 1000, self._drop_if_mute)

    def data_received(self, data: bytes) -> None:
        # A guest who neither reads nor writes is dropped for its silence.
        if self.transport.get_write_buffer_size() > self._limits.unsent_bytes:
            self.transport.abort()
        else:
            super().data_received(data)

    def _drop_if_mute(self) -> None:
        if self.request is None:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._greeting.cancel()
        self._turnstile.let_out(self.transport)
        super().connection_lost(exc)


class _SocketPeer:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        """Never waits: a guest who does not read must not hold up the others."""
        broadcast([self._connection], text)

    def close(self) -> None:
        self._closing = self._closing or asyncio.create_task(self._connection.close())


class RoomServer:
    def __init__(self, hall: Hall) -> None:
        self._hall, self._limits = hall, hall.surroundings.limits
        self._timers: dict[str, asyncio.TimerHandle] = {}

    @asynccontextmanager
    async def serving(self, listener: socket, farewell: str) -> AsyncIterator[None]:
        """On the way out every guest is told `farewell`, a key in the catalogue."""
        page_files()
        turnstile = Turnstile(self._limits.connections, self._limits.connections_an_address)
        connection: Any = partial(_Connection, turnstile, self._limits)
        server = await serve(
            self._attend,
            sock=listener,
            create_connection=connection,
            process_request=lambda _, request: web.answer(request),
            compression=None,
            max_size=MAX_MESSAGE_BYTES,
            # To websockets a file is a refused handshake, which either of these would cut short.
            open_timeout=self._limits.download_ms / 1000,
            close_timeout=self._limits.download_ms / 1000,
            ping_interval=None,  # guests ping, and the room notices silence
            server_header=None,
            logger=quiet_logger(),
            backlog=512,
        )
        try:
            yield
        finally:
            for code in list(self._hall.rooms):
                self._hall.close(code, farewell)
            server.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(server.wait_closed(), _FAREWELL_S)
            for transport in list(turnstile.inside):
                transport.close()

    async def _attend(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection) and connection.request
        code = web.socket_code(connection.request) or ""
        connection.close_timeout = _FAREWELL_S
        visit = Visit(self._hall, code, connection.address, _SocketPeer(connection))
        try:
            async with asyncio.timeout(self._limits.greeting_ms / 1000):
                text = await connection.recv()
            while True:
                self._in_room(code, partial(visit.hear, text))
                text = await connection.recv()
        except (ConnectionClosed, TimeoutError):
            self._in_room(code, visit.end)

    def _in_room(self, code: str, act: Callable[[], None] | None = None) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()
        try:
            if act:
                act()
            due_ms = self._hall.advance(code)
        except Exception:
            # A fault in one room must not take its neighbours with it.
            logging.getLogger(__name__).exception("A room failed, and was closed")
            self._hall.close(code, "net.room_failed")
            return
        if due_ms is not None:
            wait_s = max(1, due_ms - self._hall.surroundings.clock()) / 1000
            self._timers[code] = asyncio.get_running_loop().call_later(wait_s, self._in_room, code)
