"""A server on a background thread, which listens only until it is closed."""

import asyncio

from game.net.background import Background
from game.net.hall import Hall
from game.net.listener import listen
from game.net.server import RoomServer


class Hosting:
    def __init__(self, hall: Hall, host: str, port: int) -> None:
        self._hall = hall
        self._listener = listen(host, port)
        self.port: int = self._listener.getsockname()[1]
        self._background = Background("karuta rooms", self._serve)
        self._background.start()

    def close(self) -> None:
        """Tells the guests and frees the port, without waiting for either."""
        self._background.stop()

    def join(self, seconds: float) -> None:
        self._background.join(seconds)

    async def _serve(self) -> None:
        with self._listener:
            async with RoomServer(self._hall).serving(self._listener, "net.host_left"):
                await asyncio.Future()
