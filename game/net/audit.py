"""Checks that what a room says hangs together, before a desktop draws or saves any of it.

The record is judged afresh by this game's own referee, and the view must agree with it.
"""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from game.computers.levels import LEVELS
from game.match.events import Event, Judged, Sent, Touched
from game.match.record import RECORD_VERSION, Reading, Record
from game.match.replay import JudgedReading, play_reading
from game.match.setup import MAX_NAME, Setup
from game.match.view import PoemView, View
from game.net.messages import MOST_CHAIRS, Lobby, State
from game.poems import ALL_POEMS, OPENING_POEM, poem
from game.poems.timeline import Verse
from game.refusal import Refusal
from game.rules import Game, Touch
from game.table.hand import Aim
from game.table.spot import CARD_WIDTH, Spot
from game.table.territory import CLUSTERS

_FARTHEST_MM = 2000
_LONGEST_MS = 600_000  # from a poem's first kana
_LATEST_MS = 2**52  # on the room's clock
_MOST = 1000  # of anything that is counted
_LONGEST_DATE = 40


def check_lobby(lobby: Lobby) -> None:
    _check_setup(lobby.setup)
    _require(lobby.chair < len(lobby.chairs))
    _require(len(lobby.setup.seats) <= len(lobby.chairs) <= MOST_CHAIRS)
    for chair in lobby.chairs:
        _check_line(chair.name, MAX_NAME)


class Audit:
    """Follows one match. It refuses a state that does not fit the record, or the state before."""

    def __init__(self, first: State) -> None:
        self.match, self._seat, self._setup = first.match, first.seat, first.view.setup
        _check_setup(self._setup)
        self._seats = range(len(self._setup.seats))
        self.record: Record | None = None
        self._judged: list[tuple[JudgedReading, Game]] = []  # each with the game after it
        self._game: Game | None = None

    def follow(self, state: State) -> None:
        _require((state.match, state.view.setup) == (self.match, self._setup))
        _require(state.seat == self._seat and state.seat in self._seats)
        _among((state.pauser,), (None, *self._seats))
        record = self.record
        if patch := state.patch:
            kept = record.readings[: patch.kept] if record else ()
            record = replace(patch.record, readings=kept + patch.record.readings)
            self._judge(record, len(kept))
        _require(record is not None and state.view.game == self._game)
        _require(state.view.phase != "finished" or bool(record and record.setup))
        self._check_view(state.view)
        for event in state.events:
            self._check_event(event)
        self.record = record

    def _judge(self, record: Record, kept: int) -> None:
        """Only what is new, since a poem may be open."""
        setup = self._setup
        _require((record.version, record.variant) == (RECORD_VERSION, setup.variant))
        _require((record.seats, record.range) == (setup.seats, setup.poems))
        _require(record.setup is None or replace(record.setup, seed=0) == setup)
        _require(self.record is None or record.cards == self.record.cards)
        _check_line(record.date or "", _LONGEST_DATE)
        game = Game.start(record.variant, len(record.seats), record.cards, record.range)
        del self._judged[kept:]
        game = self._judged[-1][1] if self._judged else game
        for reading in (*record.readings[kept:], *filter(None, [record.unsettled])):
            self._check_reading(reading, game)
            self._judged.append(play_reading(record, reading, game))
            game = self._judged[-1][1]
        _require(bool(game.sends) == bool(record.unsettled))
        _check_spots(record.positions, game.on_table)
        self._game = game

    def _check_reading(self, reading: Reading, before: Game) -> None:
        _check_spots(reading.positions, before.on_table)
        _within(reading.onsets, _LONGEST_MS)
        _within((touch.ms for touch in reading.touches), _LONGEST_MS)
        _among(reading.moved, ALL_POEMS)
        _among(reading.passes, self._seats)
        if reading.aims:
            self._check_aims(reading.aims)
        if reading.controllers:
            self._check_controllers(reading.controllers)

    def _check_view(self, view: View) -> None:
        game, phase, competition = view.game, view.phase, view.setup.rules == "competition"
        _require(competition or phase in ("reading", "sending", "resting", "finished"))
        _require((phase == "sending") == bool(game.sends))
        _require(phase in ("resting", "finished") if game.finished else phase != "finished")
        _require(phase != "placing" or bool(view.arrivals))
        _within((view.step, view.deadline_ms or 0, view.paused_ms or 0), _LATEST_MS)
        _require(all(CARD_WIDTH <= side <= 2 * _FARTHEST_MM for side in view.size))
        _check_spots(view.spots, game.on_table)
        laid_out = [(len(each.clusters), sorted(each)) for each in view.field]
        _require(
            laid_out == [(CLUSTERS, sorted(cards)) for cards in game.territories] * competition
        )
        self._check_controllers(view.controllers)
        _among(view.ready, self._seats)
        _require(len(view.faults) == len(view.streaks) == len(self._seats))
        _within((*view.faults, *view.streaks), _MOST)
        last = self._judged[-1][0] if self._judged and phase != "reading" else None
        _require(view.verdict == (last.verdict if last else None))
        _require(view.arrivals == (last.reading.sends if last else ()))
        _require(bool(view.poem) == (phase == "reading" or bool(last)))
        if view.poem:
            number = view.poem.timeline.first.poem
            _require(number == last.reading.poem if last else number in game.candidates)
            self._check_poem(view.poem, last.before if last else game)

    def _check_poem(self, shown: PoemView, before: Game) -> None:
        first, second = shown.timeline.first, shown.timeline.second
        _require((first.half, first.starts_ms, second.half, second.poem) == (1, 0, 2, first.poem))
        for verse in (*shown.lead_in, first, second):
            _check_verse(verse)
        _within((shown.reading,), _MOST)
        _within((shown.starts_ms,), _LATEST_MS)
        _within((shown.closes_ms,), _LONGEST_MS)
        _check_spots(shown.spots, before.on_table)
        for ruling in shown.rulings:
            self._check_touch(ruling.touch, before.on_table)
        self._check_aims(shown.aims)
        _among((*shown.active, *shown.passes), self._seats)

    def _check_event(self, event: Event) -> None:
        if isinstance(event, Touched):
            self._check_touch(event.ruling.touch, ALL_POEMS)
        elif isinstance(event, Judged):
            _require(any(event.verdict == each.verdict for each, _ in reversed(self._judged)))
        else:
            seat = event.sender if isinstance(event, Sent) else event.seat
            _require(seat in self._seats and event.card in ALL_POEMS)
            _require(self._setup.format == "one-on-one")

    def _check_touch(self, touch: Touch, cards: Collection[int]) -> None:
        _require(touch.seat in self._seats and (touch.card is None or touch.card in cards))
        _within((touch.ms,), _LONGEST_MS)

    def _check_aims(self, aims: Sequence[Sequence[Aim]]) -> None:
        _require(len(aims) == len(self._seats) and all(len(each) <= _MOST for each in aims))
        _within((aim.ms for each in aims for aim in each), _LONGEST_MS)
        _within((mm for each in aims for aim in each for mm in (aim.x, aim.y)), _FARTHEST_MM)

    def _check_controllers(self, controllers: Sequence[str | None]) -> None:
        _require(len(controllers) == len(self._seats))
        _among(controllers, (None, *LEVELS))


