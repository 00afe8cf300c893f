"""The referee: a pure state machine that judges timed touches."""

from game.rules.game import Game, Sends
from game.rules.touch import Outcome, Ruling, Touch
from game.rules.variant import Format, Rules, Variant
from game.rules.verdict import Verdict

__all__ = [
    "Format", "Game", "Outcome", "Rules", "Ruling", "Sends", "Touch", "Variant", "Verdict",
]  # fmt: skip
