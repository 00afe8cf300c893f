"""The match: takes commands, moves through its phases, and gives back views and events."""

from collections.abc import Callable

from msgspec.structs import replace

from game.computers.senses import Sight
from game.match import commands
from game.match.commands import Command, PoemCommand
from game.match.dealing import deal
from game.match.events import Event, Judged, Moved, Sent, Touched
from game.match.ledger import Ledger
from game.match.open_poem import OpenPoem
from game.match.recital import Recital, lead_in_for
from game.match.record import Record
from game.match.resuming import catch_up
from game.match.seating import Seating
from game.match.setup import Setup
from game.match.tabletop import Tabletop
from game.match.view import BOWING_MS, Phase, View
from game.poems.built_in_reader import BuiltInReader
from game.poems.timeline import (
    KANA_MS,
    Reader,
    SteadyReader,
    timeline,
)
from game.refusal import Refusal
from game.rules.sending import longest_kimariji

DEALING_MS = 1600
RESTING_MS = 3000
COMPUTER_SENDS_MS = 1300
AFTER_A_MOVE_MS = 2000
LONGEST_WAIT_MS = 30_000
RECALLING_MS = 60_000  # to look over the field again when a match is resumed


class Match:
    """A command that is out of turn or impossible does nothing."""

    def __init__(
        self,
        setup: Setup,
        clock: Callable[[], int],
        reader: Reader | None = None,
        date: str | None = None,
        dealing_ms: int = DEALING_MS,
    ) -> None:
        self.setup = setup = setup.fitted()
        self.revision = 0  # goes up whenever the view changes
        self._clock, self._now = clock, clock()
        built_in = BuiltInReader(setup.speed) if setup.voice else SteadyReader(KANA_MS[setup.speed])
        self._reader = reader or built_in
        self._deal = deal(setup)
        self._ledger = Ledger(setup, self._deal, date)
        self._seating = Seating(setup)
        self._table = Tabletop(setup, self._deal, self._seating.layouts())
        self._events: list[Event] = []
        self._recital: Recital | None = None
        self._controllers_at_reading = self._seating.controllers
        self._moved: list[int] = []
        self._paused_ms: int | None = None
        self._interrupted = False  # the next poem was begun before the match was left
        self._deadline: int | None = None
        self._step = 0
        if setup.rules == "competition" and self._seating.people:
            self._enter("arranging", None)
        else:
            self._enter("resting", dealing_ms)

    @classmethod
    def resumed(
        cls, record: Record, clock: Callable[[], int], reader: Reader | None = None
    ) -> "Match":
        if record.setup is None:
            raise Refusal("match.cannot_resume")
        match = cls(record.setup, clock, reader, record.date)
        match._catch_up(record)
        return match

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def due_ms(self) -> int | None:
        """When `advance` next has work; None while the match waits for people."""
        if self._paused_ms is not None:
            return None
        return (
            self._recital.due_ms() if self._recital and self.phase == "reading" else self._deadline
        )

    @property
    def awaited(self) -> tuple[int, tuple[int, ...]] | None:
        """The next time that matters in the open poem, and the seats yet to report that far."""
        if self._recital is None or self.phase != "reading":
            return None
        poem = self._recital.poem
        needed_ms = poem.next_decision_ms
        return needed_ms, tuple(seat for seat, ms in poem.complete_ms.items() if ms < needed_ms)

    def record(self) -> Record:
        recital = self._recital if self.phase == "reading" else None
        heard = recital is not None and (
            recital.paused or (self._paused_ms is not None and recital.poem.reached_ms > 0)
        )
        record = self._ledger.record(tuple(self._table.spots.values()))
        return replace(record, interrupted=self._interrupted or heard)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def view(self) -> View:
        ledger, recital = self._ledger, self._recital
        return View(
            setup=self.setup.public(),
            phase=self.phase,
            step=self._step,
            deadline_ms=self._deadline,
            paused_ms=self._paused_ms,
            game=ledger.game,
            size=self._table.size,
            spots=tuple(self._table.spots.values()),
            field=self._table.field,
            controllers=self._seating.controllers,
            ready=tuple(sorted(self._ready)),
            faults=ledger.faults,
            streaks=ledger.streaks,
            poem=recital.view() if recital else None,
            verdict=recital.poem.verdict if recital else None,
            arrivals=ledger.readings[-1].sends
            if ledger.readings and self.phase != "reading"
            else (),
        )

    def hand_to(self, seat: int, level: str | None) -> None:
        """Gives a person's seat to a computer, or back. An open poem goes on without that seat."""
        self._now = self._clock()
        self._seating.hand_to(seat, level)
        if self._recital and level:
            self._recital.poem.release(seat)
        if self.phase in ("sending", "placing"):
            self._settle()
        self.revision += 1
        self._end_wait_if_all_ready()
        self.advance()

    def leave(self) -> None:
        """There is no undo: a poem in which a person has touched a card is judged now."""
        if self._recital and self.phase == "reading" and self._recital.poem.touched_by_a_person:
            self._recital.paused = True  # cut short, so it is kept out of times and ratings
            self._judge(self._recital, self._recital.poem.closes_ms)

    def obey(self, command: Command) -> None:
        """Call `advance` afterwards, once all the commands that have come are in."""
        self._now = self._clock()
        people = self._seating.people
        if isinstance(command, commands.Pause | commands.Resume):
            self._set_paused(isinstance(command, commands.Pause))
        elif self._paused_ms is not None or (people and command.seat not in people):
            return
        elif isinstance(command, commands.Ready):
            if command.step == self._step:
                self._ready.add(command.seat)
                self.revision += 1
                self._end_wait_if_all_ready()
        elif command.seat not in people:
            return
        elif isinstance(command, PoemCommand):
            self._obey_in_poem(command)
        elif isinstance(command, commands.Send):
            self._send(command.seat, command.card)
        elif isinstance(command, commands.Wait) and command.until_ready:
            if self.phase == "resting":
                self._deadline = None
                self.revision += 1
        else:
            self._rearrange(command)

    def advance(self) -> None:
        """Does all that has fallen due."""
        self._now = self._clock()
        while self._paused_ms is None:
            step = self._step
            if self._recital and self.phase == "reading":
                self._judge(self._recital, self._recital.horizon_ms(self._now))
            elif self._deadline is not None and self._now >= self._deadline:
                self._move_on()
            if step == self._step:
                return

    def _enter(self, phase: Phase, lasts_ms: int | None) -> None:
        self.phase = phase
        self._deadline = None if lasts_ms is None else self._now + lasts_ms
        self._ready: set[int] = set()
        self._step += 1
        self.revision += 1

    def _move_on(self) -> None:
        sends = self._ledger.game.sends
        if self.phase == "arranging" and self.setup.memorising_s:
            self._enter("memorising", self.setup.memorising_s * 1000)
        elif self.phase in ("arranging", "memorising") and not self._ledger.readings:
            self._enter("bowing", BOWING_MS)
        elif sends and self.phase == "memorising":
            self._settle()
        elif sends:
            computer = self._seating.computers[sends.sender]
            self._send(sends.sender, computer.card_to_send(self._sight()))
        elif self.phase == "placing":
            self._enter("resting", AFTER_A_MOVE_MS)
        elif self._ledger.game.finished:
            self._enter("finished", None)
        else:
            self._open_poem()

    def _end_wait_if_all_ready(self) -> None:
        needed = self._seating.people
        if self.phase == "placing":
            needed &= {self._receiver()}
        if not needed <= self._ready or self.finished or self._paused_ms is not None:
            return
        if self._recital and self.phase == "reading":
            self._recital.skip_lead_in(self._now)
        elif self.phase != "sending" or self._deadline is not None:
            self._move_on()

    def _sight(self) -> Sight:
        return Sight(
            self._ledger.game, self._table.spots, self._table.moves, len(self._ledger.readings)
        )

    def _open_poem(self) -> None:
        index = len(self._ledger.readings)
        self._table.note_moves(self._ledger.readings, self._moved)
        poem = OpenPoem(
            self._ledger.game,
            timeline(self._reader, self._deal.order[index]),
            self._table.spots,
            self._seating.people,
            [seat.delay_ms for seat in self.setup.seats],
        )
        self._seating.listen(poem, self._sight())
        lead_in = lead_in_for(self.setup, self._reader, self._ledger.readings, self._recital)
        self._recital = Recital(index, poem, lead_in, self._now)
        self._recital.paused, self._interrupted = self._interrupted, False
        self._controllers_at_reading = self._seating.controllers
        self._enter("reading", None)

    def _obey_in_poem(self, command: PoemCommand) -> None:
        recital = self._recital
        if recital and command.reading == recital.index and recital.poem.obey(command):
            self.revision += 1
            if recital.poem.verdict:
                self._ledger.add_late_touches(recital.poem.verdict)

    def _judge(self, recital: Recital, horizon_ms: int) -> None:
        poem = recital.poem
        if horizon_ms < poem.next_decision_ms:
            return
        self._events += map(Touched, poem.judge_until(horizon_ms))
        self.revision += 1
        if verdict := poem.verdict:
            reading = self._ledger.written(
                recital, verdict, self._moved, self._controllers_at_reading
            )
            self._ledger.enter(reading, verdict)
            self._moved = []
            self._table.remove(poem.number)
            self._events.append(Judged(verdict))
            self._settle()

    def _settle(self) -> None:
        """Enters whichever phase the last reading's sends call for."""
        game, sent = self._ledger.game, self._ledger.readings[-1].sends
        if game.sends:
            by_computer = game.sends.sender in self._seating.computers
            self._enter("sending", COMPUTER_SENDS_MS if by_computer else None)
        elif (
            sent
            and self._table.field
            and not game.finished
            and self._receiver() in self._seating.people
        ):
            self._enter("placing", None)
        else:
            self._enter("resting", AFTER_A_MOVE_MS if sent else RESTING_MS)

    def _receiver(self) -> int | None:
        return self._ledger.game.territory_of(self._ledger.readings[-1].sends[0])

    def _send(self, seat: int, card: int | None) -> None:
        game = self._ledger.game
        if self.phase != "sending" or game.sends is None or game.sends.sender != seat:
            return
        held = game.territories[seat]
        card = longest_kimariji(held, game.candidates) if card is None else card
        if card in held:
            self._ledger.send(card)
            self._table.send(card, 1 - seat)
            self._events.append(Sent(seat, card))
            self._settle()

    def _rearrange(self, command: commands.Arrange | commands.Put | commands.Wait) -> None:
        if self.phase in ("reading", "bowing", "finished") or not self._table.field:
            return
        wait_ms = AFTER_A_MOVE_MS
        if isinstance(command, commands.Wait):
            wait_ms = LONGEST_WAIT_MS
        elif isinstance(command, commands.Arrange):
            if not self._ledger.readings:
                self._table.arrange(command.seat, command.territory)
        elif (
            self._table.put(command.seat, command.card, command.place) and self.phase != "arranging"
        ):
            self._moved = sorted({*self._moved, command.card})
            self._events.append(Moved(command.seat, command.card))
        if self.phase == "resting" and self._deadline is not None:
            self._deadline = self._now + wait_ms
        self.revision += 1

    def _set_paused(self, paused: bool) -> None:
        if paused and self._paused_ms is None:
            self._paused_ms = self._now
        elif not paused and self._paused_ms is not None:
            if self._deadline is not None:
                self._deadline += self._now - self._paused_ms
            if self._recital and self.phase == "reading":
                self._recital.resume(self._paused_ms, self._now)
            self._paused_ms = None
        self.revision += 1

    def _catch_up(self, record: Record) -> None:
        catch_up(record, self._deal, self._ledger, self._table)
        readings, self._interrupted = self._ledger.readings, record.interrupted
        if self.phase == "arranging" and not self._ledger.game.finished:
            unspent_ms = 0 if readings else self.setup.memorising_s * 1000
            self._enter("memorising", max(RECALLING_MS, unspent_ms))
        elif self._ledger.game.sends:
            self._settle()
        elif readings:
            self._enter("resting", RESTING_MS)
