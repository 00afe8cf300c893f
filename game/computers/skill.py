"""How good a computer is."""

import msgspec


class Skill(msgspec.Struct, frozen=True):
    known: float  # the share of the poems that it knows by their first half
    reaction_ms: tuple[int, int]  # from the deciding kana to the touch
    fault_rate: float = 0.0
    scan_ms: int = 600  # a card, when it searches by the second half
    tracks: bool = False  # follows the kimariji as they shorten


def custom_skill(known: float, reaction_ms: int, fault_rate: float) -> Skill:
    """A computer from the three things that a player may set."""
    return Skill(known, (reaction_ms * 3 // 4, reaction_ms * 5 // 4), fault_rate)
