"""How reader mode reads, remembered between runs."""

from typing import Annotated, Literal

import msgspec

from game.poems.timeline import Speed

Style = Literal["classic", "club"]
INTERVALS_S = (0, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60)


class Options(msgspec.Struct, frozen=True):
    range: str = "all"  # a ready-made range, `set:` and a saved set's name, or `typed`
    typed: str = ""
    style: Style = "classic"
    speed: Speed = "normal"
    interval_s: Annotated[int, msgspec.Meta(ge=0)] = 0  # 0 waits for a key
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=3600)] = 0
    shown_at_once: bool = False
