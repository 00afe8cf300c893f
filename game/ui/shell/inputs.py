"""What the player does. Positions are in layout units, and stamps are milliseconds of the clock."""

from pathlib import Path

import msgspec

from game.ui.shell.box import Point

LEFT, MIDDLE, RIGHT = 1, 2, 3


class Input(msgspec.Struct, frozen=True):
    stamp: float


class PointerDown(Input, frozen=True):
    at: Point
    button: int = LEFT


class PointerUp(Input, frozen=True):
    at: Point
    button: int = LEFT


class PointerMove(Input, frozen=True):
    at: Point


class Wheel(Input, frozen=True):
    at: Point
    steps: float  # positive away from the player


class Pinch(Input, frozen=True):
    """Two fingers are down, and have spread by this factor."""

    at: Point
    factor: float


class KeyDown(Input, frozen=True):
    key: int
    shift: bool = False
    control: bool = False  # or Command
    repeat: bool = False


class KeyUp(Input, frozen=True):
    key: int


class Typed(Input, frozen=True):
    text: str
    composing: bool = False  # an input method is still working on it


class PadButton(Input, frozen=True):
    pad: int  # the lowest free number when it was plugged in, from 0
    button: int


class PadStick(Input, frozen=True):
    """The stick or the cross, each way from -1 to 1."""

    pad: int
    x: float
    y: float


class PadsChanged(Input, frozen=True):
    pads: tuple[int, ...]


class Dropped(Input, frozen=True):
    path: Path


class FocusLost(Input, frozen=True):
    pass


class Exposed(Input, frozen=True):
    """The window was uncovered or resized."""


class CloseAsked(Input, frozen=True):
    pass
