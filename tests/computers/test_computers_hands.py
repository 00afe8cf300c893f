from msgspec.structs import replace

from game.computers.computer import Computer
from game.computers.levels import LADDER, LEVELS
from game.computers.senses import Move
from game.computers.skill import Skill, Style
from game.poems import ALL_POEMS
from game.poems.look_alikes import look_alikes
from game.table.hand import resting_point
from tests.computers.bench import KANA_MS, SEAT, aims, contacts, presses, side, table

CLUB = Skill(1.0, (300, 300), tracks=1.0, style=Style(sweeps=1.0, splits_friends=True))
BEGINNER = Skill(1.0, (300, 300))
SIXTH_KANA_MS = 5 * KANA_MS


def styled(skill, **style):
    return replace(skill, style=replace(skill.style, **style))


def cards(touched):
    return [contact.card for contact in touched]


def test_a_near_card_is_reached_sooner_than_a_far_one():
    sight = table(side([87]), side([18]))
    assert contacts(CLUB, sight, 87)[0].ms < contacts(CLUB, sight, 18)[0].ms


def test_an_attacker_is_quicker_on_the_far_side_than_a_defender_and_slower_at_home():
    sight = table(side([87]), side([18]))
    attacker, defender = styled(CLUB, attack=1.0), styled(CLUB, attack=-1.0)
    assert contacts(attacker, sight, 18)[0].ms < contacts(defender, sight, 18)[0].ms
    assert contacts(attacker, sight, 87)[0].ms > contacts(defender, sight, 87)[0].ms


def test_a_club_player_sweeps_outward_from_the_card_and_a_beginner_only_presses():
    for near in side(left=[18, 57, 87, 22]), side(right=[18, 57, 87, 22]):
        sight = table(near, side([70]))
        assert cards(contacts(CLUB, sight, 87)) == [87, 57, 18]
        assert cards(contacts(BEGINNER, sight, 87)) == [87]


def test_friends_side_by_side_are_swept_together_before_the_kimariji():
    touched = contacts(CLUB, table(side([87]), side([31, 64])), 31)
    assert cards(touched) == [64, 31]
    assert touched[-1].ms < SIXTH_KANA_MS


def test_it_crosses_between_friends_at_either_end_of_a_safe_territory():
    touched = contacts(CLUB, table(side([31], [64]), side([87])), 64)
    assert sorted(cards(touched)) == [31, 64]
    assert touched[0].ms < SIXTH_KANA_MS


def test_a_territory_is_not_safe_while_a_dead_friend_is_unread():
    assert contacts(CLUB, table(side([31]), side([87])), 31)[0].ms > SIXTH_KANA_MS


def test_an_attacker_leans_toward_the_far_friend_and_comes_back_for_its_own():
    sight = table(side([31]), side([64]))
    lean, press, _ = aims(styled(CLUB, attack=1.0), sight, 31)
    assert lean.grip == "lift" and lean.ms < SIXTH_KANA_MS and lean.x * sight.spots[64].x > 0
    assert (press.x, press.y) == sight.spots[31].centre


def test_it_guards_a_six_kana_card_then_takes_it_or_withdraws():
    sight, guardian = table(side([31, 18]), side([87])), styled(CLUB, guards=1.0)
    guard, press, _ = aims(guardian, sight, 31)
    assert guard.grip == "guard" and guard.ms < SIXTH_KANA_MS
    assert (guard.x, guard.y) == (press.x, press.y) == sight.spots[31].centre
    withdrawal = aims(guardian, sight, 64)[-1]
    assert (withdrawal.x, withdrawal.y) == resting_point(SEAT)
    assert contacts(guardian, sight, 64) == []


def test_with_one_card_each_it_guards_its_own():
    sight = table(side([21]), side([87]))
    guard = aims(styled(CLUB, guards=1.0), sight, 21)[0]
    assert (guard.grip, guard.x, guard.y) == ("guard", *sight.spots[21].centre)


def test_it_reaches_for_the_old_place_of_a_card_just_sent_but_seldom_later():
    before = table(side([18, 87]), side([57]))
    forgetful = replace(CLUB, memory=0.0, fault_rate=0.25)

    def reaches_back(readings_later):
        moves = {87: Move(5, before.spots[87])}
        sight = table(side([18]), side([57, 87]), moves=moves, reading=5 + readings_later)
        firsts = (aims(forgetful, sight, 87, seed)[0] for seed in range(40))
        return sum((aim.x, aim.y) == before.spots[87].centre for aim in firsts)

    assert reaches_back(0) == 40
    assert reaches_back(20) < 6


def test_a_rash_computer_takes_a_friend_card_or_a_look_alike():
    rash = replace(BEGINNER, fault_rate=1.0)
    card = next(number for number in (87, 18, 57, 22, 70, 81, 77) if look_alikes(number))
    sight = table(side([31, card]), side([look_alikes(card)[0]]), "classic")
    assert {presses(rash, sight, 64, seed)[0].card for seed in range(20)} == {31}
    assert look_alikes(card)[0] in {presses(rash, sight, card, seed)[0].card for seed in range(20)}


def test_after_a_wrong_guess_the_hand_goes_on_to_the_right_card():
    rash, sight = replace(BEGINNER, fault_rate=1.0), table(side([31]), side([64]))
    paths = [cards(contacts(rash, sight, 64, seed)) for seed in range(20)]
    assert [31, 64] in paths
    assert all(path[-1] == 64 for path in paths)


def test_a_beginner_sends_a_long_card_and_a_club_player_splits_friends():
    sight = table(side([87, 31, 21, 63]), side([18]))
    assert Computer(BEGINNER, 0, SEAT).card_to_send(sight) == 31
    assert Computer(CLUB, 0, SEAT).card_to_send(sight) in (21, 63)


def test_an_attacker_sends_a_short_card_and_a_defender_keeps_it():
    sight = table(side([87, 31]), side([18]))
    assert Computer(styled(CLUB, attack=1.0), 0, SEAT).card_to_send(sight) == 87
    assert Computer(styled(CLUB, attack=-1.0), 0, SEAT).card_to_send(sight) == 31


def test_each_rank_keeps_its_own_whole_home_layout_from_match_to_match():
    layouts = [Computer(LEVELS[level], 1, SEAT).layout for level in LADDER]
    assert layouts == [Computer(LEVELS[level], 2, 0).layout for level in LADDER]
    assert len(set(layouts)) == len(LADDER)
    assert all(tuple(sorted(layout.homes)) == ALL_POEMS for layout in layouts)
