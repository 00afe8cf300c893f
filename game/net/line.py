"""Keeps a guest connected to its room from a background thread, and dials again after a cut."""

import asyncio
import ssl
from contextlib import suppress

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from game.net.address import Invite, audience
from game.net.background import Background, quiet_logger
from game.net.guest import Guest
from game.net.limits import MAX_ANSWER_BYTES
from game.net.messages import Leave, encode
from game.refusal import Refusal

_FIRST_PINGS = 6  # in quick succession, to know the room's clock before the first poem
_FIRST_PINGS_APART_S = 0.15
_FAREWELL_S = 1


class Timeouts(msgspec.Struct, frozen=True):
    connect_s: float = 8
    ping_s: float = 2
    silence_s: float = 6
    redial_s: float = 0.5
    give_up_s: float = 30


def _system_trust() -> ssl.SSLContext:
    """An executable's OpenSSL looks for certificates where its builder's machine kept them."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


class Line:
    def __init__(self, guest: Guest, invite: Invite, timeouts: Timeouts) -> None:
        self._guest, self._invite, self._timeouts = guest, invite, timeouts
        self._background = Background("karuta line", self._keep_up)
        self._background.start()

    def close(self) -> None:
        """Leaves the room, without waiting."""
        self._background.stop()

    def join(self, seconds: float) -> None:
        self._background.join(seconds)

    async def _keep_up(self) -> None:
        guest, loop = self._guest, asyncio.get_running_loop()
        heard_s = loop.time()
        while not guest.ended:
            trouble = await self._call()
            if guest.connected:
                heard_s = loop.time()
            guest.lost()
            if not guest.welcomed:
                guest.end(Refusal(trouble, address=str(self._invite.site)))
            elif loop.time() - heard_s >= self._timeouts.give_up_s:
                guest.end(Refusal("net.host_lost"))
            else:
                await asyncio.sleep(self._timeouts.redial_s)

    async def _call(self) -> str:
        """One connection from start to end. Gives the catalogue's key for how it ended."""
        site = self._invite.site
        try:
            async with connect(
                self._invite.socket_url,
                # The system's proxy cannot see into a home network or a VPN.
                proxy=True if site.secure and audience(site.host) == "internet" else None,
                ssl=_system_trust() if site.secure else None,
                compression=None,
                max_size=MAX_ANSWER_BYTES,
                open_timeout=self._timeouts.connect_s,
                close_timeout=_FAREWELL_S,
                ping_interval=None,
                logger=quiet_logger(),
            ) as connection:
                await self._converse(connection)
        except ssl.SSLCertVerificationError:
            return "net.certificate"
        except InvalidStatus as error:
            busy = error.response.status_code == 429 or error.response.status_code >= 500
            return "net.unreachable" if busy else "net.not_karuta"
        except (OSError, EOFError, ValueError, ImportError, WebSocketException):
            pass  # ValueError and ImportError come of a proxy setting that cannot be used
        return "net.unreachable"

    async def _converse(self, connection: ClientConnection) -> None:
        outgoing: asyncio.Queue[str] = asyncio.Queue()
        self._guest.opened(lambda text: self._background.call(lambda: outgoing.put_nowait(text)))

        async def write() -> None:
            with suppress(ConnectionClosed):
                while True:
                    await connection.send(await outgoing.get())

        chores = [asyncio.create_task(write()), asyncio.create_task(self._ping())]
        try:
            while not self._guest.ended:
                async with asyncio.timeout(self._timeouts.silence_s):
                    self._guest.hear(await connection.recv())
        except asyncio.CancelledError:
            with suppress(ConnectionClosed):
                await connection.send(encode(Leave()))
            raise
        finally:
            for chore in chores:
                chore.cancel()

    async def _ping(self) -> None:
        for _ in range(_FIRST_PINGS):
            await asyncio.sleep(_FIRST_PINGS_APART_S)
            self._guest.ping()
        while True:
            await asyncio.sleep(self._timeouts.ping_s)
            self._guest.ping()
