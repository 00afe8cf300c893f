"""One computer in one seat."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.computers.listener import Listener
from game.computers.sending import card_to_send
from game.computers.senses import Ear, Sight
from game.computers.skill import Skill
from game.computers.strokes import stroke
from game.poems import ALL_POEMS
from game.rules import Touch
from game.table.hand import Aim
from game.table.home_layout import HomeLayout, generated_layout
from game.table.spot import card_at


class Computer:
    """Its chances derive from (seed, seat, reading) alone, so a resumed match goes on the same.

    Whatever it yields must come no earlier than the last kana that it has heard by then.
    """

    def __init__(self, skill: Skill, seed: int, seat: int) -> None:
        self._skill, self._seed, self._seat = skill, seed, seat
        count = round(skill.known * len(ALL_POEMS))
        self.known = frozenset(Random(f"known {seed} {seat}").sample(ALL_POEMS, count))
        self.layout = _home_layout(skill.style.habits, skill.style.splits_friends)

    def presses(self, sight: Sight, ear: Ear) -> Iterator[Touch]:
        """Its one press in a Classic reading, if it makes one."""
        listener = Listener(self._skill, self.known, self._seat, sight, self._chance(sight))
        if intent := next(listener.intents(ear), None):
            spot = intent.spots[0]
            moved = spot != sight.spots[spot.card]
            card = card_at(sight.spots.values(), spot.centre) if moved else spot.card
            yield Touch(self._seat, card, intent.heard_ms + intent.takes_ms)

    def aims(self, sight: Sight, ear: Ear) -> Iterator[Aim]:
        """Where it sends its hand in a Competition reading, in order of time."""
        chance, last_ms = self._chance(sight), 0
        for intent in Listener(self._skill, self.known, self._seat, sight, chance).intents(ear):
            for aim in stroke(intent, self._seat, self._skill.style.sweeps, chance):
                last_ms = max(last_ms, aim.ms)
                yield Aim(last_ms, aim.x, aim.y, aim.grip)

    def card_to_send(self, sight: Sight) -> int:
        return card_to_send(sight.game, self._seat, self._skill.style, self.known)

    def _chance(self, sight: Sight) -> Random:
        return Random(f"reading {self._seed} {self._seat} {sight.reading}")


@lru_cache(maxsize=32)
def _home_layout(habits: int, splits_friends: bool) -> HomeLayout:
    return generated_layout(Random(habits), splits_friends)
