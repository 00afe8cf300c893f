"""A computer's memory of positions, which is weakest for a card just sent or moved."""

from random import Random

from game.computers.senses import Sight
from game.computers.skill import Skill
from game.table.spot import Spot

_STILL_STALE = 0.85  # a reading later: after four or five, half of the doubt is gone


def stale_spot(skill: Skill, sight: Sight, card: int, chance: Random) -> Spot | None:
    """Where the card used to lie, if that is where the computer still thinks of it."""
    move = sight.moves.get(card)
    if move is None:
        return None
    doubt = (1 - skill.memory) * _STILL_STALE ** (sight.reading - move.before_reading)
    return move.was_at if chance.random() < doubt else None
