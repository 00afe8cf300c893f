"""A desktop's stay in one room, as its host or a guest, from arriving to leaving."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from game.match.setup import MAX_NAME, Hints, Setup
from game.net import messages
from game.net.address import DEFAULT_PORT, Invite, Site, new_code, new_token
from game.net.gathering import for_a_room
from game.net.guest import Guest
from game.net.hall import Hall
from game.net.hosting import Hosting
from game.net.interfaces import EVERY_INTERFACE, LOOPBACK, own_addresses
from game.net.line import Line, Timeouts
from game.net.messages import HOST_CHAIR, PROTOCOL_VERSION, Hello
from game.net.surroundings import Surroundings
from game.words.tidy import tidy_name


def _chosen_interface() -> str:
    return os.environ.get("KARUTA_HOST") or EVERY_INTERFACE


@dataclass(frozen=True)
class Network:
    """This machine, as hosting and joining see it."""

    listens_on: str = field(default_factory=_chosen_interface)
    port: int = DEFAULT_PORT
    addresses: Callable[[], tuple[str, ...]] = own_addresses
    surroundings: Surroundings = field(default_factory=Surroundings)
    timeouts: Timeouts = field(default_factory=Timeouts)
    code: Callable[[], str] = new_code


class Player(msgspec.Struct, frozen=True):
    name: str
    hints: Hints = "off"
    token: str = msgspec.field(default_factory=new_token)


class Party:
    """Nothing here waits for the network: look at `guest` to see how things stand."""

    def __init__(
        self, network: Network, invite: Invite, player: Player, opens: Setup | None = None
    ) -> None:
        self.invites: tuple[Invite, ...] = (invite,)  # to hand to friends, the likeliest first
        self.hosting: Hosting | None = None
        self.left = False
        opens = for_a_room(opens) if opens else None
        name = tidy_name(player.name, MAX_NAME)
        hello = Hello(PROTOCOL_VERSION, player.token, "desktop", 0, name, player.hints, opens)
        self.guest = Guest(hello, network.surroundings.clock)
        self._line = Line(self.guest, invite, network.timeouts)

    @classmethod
    def hosted_here(cls, network: Network, player: Player, setup: Setup) -> "Party":
        code, everywhere = network.code(), network.listens_on == EVERY_INTERFACE
        hosts = network.addresses() if everywhere else (network.listens_on,)
        hosting = Hosting(Hall(network.surroundings, code), network.listens_on, network.port)
        own_door = Site(LOOPBACK if everywhere else network.listens_on, hosting.port)
        party = cls(network, Invite(own_door, code), player, setup)
        party.hosting = hosting
        party.invites = tuple(Invite(Site(host, hosting.port), code) for host in hosts)
        return party

    @classmethod
    def hosted_on(cls, network: Network, site: Site, player: Player, setup: Setup) -> "Party":
        return cls(network, Invite(site, network.code()), player, setup)

    @property
    def is_host(self) -> bool:
        return self.guest.lobby is not None and self.guest.lobby.chair == HOST_CHAIR

    def again(self) -> None:
        self.guest.request(messages.Again)

    def use_hints(self, hints: Hints) -> None:
        self.guest.request(lambda number: messages.Hinted(number, hints))

    def handicap(self, chair: int, delay_ms: int) -> None:
        self.guest.request(lambda number: messages.Handicap(number, chair, delay_ms))

    def fill(self) -> None:
        self.guest.request(messages.Fill)

    def start(self) -> None:
        self.guest.request(messages.Start)

    def free(self, chair: int) -> None:
        self.guest.request(lambda number: messages.Free(number, chair))

    def hold(self) -> None:
        self.guest.request(messages.Hold)

    def release(self) -> None:
        self.guest.request(messages.Release)

    def pick(self, chair: int) -> None:
        self.guest.request(lambda number: messages.Pick(number, chair))

    def end(self, match: int) -> None:
        self.guest.request(lambda number: messages.End(number, match))

    def change(self, setup: Setup) -> None:
        self.guest.request(lambda number: messages.Change(number, for_a_room(setup)))

    def leave(self) -> None:
        self.left = True
        if self.hosting:
            self.hosting.close()
        self._line.close()

    def join(self, seconds: float) -> None:
        """After `leave`: waits until its threads have ended."""
        self._line.join(seconds)
        if self.hosting:
            self.hosting.join(seconds)
