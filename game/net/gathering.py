"""A room between its matches: what is to be played, who is awaited, and when to deal."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.match.setup import Seat, Setup
from game.net import messages
from game.net.messages import Chair, Lobby, Wait
from game.net.roster import Roster
from game.refusal import Refusal


def for_a_room(setup: Setup) -> Setup:
    """Of the host's seats only the number counts, and the room deals, so the host knows no more."""
    return replace(setup.public(), seats=(Seat(""),) * len(setup.seats))


def check_suits(setup: Setup, chairs: Sequence[Chair]) -> None:
    """Refuses a match that would turn out someone who has come."""
    if setup.rules != "classic" and any(chair.device == "page" for chair in chairs):
        raise Refusal("net.browser_here")


class Gathering:
    def __init__(self, setup: Setup, roster: Roster, countdown_ms: int) -> None:
        self.setup = _playable(setup)
        self.starts_ms: int | None = None
        self._roster, self._countdown_ms = roster, countdown_ms
        self._held = False  # while the host sets something
        self._chosen = False  # who plays, when not everyone can

    def obey(self, order: messages.Order) -> None:
        """From the host. One that cannot be carried out changes nothing."""
        roster = self._roster
        if isinstance(order, messages.Fill):
            roster.fill()
        elif isinstance(order, messages.Free):
            if order.chair != messages.HOST_CHAIR:
                roster.free(order.chair)
        elif isinstance(order, messages.Handicap):
            if member := roster.members.get(order.chair):
                member.delay_ms = order.delay_ms
        elif isinstance(order, messages.Start):
            roster.members[messages.HOST_CHAIR].ready = True
            if self._has_players:
                roster.stop_waiting()
                self._chosen = True
        elif isinstance(order, messages.Pick):
            roster.pick(order.chair)
            self._chosen = False
        elif isinstance(order, messages.Hold | messages.Release):
            self._held = isinstance(order, messages.Hold)
        else:
            self._change(order.setup)

    def count_down(self, now: int) -> bool:
        """Says whether it is time to deal."""
        if self._wait(in_match=False) != "countdown":
            self.starts_ms = None
        elif self.starts_ms is None:
            self.starts_ms = now + self._countdown_ms
        due = self.starts_ms is not None and now >= self.starts_ms
        if due:
            self.starts_ms, self._chosen = None, False
        return due

    def lobby(self, match: int, in_match: bool, cut_short: bool) -> Lobby:
        """As the host is told it."""
        chairs, wait = tuple(self._roster.chairs(in_match)), self._wait(in_match)
        host, turned_away = messages.HOST_CHAIR, self._roster.turned_away
        return Lobby(self.setup, chairs, host, match, wait, self.starts_ms, cut_short, turned_away)

    @property
    def _has_players(self) -> bool:
        return sum(chair.plays_next for chair in self._roster.chairs(in_match=False)) > 1

    def _wait(self, in_match: bool) -> Wait:
        if in_match:
            return "match"
        if self._held:
            return "host"
        if self._roster.benched and not self._chosen:
            return "choice"
        members = self._roster.members
        awaited = {
            chair.state
            for index, chair in enumerate(self._roster.chairs(in_match))
            if not chair.benched and not (index in members and members[index].excused)
        }
        if "results" in awaited:
            return "rematch"
        return "people" if awaited & {"empty", "away"} or not self._has_players else "countdown"

    def _change(self, asked: Setup) -> None:
        try:
            setup = _playable(asked)
            check_suits(setup, list(self._roster.chairs(in_match=False)))
        except Refusal:
            return
        self.setup, self.starts_ms, self._chosen = setup, None, False
        self._roster.resize(len(setup.seats))


def _playable(setup: Setup) -> Setup:
    if len(setup.seats) < 2:
        raise Refusal("net.bad_setup")
    try:
        return for_a_room(setup).fitted()
    except Refusal:
        raise Refusal("net.bad_setup") from None
