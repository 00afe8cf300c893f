"""A hand over the competition field: aims go in, timed contacts come out."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal

import msgspec

from game.table.field import FIELD_SIZE
from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Finite, Point, Spot
from game.table.sweep import Shove, crossing

ARM_MM_PER_MS = 4.0  # a fast arm: the far corner is about 160 ms away

Grip = Literal[
    "press",  # through the air, and down on arrival
    "drag",  # along the mat, touching all on the way
    "guard",  # through the air, then held over the card there
    "lift",  # through the air, touching nothing
]


class Aim(msgspec.Struct, frozen=True, array_like=True):
    """Where the player sent the hand, and when. It sets off once its last move is done."""

    ms: int
    x: Finite
    y: Finite
    grip: Grip


class Leg(msgspec.Struct, frozen=True):
    start: Point
    end: Point
    leaves_ms: float
    arrives_ms: float
    grip: Grip

    def at(self, ms: float) -> Point:
        share = 1.0
        if ms < self.arrives_ms:
            share = max(0.0, ms - self.leaves_ms) / max(self.arrives_ms - self.leaves_ms, 1e-9)
        (x0, y0), (x1, y1) = self.start, self.end
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share


class Contact(msgspec.Struct, frozen=True):
    card: int
    ms: int
    heading: int = 0  # -1 or 1 when swept or pushed along the row


def resting_point(seat: int) -> Point:
    return 0.0, (FIELD_SIZE[1] / 2 + 2) * (1 if seat == 0 else -1)


class Hand:
    """One hand for one poem. Cards are touched where they rest, once a stroke."""

    def __init__(self, seat: int, spots: Mapping[int, Spot]) -> None:
        self.seat = seat
        self.legs: list[Leg] = []
        self._spots = spots
        self._stroked: set[int] = set()
        self._shove: Shove | None = None

    def follow(self, aim: Aim) -> list[Contact]:
        last = self.legs[-1] if self.legs else None
        start = last.end if last else resting_point(self.seat)
        leaves = max(aim.ms, last.arrives_ms if last else 0)
        end = aim.x, aim.y
        on_mat = last is not None and last.grip in ("press", "drag")
        grip: Grip = "press" if aim.grip == "drag" and not on_mat else aim.grip
        leg = Leg(start, end, leaves, leaves + math.dist(start, end) / ARM_MM_PER_MS, grip)
        self.legs.append(leg)
        if grip == "drag":
            return self._dragged(leg)
        self._stroked.clear()
        self._shove = None
        landed = self._under(end) if grip == "press" else None
        if landed is None:
            return []
        self._stroked.add(landed.card)
        self._shove = Shove(landed, end[0])
        return [Contact(landed.card, math.ceil(leg.arrives_ms))]

    def leg_at(self, ms: float) -> Leg | None:
        return next((leg for leg in reversed(self.legs) if leg.leaves_ms <= ms), None)

    def position(self, ms: float) -> Point:
        leg = self.leg_at(ms)
        return leg.at(ms) if leg else resting_point(self.seat)

    def guards(self, card: int, ms: float) -> bool:
        leg = self.leg_at(ms)
        if leg is None or leg.grip != "guard" or ms < leg.arrives_ms:
            return False
        return self._spots[card].covers(leg.end)

    def _under(self, point: Point) -> Spot | None:
        x, y = point
        found = None
        for spot in self._spots.values():
            if abs(spot.y - y) <= CARD_HEIGHT / 2 and abs(spot.x - x) <= CARD_WIDTH / 2:
                found = spot
        return found

    def _dragged(self, leg: Leg) -> list[Contact]:
        (x0, y0), (x1, y1) = leg.start, leg.end
        top, bottom = min(y0, y1) - CARD_HEIGHT / 2, max(y0, y1) + CARD_HEIGHT / 2
        near = [spot for spot in self._spots.values() if top <= spot.y <= bottom]
        met = [
            (share, spot)
            for spot in near
            if (share := crossing(leg.start, leg.end, spot)) is not None
        ]
        met.sort(key=lambda meeting: meeting[0])
        found = [(share, spot.card) for share, spot in met]
        shoves = [self._shove] if self._shove else []
        for share, spot in met:
            if not shoves or shoves[-1].first.y != spot.y:
                shoves.append(Shove(spot, x0 + (x1 - x0) * share))
        for shove in shoves:
            found += shove.pushed_out(leg.start, leg.end, near)
        in_row = shoves and abs(shoves[-1].first.y - y1) <= CARD_HEIGHT / 2
        self._shove = shoves[-1] if in_row else None
        return self._first_contacts(sorted(found), leg)

    def _first_contacts(self, found: Iterable[tuple[float, int]], leg: Leg) -> list[Contact]:
        heading = 1 if leg.end[0] >= leg.start[0] else -1
        contacts = []
        for share, card in found:
            if card not in self._stroked:
                self._stroked.add(card)
                ms = leg.leaves_ms + (leg.arrives_ms - leg.leaves_ms) * share
                contacts.append(Contact(card, math.ceil(ms), heading))
        return contacts
