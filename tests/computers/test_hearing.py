from itertools import permutations
from random import Random

import pytest
from msgspec.structs import replace

from game.computers.computer import Computer
from game.computers.levels import EMPTY_SEAT, LEVELS
from game.computers.skill import Skill
from game.poems import ALL_POEMS, poem
from game.poems.kana import shared_opening
from game.table.home_layout import beginners_layout
from tests.computers.bench import KANA_MS, SEAT, aims, ear, presses, side, table

FRIENDS = [(11, 76), (15, 50), (31, 64), (21, 63), (19, 88), (3, 43)]
EXACT = Skill(1.0, (500, 500))


def dealt(seed, rules, including):
    chance = Random(seed)
    cards = list({*chance.sample(ALL_POEMS, 40), *including})
    chance.shuffle(cards)
    return table(*map(beginners_layout().arranged, (cards[:20], cards[20:])), rules)


def decided_before(ms, skill, sight, number, seed):
    """What the computer has settled on while it has heard only the kana before `ms`."""
    computer, hearing = Computer(skill, seed, SEAT), ear(number)
    moves = computer.presses if sight.game.variant.one_press else computer.aims
    return [move for move in moves(sight, hearing) if hearing.heard_ms < ms or move.ms < ms]


@pytest.mark.parametrize("rules", ["classic", "competition"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "rank10"])
def test_friend_poems_get_the_same_behaviour_until_they_differ(level, rules):
    skill, early_moves = replace(LEVELS[level], fault_rate=0.7), 0
    for seed in range(12):
        for pair in FRIENDS:
            sight = dealt(seed, rules, pair[: 1 + seed % 2])
            differs_ms = KANA_MS * shared_opening(*(poem(number).first_half for number in pair))
            one, other = (decided_before(differs_ms, skill, sight, n, seed) for n in pair)
            assert one == other
            early_moves += len(one)
    assert early_moves > 0


@pytest.mark.parametrize("level", ["easy", "rank5", "rank10"])
def test_a_hand_never_moves_before_the_kana_it_has_heard_and_never_back_in_time(level):
    skill, sight = replace(LEVELS[level], fault_rate=0.5), dealt(1, "competition", ())
    for number in ALL_POEMS:
        hearing, last_ms = ear(number), 0
        for aim in Computer(skill, number, SEAT).aims(sight, hearing):
            assert aim.ms >= max(hearing.heard_ms, last_ms)
            last_ms = aim.ms


@pytest.mark.parametrize(("moves", "rules"), [(presses, "classic"), (aims, "competition")])
def test_the_empty_seat_never_moves(moves, rules):
    sight = dealt(2, rules, ())
    assert not any(moves(LEVELS[EMPTY_SEAT], sight, number, number) for number in ALL_POEMS)


def test_only_a_computer_that_tracks_gains_from_a_shortened_kimariji():
    sight = table(side([63]), side([87]), "classic", read=(21, 61))
    assert presses(EXACT, sight, 63)[0].ms == 2 * KANA_MS + 500
    assert presses(replace(EXACT, tracks=1.0), sight, 63)[0].ms == 500


def test_a_careful_computer_leaves_a_dead_poem_alone():
    for live, dead in permutations((31, 64)):
        assert presses(EXACT, table(side([live]), side([87]), "classic"), dead) == []


def test_an_unknown_poem_is_found_by_its_second_half_and_later_on_a_fuller_table():
    def mean_ms(cards):
        near, far = map(beginners_layout().arranged, (cards[::2], cards[1::2]))
        sight = table(near, far, "classic")
        found = [presses(Skill(0.0, (1, 1)), sight, 1, seed)[0] for seed in range(30)]
        assert {touch.card for touch in found} == {1}
        assert min(touch.ms for touch in found) > 17 * KANA_MS + 1000
        return sum(touch.ms for touch in found) / len(found)

    assert mean_ms(ALL_POEMS[:20]) > mean_ms(ALL_POEMS[:4]) + 2000


def test_a_reading_goes_the_same_whatever_the_computer_heard_before():
    sight, skill = dealt(3, "competition", (17,)), LEVELS["hard"]
    seasoned = Computer(skill, 0, SEAT)
    list(seasoned.aims(sight, ear(40)))
    assert list(seasoned.aims(sight, ear(17))) == aims(skill, sight, 17) != []
