"""Takes a port, or says why not."""

import errno
import socket

from game.refusal import Refusal

_WINDOWS_ADDRESS_IN_USE = 10048


def listen(host: str, port: int) -> socket.socket:
    """Port 0 takes any that is free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OverflowError, TypeError, UnicodeError):
        raise Refusal("net.cannot_listen", host=host[:60], port=port) from None
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, _WINDOWS_ADDRESS_IN_USE):
            raise Refusal("net.port_busy", port=port) from None
        raise Refusal("net.cannot_listen", host=host[:60], port=port) from None
    # Accepted sockets inherit this, and asyncio would not set it on them.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
