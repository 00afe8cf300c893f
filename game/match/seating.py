"""Who plays each seat: a person, or a computer that is seated there or stands in."""

from game.computers.computer import Computer
from game.computers.levels import LEVELS
from game.computers.senses import Ear, Sight
from game.match.open_poem import OpenPoem
from game.match.setup import Setup
from game.table.home_layout import HomeLayout, beginners_layout


class Seating:
    def __init__(self, setup: Setup) -> None:
        self._seed = setup.seed
        self.controllers = tuple(seat.computer for seat in setup.seats)
        self.computers = {
            index: Computer(seat.skill or LEVELS[seat.computer], setup.seed, index)
            for index, seat in enumerate(setup.seats)
            if seat.computer
        }

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat for seat, level in enumerate(self.controllers) if level is None)

    def layouts(self) -> list[HomeLayout]:
        return [
            self.computers[seat].layout if level else beginners_layout()
            for seat, level in enumerate(self.controllers)
        ]

    def hand_to(self, seat: int, level: str | None) -> None:
        self.controllers = (*self.controllers[:seat], level, *self.controllers[seat + 1 :])
        self.computers.pop(seat, None)
        if level:
            self.computers[seat] = Computer(LEVELS[level], self._seed, seat)

    def listen(self, poem: OpenPoem, sight: Sight) -> None:
        """Lets each computer hear the poem and plan its moves. None may act on a kana to come."""
        for seat, computer in self.computers.items():
            if seat in poem.game.sitting_out:
                continue
            ear = Ear(poem.timeline)
            if poem.game.variant.one_press:
                for touch in computer.presses(sight, ear):
                    assert touch.ms >= ear.heard_ms
                    poem.touch(touch)
            else:
                for aim in computer.aims(sight, ear):
                    assert aim.ms >= ear.heard_ms
                    poem.reach(seat, aim)
