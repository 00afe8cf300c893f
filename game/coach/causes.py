"""Why a card was lost or a fault made, as far as the touches and their times can tell."""

from typing import Literal

import msgspec

from game.match.replay import JudgedReading
from game.poems.kimariji import friends, kimariji
from game.poems.look_alikes import look_alikes
from game.rules import Ruling, Touch

QUICKEST_MS = 300  # from hearing a kana to touching its card, for a very good player

Code = Literal[
    # A wrong touch
    "early", "friend", "same_opening", "look_alike", "follow_through", "dead", "wrong_card",
    "ran_out",
    # A card that went to another hand, or to nobody
    "second_half", "shortened", "slower", "tie", "delayed", "outpaced", "unfound", "passed",
    "sat_out",
]  # fmt: skip


class Cause(msgspec.Struct, frozen=True):
    code: Code
    card: int | None = None  # the wrong one that was touched
    ms: int = 0  # how early or how late
    fault: bool = False


def causes(judged: JudgedReading, seat: int, delay_ms: int = 0) -> tuple[Cause, ...]:
    """One for each fault, or else one for the lost card. `delay_ms` is the seat's handicap."""
    verdict = judged.verdict
    mine = [ruling for ruling in verdict.rulings if ruling.touch.seat == seat]
    if faults := [ruling for ruling in mine if ruling.outcome == "fault"]:
        return tuple(_wrong_touch(judged, ruling, delay_ms) for ruling in faults)
    if verdict.dead or verdict.taker == seat:
        return ()
    if seat in judged.before.sitting_out:
        return (Cause("sat_out"),)
    reached = next((ruling.touch for ruling in mine if ruling.outcome == "beaten"), None)
    if missed := next((ruling for ruling in mine if ruling.outcome == "miss"), None):
        cause = _wrong_touch(judged, missed, delay_ms)
        # A sweep crosses other cards on its way to the right one, and that is no mistake.
        if reached is None or (missed.touch.ms < reached.ms and _confused(judged, missed.touch)):
            return (cause,)
    if reached and verdict.take:
        return (_beaten(judged, reached.ms - delay_ms, reached.ms - verdict.take.ms, delay_ms),)
    return (Cause("passed") if seat in judged.reading.passes else _never_touched(judged),)


def close_friends(one: int, other: int) -> bool:
    """What clubs call tomofuda: among all 100, neither has a closer one."""
    return other in friends(one) and one in friends(other)


def _wrong_touch(judged: JudgedReading, ruling: Ruling, delay_ms: int) -> Cause:
    touch, verdict, fault = ruling.touch, judged.verdict, ruling.outcome == "fault"
    if touch.card is None:
        return Cause("ran_out", fault=fault)
    early_ms = judged.timeline.decided_ms(verdict.kimariji) - (touch.ms - delay_ms)
    if verdict.take and verdict.take.seat == touch.seat and touch.ms >= verdict.take.ms:
        return Cause("follow_through", touch.card, touch.ms - verdict.take.ms, fault)
    if early_ms > 0:
        return Cause("early", touch.card, early_ms, fault)
    code = _confused(judged, touch) or ("dead" if verdict.dead else "wrong_card")
    return Cause(code, touch.card, fault=fault)


def _confused(judged: JudgedReading, touch: Touch) -> Code | None:
    number, candidates = judged.verdict.poem, judged.before.candidates
    if touch.card is None:
        return None
    if close_friends(number, touch.card):
        return "friend"
    if touch.card in friends(number, candidates) or number in friends(touch.card, candidates):
        return "same_opening"
    return "look_alike" if touch.card in look_alikes(number) else None


def _beaten(judged: JudgedReading, moved_ms: int, margin_ms: int, delay_ms: int) -> Cause:
    decided_ms, unshortened_ms = _deciding_times(judged)
    if margin_ms == 0:
        return Cause("tie")
    if margin_ms < delay_ms:
        return Cause("delayed", ms=margin_ms)
    if moved_ms >= judged.timeline.second.starts_ms:
        return Cause("second_half", ms=moved_ms - decided_ms)
    # The shortening is blamed only when the kana waited for would have won the card.
    if moved_ms >= unshortened_ms and margin_ms < unshortened_ms - decided_ms:
        return Cause("shortened", ms=unshortened_ms - decided_ms)
    return Cause("slower", ms=margin_ms)


def _never_touched(judged: JudgedReading) -> Cause:
    take = judged.verdict.take
    if take is None:
        return Cause("unfound")
    decided_ms, unshortened_ms = _deciding_times(judged)
    if take.ms >= judged.timeline.second.starts_ms:
        return Cause("second_half", ms=take.ms - decided_ms)
    if decided_ms <= take.ms - QUICKEST_MS < unshortened_ms:
        return Cause("shortened", ms=unshortened_ms - decided_ms)
    return Cause("outpaced")


def _deciding_times(judged: JudgedReading) -> tuple[int, int]:
    """When the poem was decided, and when it would have been among all 100."""
    verdict, timeline = judged.verdict, judged.timeline
    return timeline.decided_ms(verdict.kimariji), timeline.decided_ms(kimariji(verdict.poem))
