from datetime import date, timedelta
from random import Random

import pytest

from game.coach.attempt import Attempt
from game.coach.drills import quizzes
from game.coach.drills.lessons import lesson, lessons, next_lesson
from game.coach.drills.question import Meet, Name, Take
from game.coach.drills.run import MISTAKE_PENALTY_MS, MOST_REPEATS, Drill, Run
from game.coach.drills.spelling import spells
from game.coach.drills.today import MOST_REVIEWS, plan, practice
from game.coach.learner import Learner
from game.poems import ALL_POEMS
from game.poems.kimariji import friends, kimariji, taught_order
from game.poems.romaji import romaji
from tests.coach.played import FU, ME, MU, SU, TODAY, UKA, URA
from tools.learner import HalfLifePupil, compare


def knowing(poems, day=TODAY):
    learner = Learner()
    for poem in poems:
        learner.note(Attempt(poem, "right", 500), day)
    return learner


def finish(drill, learner, ms=500, right=True, paused=False):
    run = Run(drill)
    run.paused = paused
    while question := run.question:
        if isinstance(question, Meet):
            run.move_on()
            continue
        if isinstance(question, Name):
            run.name(question.kimariji if right else "x", ms)
        else:
            run.take(question.poem if right and not question.dead else None, ms)
        run.note_answer(learner, TODAY)
    run.note_finish(learner, TODAY)
    return run


def test_lessons_teach_the_hundred_in_order_a_few_at_a_time_with_friends_together():
    assert sum(lessons(), ()) == taught_order()
    for poems in lessons():
        assert 3 <= len(poems) <= 7
        assert all(set(friends(n)) <= set(poems) for n in poems if len(kimariji(n)) > 2)


@pytest.mark.parametrize("index", [0, 3, len(lessons()) - 1])
def test_a_lesson_shows_each_poem_before_asking_for_it(index):
    shown = set()
    for question in lesson(index, Learner(), Random(1)).questions:
        if isinstance(question, Meet):
            shown.add(question.poem)
        else:
            assert question.poem in shown and len(set(question.cards)) == 4
    assert shown == set(lessons()[index])


def test_a_finished_lesson_comes_up_for_review_tomorrow_and_opens_the_next():
    learner = Learner()
    finish(lesson(0, learner, Random(1)), learner)
    assert next_lesson(learner) == 1
    assert learner.standing(MU).memory.due(TODAY + timedelta(1))


def test_a_first_sitting_teaches_the_first_lesson():
    assert plan(Learner(), TODAY).new == (MU, SU, ME, FU)


def test_a_month_away_brings_one_capped_sitting_and_no_new_poems():
    chosen = plan(knowing(taught_order()[:90]), TODAY + timedelta(30))
    assert (len(chosen.reviews), chosen.new) == (MOST_REVIEWS, ())


def test_a_card_lost_in_a_match_heads_the_next_sitting():
    learner = knowing(ALL_POEMS)
    learner.note(Attempt(99, "beaten"), TODAY)
    assert plan(learner, TODAY + timedelta(30)).reviews[0] == 99


def test_a_poem_fumbled_in_a_match_is_taught_ahead_of_its_turn():
    learner = Learner()
    learner.note(Attempt(1, "wrong", mistaken_for=2), TODAY)
    assert 1 in plan(learner, TODAY).new


def test_a_second_sitting_in_a_day_reviews_and_adds_nothing_new():
    learner = Learner()
    finish(practice(learner, TODAY, Random(1)), learner)
    again = plan(learner, TODAY)
    assert (set(again.reviews), again.new) == ({MU, SU, ME, FU}, ())


def test_a_clock_that_jumps_back_neither_hides_reviews_nor_inflates_them():
    learner = knowing([MU], day=date(2099, 1, 1))
    before = learner.standing(MU).memory
    assert before.due(TODAY)
    learner.note(Attempt(MU, "right", 500), TODAY)
    memory = learner.standing(MU).memory
    assert (memory.reviewed, memory.interval, memory.due(TODAY)) == (TODAY, before.interval, False)


def test_days_in_a_row_count_once_each_and_end_with_a_gap():
    learner = Learner()
    for days in (0, 0, 1, 0):
        learner.note_practice(TODAY + timedelta(days))
    assert (learner.streak_on(TODAY), learner.streak_on(TODAY + timedelta(3))) == (2, 0)


