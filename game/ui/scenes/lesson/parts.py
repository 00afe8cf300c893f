"""The lesson's three prepared matches, and what the teacher says during each."""

from functools import partial

from msgspec.structs import replace

from game.computers.levels import EMPTY_SEAT, LEVELS
from game.computers.skill import Skill
from game.match.replay import Replay
from game.match.setup import Deal, Seat, Setup
from game.match.view import View
from game.poems import poem
from game.poems.kimariji import one_kana_poems
from game.ui.app import App
from game.ui.scenes.spelling import in_sentence

PARTS = ("halves", "one_kana", "sending")

_PATIENT = Skill(1.0, (7000, 8000))


def part_setup(part: str, me: Seat, teacher: str, voice: bool) -> Setup:
    me = replace(me, profile=None)
    if part == "halves":
        deal = Deal(((17, 9, 33, 4),), (17, 33, 9, 4))
        return Setup(
            seats=(replace(me, hints="opening"),), seed=0, cards=(4,), voice=voice, deal=deal
        )
    me = replace(me, hints="kimariji")
    if part == "one_kana":
        deal = Deal((one_kana_poems(),), (57, 81, 87, 77, 22, 18, 70))
        return Setup(
            seats=(me, Seat(teacher, "rank1", _PATIENT)), seed=0, cards=(7,), voice=voice, deal=deal
        )
    # The first poem is dead, and the second lies on the far side. A fault is paid with 17, whose
    # kimariji is the longest, so the second stays there.
    deal = Deal(((87, 57), (22, 70, 17, 18)), (77, 22, 87, 57, 17, 70, 18))
    seats = me, Seat(teacher, "rank1", LEVELS[EMPTY_SEAT])
    return Setup(seats=seats, seed=0, format="one-on-one", cards=(2, 4), voice=voice, deal=deal)


def passed(part: str, match: Replay) -> bool:
    """Most of the cards that were there to take; in the last part, a send and the win."""
    if part == "sending":
        sent = any(j.reading.sends and j.verdict.taker == 0 for j in match.readings)
        return sent and match.game.winners == (0,)
    return 2 * match.game.taken[0] >= len(match.readings)


def advice(part: str, view: View, app: App) -> str:
    words, said = app.words, partial(in_sentence, app)
    if view.poem is None:
        return words(f"lesson.{part}.start")
    read, verdict = poem(view.poem.timeline.first.poem), view.verdict
    if verdict is None and not view.poem.active and 0 not in view.game.sitting_out:
        return words("lesson.spent")
    if part == "sending":
        return words(f"lesson.sending.{_sending_moment(view)}")
    if verdict is None and 0 in view.game.sitting_out:
        return words("lesson.sitting_out")
    if verdict is None:
        key = f"{part}.listen"
    elif verdict.faults[0]:
        key = f"{part}.wrong"
    elif verdict.taker == 0:
        key = f"{part}.taken"
    else:  # the reading waits, so a card is lost only by a pass or by sitting out
        key = f"{part}.missed" if 0 in view.poem.passes else "sat_out"
    return words(
        f"lesson.{key}",
        first=said(read.reading[0]),
        second=said(read.second_half[:3]),
        kana=said(verdict.kimariji if verdict else ""),
    )


def _sending_moment(view: View) -> str:
    first, verdict = view.poem is not None and view.poem.reading == 0, view.verdict
    if verdict is None:
        return (
            "try_a_fault"
            if first
            else "attack"
            if view.poem and view.poem.reading == 1
            else "finish"
        )
    if verdict.faults[0]:
        return "faulted"
    if view.game.sends:
        return "send"
    return "held_still" if verdict.dead else "finish"
