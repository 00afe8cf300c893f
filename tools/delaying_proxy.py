"""A TCP proxy on loopback that holds everything back, as a poor connection would."""

import asyncio
from contextlib import suppress
from random import Random

from game.net.background import Background
from game.net.interfaces import LOOPBACK
from game.net.listener import listen


class DelayingProxy:
    """The delay is each way. As on any TCP connection, jitter never reorders."""

    def __init__(self, to_port: int, delay_ms: int, jitter_ms: int = 0, seed: int = 0) -> None:
        self._to_port, self._delay_ms, self._jitter_ms = to_port, delay_ms, jitter_ms
        self._chance = Random(seed)
        self._listener = listen(LOOPBACK, 0)
        self.port: int = self._listener.getsockname()[1]
        self._writers: list[asyncio.StreamWriter] = []
        self._background = Background("delaying proxy", self._serve)
        self._background.start()

    def cut(self) -> None:
        """Breaks every connection. New ones are still taken."""
        self._background.call(self._cut)

    def close(self) -> None:
        self.cut()
        self._background.stop()
        self._background.join(60)

    def _cut(self) -> None:
        while self._writers:
            self._writers.pop().transport.abort()

    async def _serve(self) -> None:
        server = await asyncio.start_server(self._relay, sock=self._listener)
        try:
            await asyncio.Future()
        finally:
            server.close()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writers.append(writer)
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self._to_port)
            self._writers.append(far_writer)
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        loop, due_s = asyncio.get_running_loop(), 0.0
        while True:
            data = b""
            with suppress(OSError):
                data = await reader.read(65536)
            delay_ms = self._delay_ms + self._chance.uniform(-self._jitter_ms, self._jitter_ms)
            due_s = max(due_s + 1e-6, loop.time() + delay_ms / 1000)
            if not data:
                loop.call_at(due_s, writer.close)
                return
            loop.call_at(due_s, _deliver, writer, data)


def _deliver(writer: asyncio.StreamWriter, data: bytes) -> None:
    if not writer.is_closing():
        writer.write(data)
