"""A card's short journeys. Each is a function of time, so a dropped frame changes nothing."""

import math
from typing import Literal, NamedTuple

from game.table.spot import Spot

Kind = Literal["glide", "deal", "shake", "knock", "fly"]

LASTS_MS: dict[Kind, float] = {"glide": 280, "deal": 320, "shake": 380, "knock": 850, "fly": 420}
_KNOCKED_MM = 150


def eased(share: float) -> float:
    return 1 - (1 - min(max(share, 0.0), 1.0)) ** 3


class Motion(NamedTuple):
    kind: Kind
    starts_ms: float
    start: Spot
    end: Spot
    heading: int = 0

    def over(self, now: float) -> bool:
        return now >= self.starts_ms + LASTS_MS[self.kind]

    def share(self, now: float) -> float:
        return min(max((now - self.starts_ms) / LASTS_MS[self.kind], 0.0), 1.0)

    def at(self, now: float) -> Spot:
        start, end, share = self.start, self.end, self.share(now)
        if self.kind == "shake":
            swing = math.sin(share * math.tau * 3) * (1 - share) * 5
            return Spot(end.card, end.x + swing, end.y, end.angle)
        if self.kind == "knock":  # off along the row, and then put back
            away = eased(share / 0.35) if share < 0.65 else 1 - eased((share - 0.65) / 0.35)
            drift = (end.card * 37 % 11 - 5) / 5
            x = end.x + self.heading * away * _KNOCKED_MM * (1 + drift / 3)
            return Spot(end.card, x, end.y + away * drift * 45, end.angle + away * drift * 70)
        share = eased(share)
        turn = end.angle - start.angle
        if self.kind != "fly":
            turn = (turn + 180) % 360 - 180
        x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
        return Spot(end.card, x, y, start.angle + turn * share)
