import pytest

from game.computers.skill import custom_skill
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.match.simulate import simulate

RASH = Seat("", "custom", custom_skill(1.0, 0, 1.0))
LOST = Seat("", "custom", custom_skill(0.0, 10_000, 1.0))
CHAMPION, EMPTY = Seat("", "rank10"), Seat("", "empty")


@pytest.mark.parametrize("rules", ["classic", "competition"])
@pytest.mark.parametrize("dead_cards", ["on", "all", "off"])
@pytest.mark.parametrize("cards", [(1, 1), (99, 1), (3, 60)])
def test_extreme_computers_finish_a_lawful_match_on_an_odd_table(rules, dead_cards, cards):
    for seats in (RASH, CHAMPION), (LOST, RASH), (EMPTY, EMPTY):
        setup = Setup(
            seats=seats,
            seed=1,
            rules=rules,
            format="one-on-one",
            cards=cards,
            dead_cards=dead_cards,
        )
        for match in simulate(setup, 2):
            assert replay(match.record()).game.finished
