"""What a match shows about one of its players."""

from datetime import date

from game.coach.attempt import Attempt
from game.coach.learner import ZONE_COLUMNS, ZONE_ROWS, Learner
from game.computers.levels import rank_of
from game.match.record import Record
from game.match.replay import JudgedReading, Replay
from game.table.spot import extent

# At the fastest speed the second half can begin this soon after a deciding kana. A later take
# may have been read off the card, and one limit for every speed keeps the grades comparable.
RECALLED_WITHIN_MS = 3000
FEWEST_CARDS = 3  # with fewer on the table, taking one shows no knowledge


def learn_from(learner: Learner, match: Replay, seat: int, today: date, skip: int = 0) -> None:
    """Counts the readings after the first `skip` that a person played in that seat."""
    record = match.record
    size = extent(match.readings[0].reading.positions) if match.readings else (0.0, 0.0)
    for judged in match.readings[skip:]:
        if not record.played_by_person(seat, judged.reading) or seat in judged.before.sitting_out:
            continue
        if attempt := _attempt(record, judged, seat, size):
            learner.note(attempt, today)
        for rank, won in _contests(record, judged, seat):
            learner.rating = learner.rating.after(rank, won)


def _attempt(
    record: Record, judged: JudgedReading, seat: int, size: tuple[float, float]
) -> Attempt | None:
    verdict, player = judged.verdict, record.seats[seat]
    mine = [r for r in verdict.rulings if r.touch.seat == seat and r.outcome != "ignored"]
    reached = next((r.touch for r in mine if r.touch.card == verdict.poem), None)
    if verdict.faults[seat] or (mine and not reached):
        wrong = next((r for r in mine if r.outcome == "fault"), mine[0])
        ran_on = (
            reached is not None and wrong.touch.ms >= reached.ms
        )  # the hand slipped, not the ear
        return Attempt(verdict.poem, "wrong", mistaken_for=None if ran_on else wrong.touch.card)
    if verdict.dead or judged.reading.paused:
        return None
    decided_ms = judged.timeline.decided_ms(verdict.kimariji) + player.delay_ms
    if reached is None:
        had_ms = (verdict.take.ms if verdict.take else judged.closes_ms) - decided_ms
        gave_up = seat in judged.reading.passes or had_ms > RECALLED_WITHIN_MS
        return Attempt(verdict.poem, "missed" if gave_up else "beaten")
    after_ms = reached.ms - decided_ms
    if after_ms > RECALLED_WITHIN_MS:
        return Attempt(verdict.poem, "missed")
    if after_ms < 0 or player.hints == "kimariji" or len(judged.before.on_table) < FEWEST_CARDS:
        return None
    if player.hints == "opening":  # it names the second half, which has not been read yet
        return Attempt(verdict.poem, "right")
    return Attempt(verdict.poem, "right", after_ms, zone=_zone(judged, seat, size))


def _zone(judged: JudgedReading, seat: int, size: tuple[float, float]) -> int | None:
    """Counted from the far left, as that seat sees the field."""
    spot = next((s for s in judged.reading.positions if s.card == judged.verdict.poem), None)
    if spot is None or not all(size):
        return None
    facing = -1 if seat == 1 and judged.before.variant.format == "one-on-one" else 1
    column = int((facing * spot.x / size[0] + 0.5) * ZONE_COLUMNS)
    row = int((facing * spot.y / size[1] + 0.5) * ZONE_ROWS)
    return min(max(row, 0), ZONE_ROWS - 1) * ZONE_COLUMNS + min(max(column, 0), ZONE_COLUMNS - 1)


def _contests(record: Record, judged: JudgedReading, seat: int) -> list[tuple[int, bool]]:
    """(rank, won) against each computer of the ladder, if the reading was on even terms."""
    helped = record.seats[seat].hints != "off" or any(each.delay_ms for each in record.seats)
    if helped or judged.reading.paused or (record.setup and record.setup.deal):
        return []
    verdict, contests = judged.verdict, []
    for other, opponent in enumerate(record.seats):
        rank = rank_of(opponent.computer) if opponent.computer and not opponent.skill else None
        if rank is None or other in judged.before.sitting_out:
            continue
        if verdict.faults[seat] or verdict.taker == other:
            contests.append((rank, False))
        elif verdict.taker == seat:
            contests.append((rank, True))
    return contests
