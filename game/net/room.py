"""A room: a lobby, then one match after another among the same friends."""

from msgspec.structs import replace

from game.match.commands import Clock
from game.match.setup import MAX_NAME, Seat, Setup
from game.net import messages
from game.net.herald import Herald
from game.net.messages import FromGuest, Hello, Lobby, Request, encode
from game.net.roster import HOST_SEAT, Member, Peer, Roster, turn_away
from game.net.shared_match import SharedMatch
from game.net.surroundings import Surroundings
from game.refusal import Refusal
from game.words.tidy import tidy_name


class Room:
    """Call `advance` after anything else, and again at `due_ms`."""

    def __init__(self, setup: Setup, surroundings: Surroundings) -> None:
        self._setup = _open_to_all(setup)
        self._world, self._limits = surroundings, surroundings.limits
        self._roster = Roster(len(setup.seats), self._limits.away_ms)
        self._shared: SharedMatch | None = None
        self._herald: Herald | None = None
        self._lobby: Lobby | None = None  # as last told
        self._starts_ms: int | None = None
        self._used_ms = self._visited_ms = surroundings.clock()
        self.closed = False

    @property
    def due_ms(self) -> int:
        limits, roster, now = self._limits, self._roster, self._world.clock()
        times = [self._used_ms + limits.idle_ms, self._starts_ms]
        if not roster.connected:
            times.append(self._visited_ms + limits.deserted_ms)
        times += [
            member.heard_ms + (limits.silence_ms if member.peer else limits.away_ms)
            for member in roster.members.values()
            if not roster.gone(member, now)
        ]
        if self._shared and self._herald:
            times += [self._shared.due_ms(roster.dropped_ms), self._herald.due_ms]
        return min(ms for ms in times if ms is not None)

    def enter(self, peer: Peer, hello: Hello) -> None:
        now = self._world.clock()
        if hello.device == "page" and self._setup.rules != "classic":
            raise Refusal("net.needs_desktop")
        seat = self._roster.seat_of(hello.token)
        if seat is None:
            if self._running:
                raise self._roster.no_seat_for(hello.token, "net.under_way")
            seat = self._roster.admit(
                Member(hello.token, tidy_name(hello.name, MAX_NAME), now), now
            )
            self._used_ms = now
        member = self._roster.members[seat]
        if member.peer:
            turn_away(member.peer, "net.replaced")
        member.peer, member.heard_ms, member.left = peer, now, False
        self._visited_ms = now
        member.device, member.hints = hello.device, hello.hints
        member.send(encode(messages.Welcome(seat, member.applied, hello.sent_ms, now)))
        self._lobby = None
        if self._herald:
            self._herald.forget(seat)
        if shared := self._running:
            shared.set_present(seat, True)

    def hear(self, peer: Peer, message: FromGuest) -> None:
        seat = self._roster.seat_at(peer)
        if seat is None:
            return
        member = self._roster.members[seat]
        now = member.heard_ms = self._visited_ms = self._world.clock()
        if isinstance(message, messages.Ping):
            member.send(encode(messages.Pong(member.applied, message.sent_ms, now)))
        elif isinstance(message, messages.Report):
            if shared := self._playing(message.match):
                shared.obey(seat, shared.view.step, Clock(seat, message.reading, message.ms))
        elif isinstance(message, messages.Leave):
            member.left, member.peer = True, None
            peer.close()
        elif not isinstance(message, Hello) and message.number > member.applied:
            member.applied, self._used_ms = message.number, now
            self._grant(seat, member, message)

    def lose(self, peer: Peer) -> None:
        if (seat := self._roster.seat_at(peer)) is not None:
            member = self._roster.members[seat]
            member.peer = None
            member.heard_ms = self._visited_ms = self._world.clock()

    def advance(self) -> None:
        now, roster = self._world.clock(), self._roster
        for member in roster.members.values():
            if member.peer and now >= member.heard_ms + self._limits.silence_ms:
                member.peer.close()
                member.peer = None
        if shared := self._running:
            for seat, member in roster.members.items():
                shared.set_present(seat, not roster.gone(member, now))
            shared.advance(roster.dropped_ms)
        self._tell_players(now)
        if not self._running:
            roster.clear_leavers()
            self._count_down(now)
        if HOST_SEAT not in roster.members:
            self.close("net.host_left")
        elif now >= self._used_ms + self._limits.idle_ms or (
            not roster.connected and now >= self._visited_ms + self._limits.deserted_ms
        ):
            self.close("net.idle")
        else:
            self._tell_lobby()

    def close(self, code: str) -> None:
        self.closed = True
        for member in self._roster.members.values():
            if member.peer:
                turn_away(member.peer, code)
                member.peer = None

    @property
    def _running(self) -> SharedMatch | None:
        return self._shared if self._shared and not self._shared.match.finished else None

    def _playing(self, number: int) -> SharedMatch | None:
        return self._running if self._herald and self._herald.number == number else None

    def _grant(self, seat: int, member: Member, request: Request) -> None:
        if isinstance(request, messages.Play):
            if shared := self._playing(request.match):
                shared.obey(seat, request.step, request.command)
        elif isinstance(request, messages.Hinted):
            member.hints = request.hints
        elif self._running:
            return
        elif isinstance(request, messages.Again):
            member.ready = True
        elif seat == HOST_SEAT:
            self._roster.fill()

    def _count_down(self, now: int) -> None:
        if not self._roster.all_ready:
            self._starts_ms = None
        elif self._starts_ms is None:
            self._starts_ms = now + self._limits.countdown_ms
        if self._starts_ms is None or now < self._starts_ms:
            return
        world = self._world
        setup = replace(self._setup, seats=self._roster.match_seats(), seed=world.seed())
        self._shared = SharedMatch(setup, world.clock, self._limits, world.date())
        self._herald = Herald(self._herald.number + 1 if self._herald else 1, self._shared)
        self._starts_ms = None
        for member in self._roster.members.values():
            member.ready = False
        self._tell_players(now)

    def _tell_players(self, now: int) -> None:
        if self._herald:
            connected = self._roster.connected.items()
            self._herald.tell({seat: member for seat, member in connected if not member.ready}, now)

    def _tell_lobby(self) -> None:
        lobby = Lobby(self._setup, tuple(self._roster.chairs()), self._starts_ms)
        if lobby != self._lobby:
            self._lobby, text = lobby, encode(lobby)
            for member in self._roster.members.values():
                member.send(text)


def _open_to_all(setup: Setup) -> Setup:
    """Of the host's seats only the number counts, and the room deals, so the host knows no more."""
    if len(setup.seats) < 2:
        raise Refusal("net.bad_setup")
    try:
        return replace(setup.public(), seats=(Seat(""),) * len(setup.seats)).fitted()
    except Refusal:
        raise Refusal("net.bad_setup") from None
