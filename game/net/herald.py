"""Tells a match's players what they need: the state when it changes, and what is awaited."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.match.events import Event
from game.match.record import Record
from game.match.view import View
from game.net.member import Member
from game.net.messages import Ask, RecordPatch, State, Table
from game.net.page_table import PageTable, Places, page_table
from game.net.shared_match import SharedMatch

HAND_FRAME_MS = 40  # moving hands change the view far oftener than is worth sending


class Herald:
    def __init__(self, number: int, shared: SharedMatch) -> None:
        self._number, self._shared = number, shared
        self.due_ms: int | None = None  # of a view that is being held back
        self._places = Places(shared.match.record().cards)
        self._told: View | None = None
        self._told_ms = 0
        self._told_pauser: int | None = None
        self._record: Record | None = None
        self._asked: dict[int, Ask] = {}
        self._informed: set[int] = set()

    def forget(self, seat: int) -> None:
        """The seat has a new connection, which must be told everything."""
        self._informed.discard(seat)
        self._asked.pop(seat, None)

    def tell(self, players: Mapping[int, Member], now: int) -> None:
        view, events = self._shared.view, tuple(self._shared.match.take_events())
        if self._shared.pauser != self._told_pauser:  # a pause that is coming is not in the view
            self._told, self._told_pauser = None, self._shared.pauser
        newcomers = players.keys() - self._informed
        self.due_ms = None
        if view is not self._told or newcomers:
            if newcomers or events or not self._only_hands_moved(view, now):
                self._tell_state(players, newcomers, events)
                self._told, self._told_ms = view, now
            else:
                self.due_ms = self._told_ms + HAND_FRAME_MS
        self._ask(players)

    def _only_hands_moved(self, view: View, now: int) -> bool:
        told = self._told
        if not (told and told.poem and view.poem) or now >= self._told_ms + HAND_FRAME_MS:
            return False
        return told == replace(view, poem=replace(view.poem, aims=told.poem.aims))

    def _tell_state(
        self, players: Mapping[int, Member], newcomers: set[int], events: tuple[Event, ...]
    ) -> None:
        match, view = self._shared.match, self._shared.view
        # The set-up holds the seed, and the seed gives the reading order.
        record = match.record() if match.finished else replace(match.record(), setup=None)
        patch, self._record = _patch(self._record, record), record
        self._places.follow(view.game.territories)
        deadline_ms, pauser = self._shared.deadline_ms, self._shared.pauser
        table: PageTable | None = None
        for seat, member in players.items():
            if seat not in newcomers and view is self._told:
                continue
            news, written = ((), RecordPatch(0, record)) if seat in newcomers else (events, patch)
            if member.device == "desktop":
                member.send(State(self._number, seat, view, news, written, deadline_ms, pauser))
            else:
                table = table or page_table(view, self._places, record, deadline_ms, pauser)
                member.send(Table(self._number, seat, table, written))
        self._informed |= newcomers

    def _ask(self, players: Mapping[int, Member]) -> None:
        awaited, poem = self._shared.match.awaited, self._shared.view.poem
        if awaited is None or poem is None:
            return
        ask = Ask(self._number, poem.reading, awaited[0])
        for seat in awaited[1]:
            if seat in players and self._asked.get(seat) != ask:
                self._asked[seat] = ask
                players[seat].send(ask)


def _patch(before: Record | None, after: Record) -> RecordPatch | None:
    if before == after:
        return None
    # Only the last reading can still change, by a send or a late press.
    kept = max(0, len(before.readings) - 1) if before else 0
    if before and before.readings[kept:] == after.readings[kept : kept + 1]:
        kept = len(before.readings)
    return RecordPatch(kept, replace(after, readings=after.readings[kept:]))
