"""A card as the camera sees it."""

from typing import NamedTuple

import pygame

from game.table.spot import CARD_WIDTH, Spot
from game.ui.art import shapes
from game.ui.art.cards import card_back, card_face, card_sprite, shadow_depth
from game.ui.art.palette import CARD_GREEN
from game.ui.board.camera import Camera

_ROUGH_WIDTH = 72


class Face(NamedTuple):
    number: int | None  # None shows the back
    dakuten: bool


class CardImage(NamedTuple):
    image: pygame.Surface
    centre: tuple[int, int]  # in the window's pixels

    @property
    def rect(self) -> pygame.Rect:
        return self.image.get_rect(center=self.centre)


def sharp_image(face: Face, spot: Spot, camera: Camera, scale: float) -> CardImage:
    width = max(4, round(CARD_WIDTH * camera.scale_at(spot.centre) * scale))
    if camera.tilt:
        return _in_perspective(face, spot, camera, scale, width)
    x, y = camera.to_screen(spot.centre)
    sprite = card_sprite(face.number, width, round(spot.angle + camera.yaw) % 360, face.dakuten)
    return CardImage(sprite, (round(x * scale), round(y * scale)))


def spun_image(face: Face, spot: Spot, at_rest: Spot, camera: Camera, scale: float) -> CardImage:
    """A card in motion, from the sprite that it has at rest, so that nothing new is rendered."""
    if camera.tilt:
        return rough_image(face, spot, camera, scale)
    image, centre = sharp_image(face, Spot(spot.card, spot.x, spot.y, at_rest.angle), camera, scale)
    turn = (at_rest.angle - spot.angle) % 360
    return CardImage(pygame.transform.rotate(image, turn) if turn else image, centre)


def rough_image(face: Face, spot: Spot, camera: Camera, scale: float) -> CardImage:
    """Quick, for a card or a view in motion."""
    grown = CARD_WIDTH * camera.scale_at(spot.centre) * scale / _ROUGH_WIDTH
    sprite = card_sprite(face.number, _ROUGH_WIDTH, 0, face.dakuten)
    sprite = pygame.transform.rotate(sprite, -spot.angle - camera.yaw)
    u, v = camera.turned(spot.centre)
    x, y = camera.from_turned((u, v))
    squash = (camera.from_turned((u, v + 1))[1] - y) / camera.scale_at(spot.centre)
    image = pygame.transform.scale_by(sprite, (grown, grown * squash))
    return CardImage(image, (round(x * scale), round(y * scale)))


def _in_perspective(face: Face, spot: Spot, camera: Camera, scale: float, width: int) -> CardImage:
    """Each row of pixels shows one straight line of the turned card, so rows are scaled alone."""
    flat = (
        card_back(2 * width)
        if face.number is None
        else card_face(face.number, 2 * width, face.dakuten)
    )
    flat = pygame.transform.rotate(flat, -spot.angle - camera.yaw)
    density = 2 * width / CARD_WIDTH
    (u, v), fine = camera.turned(spot.centre), 2 * scale
    across, down = flat.get_width() / density / 2, flat.get_height() / density / 2
    corners = [
        camera.from_turned((u + du, v + dv)) for du in (-across, across) for dv in (-down, down)
    ]
    (left, *_, right), (top, *_, bottom) = map(sorted, zip(*corners, strict=True))
    warped = shapes.clear(((right - left) * fine, (bottom - top) * fine), CARD_GREEN)
    for row in range(warped.get_height()):
        row_v = camera.to_turned((left, top + (row + 0.5) / fine))[1]
        source = min(max(int((row_v - v + down) * density), 0), flat.get_height() - 1)
        start, end = (camera.from_turned((u + du, row_v))[0] for du in (-across, across))
        strip = flat.subsurface(0, source, flat.get_width(), 1)
        strip = pygame.transform.scale(strip, (round((end - start) * fine), 1))
        warped.blit(strip, (round((start - left) * fine), row))
    halved = pygame.transform.smoothscale(warped, [max(1, side // 2) for side in warped.get_size()])
    centre = round((left + right) / 2 * scale), round((top + bottom) / 2 * scale)
    return CardImage(shapes.with_shadow(halved, shadow_depth(width)), centre)
