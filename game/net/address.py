"""Where rooms are found: servers' addresses, invite links, and the secrets that guard them."""

import ipaddress
import re
import secrets
import unicodedata
from typing import Literal
from urllib.parse import urlsplit

import msgspec

from game.refusal import Refusal

DEFAULT_PORT = 8574
MAX_TYPED = 1000  # characters of a pasted link, with whatever came along with it

_CODE_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # without l, o, 0 and 1
_CODE_LENGTH = 16  # 80 bits
CODE_PATTERN = f"[{_CODE_LETTERS}]{{{_CODE_LENGTH}}}"

_SITE = r"(?:https?://)?[a-z0-9\[][\w.:\[\]~/-]*?"
_INVITE = rf"(?<![\w.:@/-])({_SITE})/r/({CODE_PATTERN})(?![a-z0-9])"
_SHARED_SPACE = "100.64.0.0/10"  # where Tailscale and its like put their machines

Audience = Literal["machine", "network", "vpn", "internet"]


class Site(msgspec.Struct, frozen=True):
    """A machine that serves rooms."""

    host: str
    port: int = DEFAULT_PORT
    secure: bool = False
    prefix: str = ""  # the path that a reverse proxy serves it under

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.port == (443 if self.secure else 80) else f":{self.port}"
        return f"http{'s' * self.secure}://{host}{port}{self.prefix}"


class Invite(msgspec.Struct, frozen=True):
    site: Site
    code: str

    def __str__(self) -> str:
        return f"{self.site}/r/{self.code}"

    @property
    def socket_url(self) -> str:
        return f"ws{str(self).removeprefix('http')}/socket"


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


def new_token() -> str:
    return secrets.token_hex(16)


def parse_invite(typed: str) -> Invite:
    """Finds the link in what was pasted, even inside a sentence."""
    found = re.search(_INVITE, _plain(typed, "net.not_a_link"), re.ASCII | re.IGNORECASE)
    if found is None:
        raise Refusal("net.not_a_link")
    return Invite(_site(found[1], "net.not_a_link"), found[2].lower())


def parse_site(typed: str) -> Site:
    """A bare name or address means `karuta serve` on its usual port."""
    text = _plain(typed, "net.not_an_address").strip()
    text = re.sub(f"/r/{CODE_PATTERN}/?$", "", text)
    if not re.fullmatch(_SITE, text, re.ASCII | re.IGNORECASE):
        raise Refusal("net.not_an_address")
    return _site(text, "net.not_an_address")


def audience(host: str) -> Audience:
    """Who can reach this host, as far as its name or address tells."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if host == "localhost":
            return "machine"
        if host.endswith(".ts.net"):
            return "vpn"
        return "network" if "." not in host or host.endswith((".local", ".lan")) else "internet"
    if address.is_loopback:
        return "machine"
    if address in ipaddress.ip_network(_SHARED_SPACE):
        return "vpn"
    return "internet" if address.is_global else "network"


def _plain(typed: str, code: str) -> str:
    """Ordinary width, without the invisible marks that chat programs add."""
    if len(typed) > MAX_TYPED:
        raise Refusal(code)
    text = unicodedata.normalize("NFKC", typed)
    return "".join(letter for letter in text if unicodedata.category(letter) != "Cf")


def _site(text: str, code: str) -> Site:
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        port = parts.port
        (parts.hostname or "").encode("idna")
    except ValueError:
        raise Refusal(code) from None
    usual_port = {"https": 443, "http": 80, "": DEFAULT_PORT}.get(parts.scheme)
    if not parts.hostname or usual_port is None or port == 0:
        raise Refusal(code)
    secure = parts.scheme == "https"
    return Site(parts.hostname, port or usual_port, secure, parts.path.rstrip("/"))