def _check_setup(setup: Setup) -> None:
    _require(len(setup.seats) > 1 and setup == setup.fitted().public())
    for seat in setup.seats:
        _check_line(seat.name, MAX_NAME)
        _require(seat.skill is None)


def _check_line(text: str, most: int) -> None:
    _require(len(text) <= most and all(letter >= " " for letter in text))


def _check_verse(verse: Verse) -> None:
    _require(verse.poem in (OPENING_POEM, *ALL_POEMS) and verse.half in (1, 2))
    times = (0, *verse.timing.onsets, verse.timing.ends_ms)
    _require(len(verse.timing.onsets) == len(poem(verse.poem).beats(verse.half)))
    _require(all(earlier <= later for earlier, later in pairwise(times)))
    _within((verse.starts_ms, verse.timing.ends_ms), _LONGEST_MS)


def _check_spots(spots: Sequence[Spot], cards: frozenset[int]) -> None:
    _require(sorted(spot.card for spot in spots) == sorted(cards))
    _within((each for spot in spots for each in (spot.x, spot.y, spot.angle)), _FARTHEST_MM)


def _within(numbers: Iterable[float], most: int) -> None:
    _require(all(abs(number) <= most for number in numbers))


def _among(values: Iterable[object], known: Collection[object]) -> None:
    _require(all(value in known for value in values))


def _require(holds: bool) -> None:
    if not holds:
        raise Refusal("net.inconsistent")
