"""Does buzzing early pay? An early buzzer meets an honest equal, on 20 scattered cards.

python -m tools.buzzing [--matches N]

An honest player buzzes on finding the card. An early one buzzes first, and then uses the frozen
reading: half of its usual reaction goes on recalling the poem, which it can do while the cards are
covered, and half on finding the card. A wrong card, or none in time, is a fault.
"""

from itertools import product
from random import Random
from typing import Literal, get_args

from msgspec.structs import replace

from game.computers.computer import Computer
from game.computers.levels import LEVELS
from game.computers.reflexes import reaction_ms
from game.computers.senses import Ear, Sight
from game.computers.skill import Skill
from game.poems import ALL_POEMS, poem
from game.poems.kimariji import kimariji, opening_with
from game.poems.timeline import KANA_MS, SteadyReader, Timeline, timeline
from game.rules import Game, Touch, Variant
from game.rules.referee import judge
from game.table.scatter import in_rows
from tools.balance import matches_asked_for, print_heading, print_row

Rule = Literal[
    "buzz time counts",
    "a buzz before the kimariji is a fault",
    "time after uncovering counts",
    "the whole freeze counts",
]
Habit = Literal["honest", "kana 1", "kana 2", "kana 3", "kimariji"]

PLAYERS = {"Beginner": "easy", "Middling": "medium", "Expert": "hard"}
EARLY, HONEST = 0, 1
COVERED_MS, CHOOSING_MS = 3000, 2000
POINTING_MS = 400, 800  # to take the mouse to a card that has been found
ON_THE_BEAT_MS = 100  # after a kana's onset, for a buzz that needs no thought
RECOGNISING_MS = 250  # for a buzz that waits until the poem rings a bell
_SCATTERED = Variant("classic", "scattered", dead_cards=False)


class Buzzer:
    """A person with a buzzer, who knows and reacts as a computer of that skill does."""

    def __init__(self, skill: Skill, habit: Habit, rule: Rule, seed: int, seat: int) -> None:
        self._skill, self._habit, self._rule, self._seat = skill, habit, rule, seat
        self._mind = Computer(skill, seed, seat)
        self._chance = Random(f"buzzer {seed} {seat}")

    def touch(self, sight: Sight, reading: Timeline) -> Touch | None:
        number = reading.first.poem
        if self._habit.startswith("kana"):
            heard = poem(number).first_half[: int(self._habit[-1])]
            return self._early(sight, reading, heard, ON_THE_BEAT_MS)
        if self._habit == "kimariji" and number in self._mind.known:
            candidates = sight.game.candidates if self._skill.tracks else ALL_POEMS
            return self._early(sight, reading, kimariji(number, candidates), RECOGNISING_MS)
        found = next(self._mind.presses(sight, Ear(reading)), None)
        return self._ruled(sight, reading, found.card, found.ms, 0) if found else None

    def _early(self, sight: Sight, reading: Timeline, heard: str, after_ms: int) -> Touch:
        known = self._mind.known
        fitting = [n for n in opening_with(heard) if n in sight.spots and n in known]
        card = self._chance.choice(fitting or [n for n in sight.spots if n not in known])
        thinking_ms = max(0, reaction_ms(self._skill, card, None, self._chance) - after_ms)
        buzz_ms = reading.decided_ms(heard) + after_ms
        return self._ruled(sight, reading, card, buzz_ms, thinking_ms)

    def _ruled(
        self, sight: Sight, reading: Timeline, card: int | None, buzz_ms: int, thinking_ms: int
    ) -> Touch:
        frozen_ms = thinking_ms + self._chance.randint(*POINTING_MS)
        uncovered_ms = frozen_ms - min(thinking_ms // 2, COVERED_MS)
        if uncovered_ms > CHOOSING_MS:
            card = None
        decided_ms = reading.decided_ms(kimariji(reading.first.poem, sight.game.candidates))
        if self._rule == "a buzz before the kimariji is a fault" and buzz_ms < decided_ms:
            card = None
        added = {"time after uncovering counts": uncovered_ms, "the whole freeze counts": frozen_ms}
        return Touch(self._seat, card, buzz_ms + added.get(self._rule, 0))


def play(level: str, habit: Habit, rule: Rule, seed: int) -> Game:
    order = Random(f"deal {seed}").sample(ALL_POEMS, 20)
    game = Game.start(_SCATTERED, 2, [order])
    spots = in_rows(sorted(order))
    skill = replace(LEVELS[level], fault_rate=0)  # so that the habit is the only difference
    buzzers = {
        EARLY: Buzzer(skill, habit, rule, seed, EARLY),
        HONEST: Buzzer(skill, "honest", rule, seed, HONEST),
    }
    for index, number in enumerate(order):
        reading = timeline(SteadyReader(KANA_MS["normal"]), number)
        sight = Sight(game, {s.card: s for s in spots if s.card in order[index:]}, {}, index)
        touches = filter(None, (buzzer.touch(sight, reading) for buzzer in buzzers.values()))
        game = game.after(judge(game, number, touches, _SCATTERED.closes_ms(reading, dead=False)))
    return game


def early_wins(level: str, habit: Habit, rule: Rule, matches: int) -> float:
    """The early buzzer's share of the matches. A shared win counts as half."""
    winners = [play(level, habit, rule, seed).winners for seed in range(matches)]
    return sum(0.5 if len(each) != 1 else each == (EARLY,) for each in winners) / matches


def main() -> None:
    matches = matches_asked_for(__doc__, 400)
    habits = get_args(Habit)[1:]
    print_heading(["Rule", "Players", *(f"Buzzes at {habit}" for habit in habits)])
    for rule, (name, level) in product(get_args(Rule), PLAYERS.items()):
        print_row(rule, name, *(f"{early_wins(level, h, rule, matches):.0%}" for h in habits))


if __name__ == "__main__":
    main()
