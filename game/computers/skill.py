"""How good a computer is, and how it likes to play."""

from typing import Annotated

import msgspec

Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
Ms = Annotated[int, msgspec.Meta(ge=0, le=600_000)]


class Style(msgspec.Struct, frozen=True, omit_defaults=True):
    habits: int = 0  # seeds its home layout and favourite cards, the same in every match
    attack: Annotated[float, msgspec.Meta(ge=-1, le=1)] = 0.0  # -1 defends its own territory
    sweeps: Share = 0.0  # of its strokes; the rest are presses
    guards: Share = 0.0  # of its chances to guard a long card
    splits_friends: bool = False  # in its home layout, and when it sends


class Skill(msgspec.Struct, frozen=True, omit_defaults=True):
    known: Share  # of the poems, by their first half
    reaction_ms: tuple[Ms, Ms]  # deciding kana to touch: two in three fall here, lapses aside
    fault_rate: Share = 0.0  # of the poems, on which it is rash
    scan_ms: Ms | None = 600  # a card, when it searches by the second half; None never searches
    tracks: Share = 0.0  # of the poems, on which it knows how the kimariji have shortened
    lapses: Share = 0.0  # of its reactions, which come late
    memory: Share = 1.0  # the chance of recalling where a card has just gone
    style: Style = Style()


def custom_skill(known: float, reaction_ms: int, fault_rate: float) -> Skill:
    """A computer from the three things that a player may set. A quick one searches quickly too."""
    usual_ms = reaction_ms * 3 // 4, reaction_ms * 5 // 4
    return Skill(known, usual_ms, fault_rate, scan_ms=max(120, reaction_ms // 4))
