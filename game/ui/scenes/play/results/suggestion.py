"""What to try after a win, or a heavy loss."""

from game.computers.levels import LADDER, rank_of
from game.match.replay import Replay
from game.ui.board.names import level_name
from game.words import Words

_LOPSIDED_SHARE = 0.75
_NEXT_LEVELS = {"easy": "medium", "medium": "hard"}


def beaten_level(match: Replay, me: int | None) -> str | None:
    """The strongest computer of the ladder at the table, if the player has won outright."""
    ranks = {s.computer: rank for s in match.record.seats if (rank := rank_of(s.computer or ""))}
    won = match.game.winners == (me,)
    return max(ranks, key=ranks.__getitem__, default=None) if won else None


def level_above(level: str) -> str | None:
    return _NEXT_LEVELS.get(level) or next(iter(LADDER[rank_of(level) :]), None)


def suggestion(match: Replay, me: int | None, words: Words) -> str:
    """Only after a lopsided one."""
    level, winners = beaten_level(match, me), match.game.winners
    against_easy = {seat.computer for seat in match.record.seats} == {None, "easy"}
    if me is not None and against_easy and not level and winners and _lopsided(match, winners[0]):
        return words("results.gentler")
    if me is None or level is None or not _lopsided(match, me):
        return ""
    stronger, hints = level_above(level), match.record.seats[me].hints
    name = level_name(stronger, words) if stronger else ""
    if hints != "off":
        return words(f"results.less_help.{hints}" if stronger else "results.no_hints", name=name)
    return words("results.stronger", name=name) if stronger else ""


def _lopsided(match: Replay, winner: int) -> bool:
    game = match.game
    if len(game.territories) > 1:
        return 2 * len(game.territories[1 - winner]) > len(match.record.cards[1 - winner])
    return game.taken[winner] >= _LOPSIDED_SHARE * sum(game.taken)
