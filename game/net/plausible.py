"""Times are a guest's own word. This turns away only what no player could have done."""

import math
from collections import Counter

from game.match.commands import Clock, PoemCommand, Reach
from game.table.field import FIELD_SIZE
from game.table.hand import resting_point

# With these a poem's touches stay cheap to judge, whatever a guest sends.
MAX_MOVES = 500
KEPT_FOR_PRESSES = 50  # so that a long guard or sweep cannot use up the take
MAX_DRAGGED_MM = 15_000
_REACH_MM = 2 * max(FIELD_SIZE)


def claimed_ms(command: PoemCommand) -> int:
    return command.aim.ms if isinstance(command, Reach) else command.ms


class Plausibility:
    """For one poem."""

    def __init__(self) -> None:
        self._moves: Counter[int] = Counter()
        self._dragged_mm: Counter[int] = Counter()
        self._hands: dict[int, tuple[float, float]] = {}

    def admits(self, command: PoemCommand, latest_ms: int) -> bool:
        seat = command.seat
        if not 0 <= claimed_ms(command) <= latest_ms:
            return False
        if isinstance(command, Clock):
            return True
        gliding = isinstance(command, Reach) and command.aim.grip in ("drag", "guard")
        if self._moves[seat] >= MAX_MOVES - KEPT_FOR_PRESSES * gliding:
            return False
        self._moves[seat] += 1
        if not isinstance(command, Reach):
            return True
        point = command.aim.x, command.aim.y
        if not all(abs(coordinate) <= _REACH_MM for coordinate in point):
            return False
        before, self._hands[seat] = self._hands.get(seat, resting_point(seat)), point
        if command.aim.grip != "drag":
            return True
        self._dragged_mm[seat] += round(math.dist(before, point))
        return self._dragged_mm[seat] <= MAX_DRAGGED_MM
