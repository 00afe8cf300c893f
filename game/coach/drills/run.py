"""One go at a drill: judges the answers, keeps the score, and brings mistakes round again."""

from datetime import date
from typing import Literal

import msgspec
from msgspec.structs import replace

from game.coach.attempt import Attempt
from game.coach.drills.question import Meet, Name, Question, Take
from game.coach.drills.spelling import spells
from game.coach.learner import Best, Learner
from game.poems.kimariji import opening_with

Kind = Literal["today", "lessons", "flipping", "friends", "changing", "positions"]
Call = Literal["right", "held", "early", "wrong", "missed"]

MISTAKE_PENALTY_MS = 5000  # in a race
MOST_REPEATS = 10
_REPEAT_AFTER = 3  # other questions
_POINTS = 100
_BONUS_ENDS_MS = 3000
_STREAK_POINTS, _LONGEST_STREAK = 10, 10


class Drill(msgspec.Struct, frozen=True):
    kind: Kind
    best_key: str | None  # what its personal best is kept under
    questions: tuple[Question, ...]
    repeats_mistakes: bool = False

    @property
    def race(self) -> bool:
        """Scored by the clock, where less is better."""
        return self.kind == "flipping"

    @property
    def patience_ms(self) -> int:
        """How long after the deciding kana a card can be taken, or a hand must hold still."""
        return 3000 if self.kind == "friends" else 8000


class Answer(msgspec.Struct, frozen=True):
    question: Take | Name
    call: Call
    given: int | str | None
    ms: int | None  # from the deciding kana, or from the card's showing
    points: int

    @property
    def good(self) -> bool:
        return self.call in ("right", "held")


class Run:
    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.answers: list[Answer] = []
        self.done = self.streak = 0
        self.paused = False  # in the middle of a question, so no best can be set
        self._questions = list(drill.questions)
        self._repeats: set[int] = set()  # places in the queue

    @property
    def question(self) -> Question | None:
        return self._questions[self.done] if self.done < self.length else None

    @property
    def length(self) -> int:
        return len(self._questions)

    @property
    def score(self) -> int:
        if self.drill.race:
            return sum((a.ms or 0) + MISTAKE_PENALTY_MS * (not a.good) for a in self.answers)
        return sum(answer.points for answer in self.answers)

    @property
    def mistaken(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(a.question.poem for a in self.answers if not a.good))

    def move_on(self) -> None:
        assert isinstance(self.question, Meet)
        self.done += 1

    def take(self, card: int | None, after_ms: int | None) -> Answer:
        """No card: the player passed, or time ran out. No time: the question was paused."""
        question = self.question
        assert isinstance(question, Take)
        call: Call = "right"
        if card is None and not question.dead:
            call = "missed"
        elif card not in (None, question.poem):
            call = "wrong"
        elif after_ms is not None and after_ms < 0:
            call = "early"
        elif card is None:
            call = "held"
        return self._answered(question, call, card, after_ms)

    def name(self, given: str, ms: int) -> Answer:
        question = self.question
        assert isinstance(question, Name)
        right = spells(given, question.poem, question.kimariji)
        call: Call = "right" if right else "wrong" if given.strip() else "missed"
        return self._answered(question, call, given, ms)

    def note_answer(self, learner: Learner, today: date) -> None:
        """Tells the schedule of the last answer, if it was a test of knowing the poem."""
        answer, kind = self.answers[-1], self.drill.kind
        if kind in ("changing", "positions") or answer.call in ("held", "early"):
            return
        question, given = answer.question, answer.given
        if answer.good:
            after_ms = answer.ms if isinstance(question, Take) else None
            attempt = Attempt(question.poem, "right", after_ms)
        elif isinstance(given, str):
            named = opening_with(given) if given else ()
            other = named[0] if len(named) == 1 and named[0] != question.poem else None
            attempt = Attempt(question.poem, "wrong", mistaken_for=other)
        else:
            attempt = Attempt(question.poem, "wrong" if given else "missed", mistaken_for=given)
        teaches = kind in ("today", "lessons")
        # One right choice in four is luck, so only teaching starts a poem's schedule from choices.
        typed = isinstance(question, Name) and not question.choices
        if teaches or typed or not answer.good or learner.standing(question.poem).memory:
            learner.note(attempt, today, taught=teaches)

    def beats(self, best: Best | None) -> bool:
        if self.question or self.paused or not any(answer.good for answer in self.answers):
            return False
        if self.drill.best_key is None or best is None:
            return self.drill.best_key is not None
        return self.score < best.score if self.drill.race else self.score > best.score

    def note_finish(self, learner: Learner, today: date) -> None:
        key = self.drill.best_key
        if key and self.beats(learner.bests.get(key)):
            learner.bests[key] = Best(self.score, today)
        if self.drill.kind == "today":
            learner.note_practice(today)

    def _answered(
        self, question: Take | Name, call: Call, given: int | str | None, ms: int | None
    ) -> Answer:
        good = call in ("right", "held")
        self.streak = self.streak + 1 if good else 0
        # A repeat earns nothing, or a mistake would be a way to more points.
        points = self._points(ms) if good and self.done not in self._repeats else 0
        self.answers.append(Answer(question, call, given, ms, points))
        self.done += 1
        if not good and self.drill.repeats_mistakes and len(self._repeats) < MOST_REPEATS:
            self._ask_again(question)
        return self.answers[-1]

    def _points(self, ms: int | None) -> int:
        spare_ms = 0 if ms is None else max(0, _BONUS_ENDS_MS - ms)
        streak = _STREAK_POINTS * min(self.streak - 1, _LONGEST_STREAK)
        return _POINTS + _POINTS * spare_ms // _BONUS_ENDS_MS + streak

    def _ask_again(self, question: Take | Name) -> None:
        if isinstance(question, Take):  # moved along, so that its place is no clue
            turn = 1 + self.done % (len(question.cards) - 1)
            question = replace(question, cards=question.cards[turn:] + question.cards[:turn])
        place = min(self.done + _REPEAT_AFTER, self.length)
        self._questions.insert(place, question)
        self._repeats = {each + (each >= place) for each in self._repeats} | {place}
