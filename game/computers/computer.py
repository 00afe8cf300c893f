"""One computer in one seat."""

from collections.abc import Iterator
from random import Random

from game.computers.senses import Ear, Sight
from game.computers.skill import Skill
from game.poems import ALL_POEMS, poem
from game.poems.kimariji import opening_with
from game.rules import Touch
from game.rules.sending import longest_kimariji
from game.table.hand import Aim
from game.table.home_layout import HomeLayout, beginners_layout


class Computer:
    """Its chances derive from (seed, seat, reading) alone, so a resumed match goes on the same.

    Whatever it yields must come no earlier than the last kana that it has heard by then.
    """

    def __init__(self, skill: Skill, seed: int, seat: int) -> None:
        self._skill, self._seed, self._seat = skill, seed, seat
        self._known = set(Random(f"{seed} {seat}").sample(ALL_POEMS, round(skill.known * 100)))
        self.layout: HomeLayout = beginners_layout()

    def presses(self, sight: Sight, ear: Ear) -> Iterator[Touch]:
        """Its one press in a Classic reading, if it makes one."""
        chance = Random(f"{self._seed} {self._seat} {sight.reading}")
        reaction = chance.randint(*self._skill.reaction_ms)
        for heard in ear:
            if heard.half == 1:
                found = [n for n in opening_with(heard.kana) if n in self._known]
                if len(opening_with(heard.kana)) == 1 and found and found[0] in sight.spots:
                    yield Touch(self._seat, found[0], heard.ms + reaction)
                    return
            elif len(heard.kana) == 8:
                for card in sight.spots:
                    if poem(card).second_half.startswith(heard.kana):
                        yield Touch(self._seat, card, heard.ms + reaction)
                return

    def aims(self, sight: Sight, ear: Ear) -> Iterator[Aim]:
        """Where it sends its hand in a Competition reading, in order of time."""
        for touch in self.presses(sight, ear):
            if touch.card is not None:
                yield Aim(touch.ms, *sight.spots[touch.card].centre, "press")

    def card_to_send(self, sight: Sight) -> int:
        return longest_kimariji(sight.game.territories[self._seat], sight.game.candidates)
