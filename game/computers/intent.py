"""What a computer means to do, before a rule set turns it into a press or a hand's path."""

from typing import Literal

import msgspec

from game.table.spot import Spot

Deed = Literal[
    "strike",  # every spot, one after another
    "guard",
    "lean",  # hover near the spot, ready to go on or come back
    "withdraw",
]


class Intent(msgspec.Struct, frozen=True):
    deed: Deed
    spots: tuple[Spot, ...]  # where it believes the cards to be
    heard_ms: int  # the onset of the kana that it acts on
    takes_ms: int  # from then until it is done
