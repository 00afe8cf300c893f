"""One poem from its first kana to its verdict.

Each person reports how far their input is complete, and touches are judged only as far as the
smallest report. That one rule orders a click against a computer, and a slow link against a fast.
"""

from collections.abc import Iterable, Mapping, Sequence

from game.match.commands import Clock, Pass, PoemCommand, Press
from game.poems.timeline import Timeline
from game.rules import Game, Ruling, Touch, Verdict
from game.rules.referee import judge
from game.rules.variant import GUARD_DELAY_MS
from game.table.hand import Aim, Hand
from game.table.spot import Spot

MAX_AIMS = 600  # a seat and poem
_KEPT_FOR_PRESSES = 100  # so that no amount of scribbling leaves a hand unable to press
LATE_PRESS_MS = 1000  # after the verdict a press can still show by how much it lost


class OpenPoem:
    def __init__(
        self,
        game: Game,
        timeline: Timeline,
        spots: Mapping[int, Spot],
        people: Iterable[int],
        delays_ms: Sequence[int],
    ) -> None:
        self.game, self.timeline, self.spots = game, timeline, spots
        self.number = timeline.first.poem
        self.closes_ms = game.variant.closes_ms(timeline, dead=self.number not in spots)
        self.people = frozenset(people)
        self.complete_ms = dict.fromkeys(sorted(self.people - game.sitting_out), 0)
        self.reached_ms = 0  # the furthest that any person has reported
        self.judged_ms = 0
        self.passes: list[int] = []
        self.rulings: tuple[Ruling, ...] = ()
        self.verdict: Verdict | None = None
        self._delays_ms = delays_ms
        self._ends_ms = self.closes_ms
        self._touches: list[Touch] = []
        self._aims: list[list[Aim]] = [[] for _ in game.taken]
        self._hands = [Hand(seat, spots) for seat in range(len(game.taken))]

    @property
    def aims(self) -> tuple[tuple[Aim, ...], ...]:
        """By seat. A computer's are planned ahead, and shown only as their time comes."""
        until_ms = self._ends_ms if self.verdict else self.judged_ms
        return tuple(
            tuple(aim for aim in aims if seat in self.people or aim.ms <= until_ms)
            for seat, aims in enumerate(self._aims)
        )

    @property
    def next_decision_ms(self) -> int:
        """How far every report must reach before anything new can be judged or shown."""
        times = [touch.ms + 1 for touch in self._timed_touches()]
        times += [
            aim.ms
            for seat, aims in enumerate(self._aims)
            if seat not in self.people
            for aim in aims
        ]
        return min([ms for ms in times if ms > self.judged_ms] + [self._ends_ms])

    @property
    def ran_into_second_half(self) -> bool:
        return self._ends_ms > self.timeline.second.starts_ms

    @property
    def touched_by_a_person(self) -> bool:
        return any(touch.seat in self.people for touch in self._touches)

    def touch(self, touch: Touch) -> None:
        self._touches.append(Touch(touch.seat, touch.card, touch.ms + self._delays_ms[touch.seat]))

    def reach(self, seat: int, aim: Aim) -> None:
        if len(self._aims[seat]) < MAX_AIMS - _KEPT_FOR_PRESSES * (aim.grip != "press"):
            aim = Aim(aim.ms + self._delays_ms[seat], aim.x, aim.y, aim.grip)
            self._aims[seat].append(aim)
            contacts = self._hands[seat].follow(aim)
            self._touches += (Touch(seat, contact.card, contact.ms) for contact in contacts)

    def obey(self, command: PoemCommand) -> bool:
        """Takes in a person's command, and says whether there is anything new to show."""
        seat = command.seat
        ms = command.ms if isinstance(command, Press | Pass | Clock) else command.aim.ms
        if seat not in self.complete_ms or ms < 0:
            return False
        if self.verdict and not self._ends_ms <= ms <= self._ends_ms + LATE_PRESS_MS:
            return False
        # What was reported complete cannot be reopened, so a straggler counts from there.
        # A press may be older by its handicap, since that is added before it is judged.
        slack_ms = self._delays_ms[seat] if isinstance(command, Press) else 0
        ms = min(max(ms, self.complete_ms[seat] - slack_ms), self.closes_ms)
        self.complete_ms[seat] = max(ms, self.complete_ms[seat])
        self.reached_ms = max(self.reached_ms, ms + 1)
        if isinstance(command, Clock):
            return False
        if isinstance(command, Pass):
            self.passes.append(seat)
            self.release(seat)
        elif isinstance(command, Press):
            self._press(seat, command.card, ms)
        elif not self.game.variant.one_press:
            self.reach(seat, Aim(ms, command.aim.x, command.aim.y, command.aim.grip))
        if self.verdict:
            self._close()
        return True

    def release(self, seat: int) -> None:
        """Nobody waits for this seat any more."""
        self.complete_ms.pop(seat, None)

    def judge_until(self, ms: int) -> tuple[Ruling, ...]:
        """Judges every touch before `ms`, and returns the new rulings."""
        self.judged_ms = max(self.judged_ms, ms)
        known = [touch for touch in self._timed_touches() if touch.ms < self.judged_ms]
        told = len(self.rulings)
        if len(known) > told:
            so_far = judge(self.game, self.number, known, self.closes_ms)
            self.rulings = so_far.rulings
            if so_far.take:
                last_ms = so_far.take.ms + self.game.variant.follow_through_ms
                self._ends_ms = min(self.closes_ms, last_ms + 1)
        fresh = tuple(ruling for ruling in self.rulings[told:] if ruling.touch.ms < self._ends_ms)
        if self.judged_ms >= self._ends_ms:
            self._close()
        return fresh

    def _press(self, seat: int, card: int | None, ms: int) -> None:
        if card is not None and card not in self.spots:
            return
        if self.game.variant.one_press:
            self.touch(Touch(seat, card, ms))
            self.release(seat)
        elif card is None:
            self.touch(Touch(seat, None, ms))
        else:
            self.reach(seat, Aim(ms, *self.spots[card].centre, "press"))

    def _timed_touches(self) -> list[Touch]:
        """With the delay of a guard over the card."""
        if self.game.variant.one_press:
            return self._touches
        return [
            Touch(touch.seat, touch.card, touch.ms + GUARD_DELAY_MS)
            if touch.card is not None and self._hands[1 - touch.seat].guards(touch.card, touch.ms)
            else touch
            for touch in self._touches
        ]

    def _close(self) -> None:
        """Of what a computer planned for later, only a touch of the card is kept: the margin."""
        touches = [
            touch
            for touch in self._timed_touches()
            if touch.ms < self._ends_ms
            or (
                touch.ms < self.closes_ms
                and (touch.card == self.number or touch.seat in self.people)
            )
        ]
        self.verdict = judge(self.game, self.number, touches, self.closes_ms)
        self.rulings = self.verdict.rulings
