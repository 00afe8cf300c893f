from game.match.record import Reading, Record
from game.match.replay import replay
from game.match.setup import Seat
from game.rules import Touch
from game.store.store import Store
from game.ui.scenes.challenge.climb import Climb, Climbs, score, won


def played(*readings, hints="off"):
    """One-kana poems, so that each is decided at 0 ms."""
    seats = Seat("", hints=hints), Seat("", "rank1")
    cards = (tuple(reading.poem for reading in readings),)
    return replay(Record(1, "classic", "scattered", seats, 250, False, cards, readings))


def taken(poem, ms, seat=0, **more):
    return Reading(poem, (Touch(seat, poem, ms),), **more)


def test_a_win_scores_for_cards_and_speed_times_the_rank():
    match = played(taken(87, 0), taken(18, 1500), taken(57, 6000), taken(22, 100, seat=1))
    assert score(match, 1) == 500 + 200 + 150 + 100
    assert score(match, 3) == 3 * score(match, 1)


def test_a_fault_costs_a_hundred_and_a_paused_poem_earns_nothing_for_speed():
    fault = Reading(18, (Touch(0, 57, 900),))
    assert score(played(taken(87, 0), fault, Reading(57)), 1) == 600
    assert score(played(taken(87, 0, paused=True)), 1) == 600


def test_hints_halve_the_score():
    assert score(played(taken(87, 0), hints="kimariji"), 1) == 350


def test_a_shared_win_does_not_climb():
    assert won(played(taken(87, 500)))
    assert not won(played(taken(87, 500), taken(18, 500, seat=1)))


def test_only_a_better_score_replaces_the_best():
    climb = Climb().after_win(1, 900).after_win(2, 2000)
    assert climb.after_win(1, 700) == climb
    assert climb.after_win(1, 1000).total == 3000
    assert climb.highest_open == 3


def test_each_profile_and_rule_set_keeps_its_own_climb_between_runs(tmp_path):
    store = Store(tmp_path)
    Climbs(store).put(1, "classic", Climb((900,)))
    store.close()
    store = Store(tmp_path)
    climbs = Climbs(store)
    assert climbs.get(1, "classic") == Climb((900,))
    assert climbs.get(2, "classic") == climbs.get(1, "competition") == Climb()
    store.close()
