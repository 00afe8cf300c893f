"""A room: a lobby, then one match after another among the same friends."""

from msgspec.structs import replace

from game.match.commands import Clock
from game.match.setup import MAX_NAME, Setup
from game.net import messages
from game.net.gathering import Gathering
from game.net.herald import Herald
from game.net.member import Member, Peer
from game.net.messages import HOST_CHAIR, FromGuest, Hello, Lobby, Request
from game.net.roster import Roster
from game.net.shared_match import SharedMatch
from game.net.surroundings import Surroundings
from game.refusal import Refusal
from game.words.tidy import tidy_name


class Room:
    """Call `advance` after anything else, and again at `due_ms`."""

    def __init__(self, setup: Setup, surroundings: Surroundings) -> None:
        self._world, self._limits = surroundings, surroundings.limits
        self._roster = Roster(len(setup.seats), self._limits.away_ms)
        self._gathering = Gathering(setup, self._roster, self._limits.countdown_ms)
        self._matches = self._tallied = 0
        self._shared: SharedMatch | None = None
        self._herald: Herald | None = None
        self._lobby: Lobby | None = None  # as last told
        self._used_ms = self._visited_ms = surroundings.clock()
        self.closed = False

    @property
    def due_ms(self) -> int:
        limits, roster, now = self._limits, self._roster, self._world.clock()
        times = [self._used_ms + limits.idle_ms, self._gathering.starts_ms]
        if roster.deserted:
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
        if hello.device == "page" and self._gathering.setup.rules != "classic":
            raise Refusal("net.needs_desktop")
        member = self._roster.holder_of(hello.token)
        if member is None:
            member = Member(hello.token, tidy_name(hello.name, MAX_NAME), now)
            self._roster.admit(member, now, in_match=bool(self._running))
            self._used_ms = now
        member.dismiss("net.replaced")
        member.peer, member.heard_ms, member.left = peer, now, False
        self._visited_ms = now
        member.device, member.hints = hello.device, hello.hints
        member.send(messages.Welcome(member.applied, hello.sent_ms, now))
        self._lobby = None
        if self._herald and member.seat is not None:
            self._herald.forget(member.seat)

    def hear(self, peer: Peer, message: FromGuest) -> None:
        chair = self._roster.chair_at(peer)
        if chair is None:
            return
        member = self._roster.members[chair]
        now = member.heard_ms = self._visited_ms = self._world.clock()
        if isinstance(message, messages.Ping):
            member.send(messages.Pong(member.applied, message.sent_ms, now))
        elif isinstance(message, messages.Report):
            if (shared := self._playing(message.match)) and (seat := member.seat) is not None:
                shared.obey(seat, shared.view.step, Clock(seat, message.reading, message.ms))
        elif isinstance(message, messages.Leave):
            member.left, member.peer = True, None
            peer.close()
        elif not isinstance(message, Hello) and message.number > member.applied:
            member.applied, self._used_ms = message.number, now
            self._grant(chair, member, message)

    def lose(self, peer: Peer) -> None:
        if (chair := self._roster.chair_at(peer)) is not None:
            member = self._roster.members[chair]
            member.peer = None
            member.heard_ms = self._visited_ms = self._world.clock()

    def advance(self) -> None:
        now, roster = self._world.clock(), self._roster
        for member in roster.members.values():
            if member.peer and now >= member.heard_ms + self._limits.silence_ms:
                member.peer.close()
                member.peer = None
        if shared := self._running:
            for seat, member in roster.players.items():
                shared.set_present(seat, not roster.gone(member, now))
            shared.advance(roster.dropped_ms)
        self._tell_players(now)
        self._tally()
        roster.clear_leavers(in_match=bool(self._running))
        if HOST_CHAIR not in roster.members:
            self.close("net.host_left")
        elif now >= self._used_ms + self._limits.idle_ms or (
            roster.deserted and now >= self._visited_ms + self._limits.deserted_ms
        ):
            self.close("net.idle")
        else:
            if not self._running and self._gathering.count_down(now):
                self._deal(now)
            self._tell_lobby()

    def close(self, code: str) -> None:
        self.closed = True
        for member in self._roster.members.values():
            member.dismiss(code)

    @property
    def _running(self) -> SharedMatch | None:
        return self._shared if self._shared and not self._shared.match.finished else None

    def _playing(self, number: int) -> SharedMatch | None:
        return self._running if number == self._matches else None

    def _grant(self, chair: int, member: Member, request: Request) -> None:
        if isinstance(request, messages.Play):
            if (shared := self._playing(request.match)) and member.seat is not None:
                shared.obey(member.seat, request.step, request.command)
        elif isinstance(request, messages.Hinted):
            member.hints = request.hints
        elif isinstance(request, messages.Again):
            if member.seat is None or not self._running:
                member.ready, member.excused = True, False
        elif isinstance(request, messages.End):
            if chair == HOST_CHAIR and (shared := self._playing(request.match)):
                self._count_wins(shared)  # there are none, unless the last card had been taken
                self._shared = self._herald = None
                self._roster.call_back()
        elif chair == HOST_CHAIR and not self._running:
            self._gathering.obey(request)

    def _tally(self) -> None:
        if self._shared and not self._running and self._tallied < self._matches:
            self._tallied = self._matches
            self._count_wins(self._shared)

    def _count_wins(self, shared: SharedMatch) -> None:
        for seat, member in self._roster.players.items():
            member.wins += seat in shared.view.game.winners

    def _deal(self, now: int) -> None:
        world = self._world
        setup = replace(self._gathering.setup, seats=self._roster.deal_in(), seed=world.seed())
        self._matches += 1
        self._shared = SharedMatch(setup, world.clock, self._limits, world.date())
        self._herald = Herald(self._matches, self._shared)
        self._tell_players(now)

    def _tell_players(self, now: int) -> None:
        if self._herald:
            players = self._roster.players.items()
            self._herald.tell({seat: m for seat, m in players if m.peer and not m.ready}, now)

    def _tell_lobby(self) -> None:
        cut_short = self._matches > 0 and self._shared is None
        lobby = self._gathering.lobby(self._matches, bool(self._running), cut_short)
        if lobby != self._lobby:
            self._lobby = lobby
            for chair, member in self._roster.members.items():
                member.send(replace(lobby, chair=chair))
