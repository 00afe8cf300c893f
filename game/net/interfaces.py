"""This machine's IPv4 addresses, read from the system without sending anything."""

import ctypes
import socket
import sys
from collections.abc import Iterable, Iterator

from game.net.address import audience

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"

_UP_AND_RUNNING = 0x41
_VIRTUAL_BRIDGES = (b"docker", b"br-", b"virbr", b"veth", b"vmnet", b"vboxnet")


class _Interface(ctypes.Structure):
    """The opening fields of `struct ifaddrs`, which Linux and macOS share."""

    _fields_ = (
        ("next", ctypes.c_void_p),
        ("name", ctypes.c_char_p),
        ("flags", ctypes.c_uint),
        ("address", ctypes.c_void_p),
    )


def own_addresses() -> tuple[str, ...]:
    try:
        return likeliest_first(_addresses())
    except OSError:
        return (LOOPBACK,)


def likeliest_first(addresses: Iterable[str]) -> tuple[str, ...]:
    """The home network leads. Loopback is offered only when there is nothing else."""
    order = ("network", "vpn", "internet")
    usable = [a for a in dict.fromkeys(addresses) if not a.startswith(("127.", "169.254."))]
    usable.sort(key=lambda a: (order.index(audience(a)), not a.startswith("192.168.")))
    return tuple(usable) or (LOOPBACK,)


def _addresses() -> Iterator[str]:
    if sys.platform == "win32":
        # Windows answers for its own name from its list of adapters.
        yield from socket.gethostbyname_ex(socket.gethostname())[2]
        return
    libc, first = ctypes.CDLL(None), ctypes.c_void_p()
    if libc.getifaddrs(ctypes.byref(first)):
        raise OSError("getifaddrs")
    try:
        pointer = first.value
        while pointer:
            interface = _Interface.from_address(pointer)
            pointer = interface.next
            running = interface.flags & _UP_AND_RUNNING == _UP_AND_RUNNING
            if running and interface.address and not interface.name.startswith(_VIRTUAL_BRIDGES):
                raw = ctypes.string_at(interface.address, 8)
                linux = sys.platform == "linux"
                if (int.from_bytes(raw[:2], sys.byteorder) if linux else raw[1]) == socket.AF_INET:
                    yield socket.inet_ntoa(raw[4:])
    finally:
        libc.freeifaddrs(first)