def test_mistakes_come_round_again_but_a_sitting_always_ends():
    drill = practice(knowing(ALL_POEMS), TODAY + timedelta(30), Random(1))
    assert len(finish(drill, Learner(), right=False).answers) == MOST_REVIEWS + MOST_REPEATS


def test_a_repeat_earns_no_points():
    run = Run(Drill("lessons", "x", (Take(MU, (MU, SU), "む"),), repeats_mistakes=True))
    run.take(SU, 500)
    assert run.take(MU, 500).good and run.score == 0


@pytest.mark.parametrize(
    ("cards", "card", "ms", "call"),
    [
        ((UKA, URA), UKA, 0, "right"),
        ((UKA, URA), UKA, -1, "early"),
        ((UKA, URA), URA, 300, "wrong"),
        ((UKA, URA), None, 3000, "missed"),
        ((MU, URA), None, 3000, "held"),
        ((MU, URA), URA, 300, "wrong"),
    ],
)
def test_a_hand_is_judged(cards, card, ms, call):
    assert Run(Drill("friends", "x", (Take(UKA, cards, "うか"),))).take(card, ms).call == call


def test_only_a_better_unpaused_run_replaces_a_best():
    learner = Learner()
    drill = quizzes.friend_cards(learner, "mine", Random(1))
    first = finish(drill, learner, ms=900).score
    finish(drill, learner, ms=2000)
    finish(drill, learner, ms=100, paused=True)
    assert learner.bests["friends.mine"].score == first
    assert finish(drill, learner, ms=100).score == learner.bests["friends.mine"].score > first


def test_flipping_is_a_race_in_which_mistakes_cost_time():
    learner = Learner()
    drill = quizzes.flipping(learner, "all", False, Random(1))
    assert sorted(question.poem for question in drill.questions) == list(ALL_POEMS)
    assert {question.upside_down for question in drill.questions} == {True, False}
    assert all(question.kimariji in question.choices for question in drill.questions)
    assert finish(drill, learner, right=False).score == 100 * (500 + MISTAKE_PENALTY_MS)
    for ms in (900, 400, 700):
        finish(drill, learner, ms)
    assert learner.bests[drill.best_key].score == 100 * 400


def test_a_dead_poem_always_has_a_friend_on_the_table_to_tempt_the_hand():
    questions = quizzes.friend_cards(Learner(), "all", Random(2)).questions
    dead = [question for question in questions if question.dead]
    assert len(dead) == 4
    assert all(set(friends(question.poem)) & set(question.cards) for question in dead)


@pytest.mark.parametrize("seed", range(10))
def test_changing_kimariji_offers_the_answer_and_varies_it(seed):
    questions = quizzes.changing_kimariji(Learner(), "all", Random(seed)).questions
    assert all(q.kimariji in q.choices and len(q.gone) <= 6 for q in questions)
    assert {q.kimariji == kimariji(q.poem) for q in questions} == {True, False}


def test_a_field_empties_card_by_card_and_leaves_the_schedule_alone():
    learner = Learner()
    drill = quizzes.positions(learner, "mine", 12, Random(1))
    assert [len(question.cards) for question in drill.questions] == list(range(12, 1, -1))
    finish(drill, learner, right=False)
    assert learner.poems == {}


def test_every_kimariji_can_be_typed_in_romaji_and_fits_no_other_poem():
    for number in ALL_POEMS:
        typed = romaji(kimariji(number))
        assert [n for n in ALL_POEMS if spells(typed, n, kimariji(n))] == [number]


@pytest.mark.parametrize(
    ("typed", "number"),
    [("hu", 22), (" TIHA ", 17), ("ｃｈｉｈａ", 17), ("チハ", 17), ("ﾁﾊ", 17), ("ōko", 44),
     ("あふこ", 44), ("kaze wo", 48), ("imaha", 63), ("tu-ki", 23)],
)  # fmt: skip
def test_a_kimariji_is_understood_as_people_type_it(typed, number):
    assert spells(typed, number, kimariji(number))


def test_no_typing_can_break_the_judge():
    chance = Random(1)
    for _ in range(2000):
        typed = "".join(chance.choices("aoun ーょゃむっ\0ｱ゙ō😀", k=chance.randrange(30)))
        assert not spells(typed, 17, "ちは")


def test_the_schedule_teaches_a_forgetful_pupil_in_far_fewer_reviews_than_random_order():
    outcomes = compare(HalfLifePupil, seed=0)
    assert outcomes["Today's practice"].reviews < 0.6 * outcomes["random order"].reviews
