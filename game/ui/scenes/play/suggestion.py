"""What to try after a lopsided win."""

from game.computers.levels import LADDER, rank_of
from game.match.replay import Replay
from game.ui.board.names import level_name
from game.words import Words

_LOPSIDED_SHARE = 0.75
_NEXT_LEVELS = {"easy": "medium", "medium": "hard"}


def suggestion(match: Replay, me: int | None, words: Words) -> str:
    seats, taken = match.record.seats, match.game.taken
    ranked = [seat.computer for seat in seats if seat.computer and rank_of(seat.computer)]
    if (
        me is None
        or not ranked
        or match.game.winners != (me,)
        or taken[me] < _LOPSIDED_SHARE * sum(taken)
    ):
        return ""
    level = max(ranked, key=lambda level: rank_of(level) or 0)
    stronger = _NEXT_LEVELS.get(level) or next(iter(LADDER[rank_of(level) :]), None)
    name = level_name(stronger, words) if stronger else ""
    if seats[me].hints != "off":
        return words(
            f"results.less_help.{seats[me].hints}" if stronger else "results.no_hints", name=name
        )
    return words("results.stronger", name=name) if stronger else ""
