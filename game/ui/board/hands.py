"""A player's hand over the field, and the path that it took."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.table.hand import Hand
from game.ui.art import shapes
from game.ui.art.canvas import Canvas
from game.ui.art.palette import NIGHT, SEAT_COLOURS, mixed
from game.ui.board.camera import Camera

_SKIN = (243, 208, 176)
_LENGTH_MM = 110
# (root, tip, thickness) in hundredths of the hand's length, with the middle fingertip at the top.
_PALM = ((0, 52), (0, 66), 36)
_FINGERS = (
    ((-13, 48), (-14, 12), 10), ((-3, 46), (-3, 5), 10), ((7, 46), (8, 10), 10),
    ((14, 52), (18, 23), 9), ((-12, 70), (-29, 44), 11),
)  # fmt: skip


@lru_cache(maxsize=16)
def _hand_image(
    seat: int, length: int, angle: int, spread: bool
) -> tuple[pygame.Surface, pygame.Vector2]:
    """Also gives where the fingertips are in it."""
    unit = length * 2 / 100
    image = shapes.clear((length * 4, length * 4), NIGHT)
    tips = pygame.Vector2(length * 2, length * 2)
    fingers = [(root, (tip[0] * (1.7 if spread else 1), tip[1]), w) for root, tip, w in _FINGERS]

    def limb(
        root: Sequence[float], tip: Sequence[float], width: float, colour: Sequence[int]
    ) -> None:
        start, end = (
            tips + (pygame.Vector2(p[0] + 3, p[1] - 8) * unit).rotate(angle) for p in (root, tip)
        )
        for step in range(21):
            pygame.draw.circle(image, colour, start.lerp(end, step / 20), width * unit / 2)

    edge = mixed(_SKIN, NIGHT, 0.6)
    limb(*_PALM[:2], _PALM[2] + 3, edge)
    for root, tip, width in fingers:
        limb(root, tip, width + 3, edge)
        limb(root, tip, width, _SKIN)
    limb(*_PALM, _SKIN)
    limb((-10, 88), (10, 88), 23, NIGHT)
    limb((-10, 88), (10, 88), 19, SEAT_COLOURS[seat])
    image = pygame.transform.smoothscale(image, (length * 2, length * 2))
    drawn = image.get_bounding_rect()
    return image.subsurface(drawn).copy(), tips / 2 - drawn.topleft


def draw_hand(canvas: Canvas, camera: Camera, hand: Hand, ms: float) -> None:
    leg = hand.leg_at(ms)
    length = canvas.px(_LENGTH_MM * camera.scale_at((0, 0)))
    angle = round((180 * hand.seat + camera.yaw) / 10) * 10
    image, tips = _hand_image(hand.seat, length, angle, leg is not None and leg.grip == "guard")
    canvas.surface.blit(image, canvas.point(camera.to_screen(hand.position(ms))) - tips)


def rehearse_hands(canvas: Canvas, camera: Camera) -> None:
    """So that a first guard is not drawn from scratch while a poem is open."""
    length = canvas.px(_LENGTH_MM * camera.scale_at((0, 0)))
    for seat in (0, 1):
        _hand_image(seat, length, round((180 * seat + camera.yaw) / 10) * 10, True)


def draw_trail(canvas: Canvas, camera: Camera, hand: Hand, until_ms: float) -> None:
    """Thin through the air and thick along the mat, with the seat's mark wherever it came down."""
    legs = [leg for leg in hand.legs if leg.leaves_ms <= until_ms]
    for colour, extra in ((NIGHT, 2), (SEAT_COLOURS[hand.seat], 0)):
        for leg in legs:
            ends = [camera.to_screen(leg.start), camera.to_screen(leg.at(until_ms))]
            canvas.lines(ends, colour, (6 if leg.grip == "drag" else 2) + extra)
    for leg in legs:
        if leg.grip == "press" and leg.arrives_ms <= until_ms:
            canvas.seat_mark(hand.seat, camera.to_screen(leg.end), 20)
