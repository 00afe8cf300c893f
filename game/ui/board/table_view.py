"""The mat and its cards. What rests is kept as one surface, and what moves is drawn over it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

import pygame

from game.table.spot import Spot, card_at
from game.ui.art.canvas import Canvas
from game.ui.art.palette import Colour
from game.ui.board import tags
from game.ui.board.camera import Camera
from game.ui.board.card_images import CardImage, Face, rough_image, sharp_image, spun_image
from game.ui.board.motions import Motion
from game.ui.board.tatami import tatami
from game.ui.shell.box import Box, Point

_DEALING_MS = 700
_SETTLES_MS = 140  # after the view last moved, it is drawn sharp


@dataclass(frozen=True)
class Look:
    dakuten: bool = False
    upright: bool = False  # the far side's cards face the viewer too
    face_down: frozenset[int] = frozenset()
    lifted: int | None = None  # held by the player, so not drawn where it lies
    hints: Mapping[int, str] = field(default_factory=dict)
    keys: Mapping[int, str] = field(default_factory=dict)
    rings: Mapping[int, Colour] = field(default_factory=dict)


class TableView:
    """`now` is always the app's `animation_ms`."""

    def __init__(self, size: tuple[float, float], reduced_motion: bool = False) -> None:
        self.camera = Camera(Box(0, 0, 1, 1), size)
        self.look = Look()
        self.reduced_motion = reduced_motion
        self.spots: dict[int, Spot] = {}
        self._motions: dict[int, Motion] = {}
        self._view_moved_ms: float | None = None
        self._images: dict[tuple[Face, Spot], CardImage] = {}
        self._mat: tuple[object, pygame.Surface] | None = None
        self._still: tuple[object, pygame.Surface] | None = None

    def place(self, box: Box) -> None:
        if box != self.camera.box:
            self.camera = replace(self.camera, box=box)

    def move_view(self, camera: Camera, now: float) -> None:
        self.camera, self._view_moved_ms = camera, now

    def card_at(self, point: Point) -> int | None:
        """By where cards truly lie, whatever is being animated."""
        if not self.camera.box.holds(point):
            return None
        return card_at(self.spots.values(), self.camera.to_table(point))

    def aimed_at(self, point: Point) -> Point:
        """A press on a hint is a press on its card, even where the hint lies over bare mat."""
        if self.card_at(point) is None:
            on_table = self.camera.to_table(point)
            for card in self.look.hints.keys() & self.spots.keys():
                if moved := tags.under_hint(self._as_seen(self.spots[card])[1], on_table):
                    return self.camera.to_screen(moved)
        return point

    def show(self, spots: Iterable[Spot], now: float) -> None:
        """Cards that lay elsewhere glide to their new places."""
        before, self.spots = self.spots, {spot.card: spot for spot in spots}
        for card, spot in self.spots.items():
            if card in before and before[card] != spot:
                self._start(Motion("glide", now, self.drawn_at(before[card], now), spot))
        self._motions = {
            c: m for c, m in self._motions.items() if c in self.spots or m.kind == "fly"
        }

    def deal(self, spots: Iterable[Spot], now: float) -> None:
        self.spots = {spot.card: spot for spot in spots}
        for index, spot in enumerate(self.spots.values()):
            starts = now + index * _DEALING_MS / len(self.spots)
            self._start(Motion("deal", starts, Spot(spot.card, 0, 0, spot.angle + 40), spot))

    def shake(self, card: int, now: float) -> None:
        if card in self.spots and card not in self._motions:
            self._start(Motion("shake", now, self.spots[card], self.spots[card]))

    def knock(self, card: int, heading: int, now: float) -> None:
        moving = self._motions.get(card)
        if card in self.spots and (moving is None or moving.kind == "shake"):
            self._start(Motion("knock", now, self.spots[card], self.spots[card], heading))

    def fly(self, card: int, to: Point, now: float) -> None:
        """Takes the card off the table, toward a point of the screen."""
        if spot := self.spots.pop(card, None):
            end = Spot(card, *self.camera.to_table(to), spot.angle + 200)
            self._start(Motion("fly", now, self.drawn_at(spot, now), end))

    def forget_pixels(self) -> None:
        self._mat = self._still = None
        self._images = {}

    def settle(self) -> None:
        """Ends every motion, since nothing may move just before a poem."""
        self._motions.clear()

    @property
    def busy(self) -> bool:
        """Whether it needs drawing again."""
        return bool(self._motions) or self._view_moved_ms is not None

    def step(self, now: float) -> None:
        self._motions = {card: m for card, m in self._motions.items() if not m.over(now)}
        if self._view_moved_ms is not None and now - self._view_moved_ms > _SETTLES_MS:
            self._view_moved_ms = None

    def draw(self, canvas: Canvas, now: float) -> None:
        self.step(now)
        resting = [spot for spot in self.spots.values() if spot.card not in self._motions]
        key = self.camera, canvas.scale, canvas.text_zoom, self._view_moved_ms, self.look, resting
        rect = canvas.rect(self.camera.box).clip(canvas.surface.get_rect())
        with canvas.clipped(self.camera.box):
            kept_for = key, canvas.surface.get_clip()
            if self._still and self._still[0] == kept_for:
                canvas.surface.blit(self._still[1], rect)
            else:
                self._draw_resting(canvas, resting)
                self._keep_still(kept_for, canvas.surface.subsurface(rect))
            for motion in self._motions.values():
                if motion.kind != "fly" and (motion.kind != "deal" or now >= motion.starts_ms):
                    self._draw_moving(canvas, motion, now)
            for card, colour in self.look.rings.items():
                if card in self.spots and card not in self._motions:
                    tags.draw_ring(canvas, self.camera, self.spots[card], colour)
                    self._draw_tags(canvas, self._as_seen(self.spots[card])[1])

    def draw_flying(self, canvas: Canvas, now: float) -> None:
        """Last of all, since a card flies over whatever lies between it and its pile."""
        for motion in self._motions.values():
            if motion.kind == "fly":
                self._draw_moving(canvas, motion, now)

    def draw_held(self, canvas: Canvas, card: int, at: Point) -> None:
        spot = Spot(card, *self.camera.to_table(at), -self.camera.yaw)
        face = Face(card, self.look.dakuten)
        held = (rough_image if self.camera.tilt else sharp_image)(
            face, spot, self.camera, canvas.scale
        )
        canvas.surface.blit(held.image, held.rect)

    def _start(self, motion: Motion) -> None:
        if not self.reduced_motion:
            self._motions[motion.end.card] = motion

    def drawn_at(self, spot: Spot, now: float) -> Spot:
        return self._motions[spot.card].at(now) if spot.card in self._motions else spot

    def _as_seen(self, spot: Spot) -> tuple[Face, Spot]:
        look = self.look
        if look.upright and 90 < (spot.angle + self.camera.yaw) % 360 < 270:
            spot = Spot(spot.card, spot.x, spot.y, spot.angle - 180)
        return Face(None if spot.card in look.face_down else spot.card, look.dakuten), spot

    def _keep_still(self, key: object, drawn: pygame.Surface) -> None:
        if self._still and self._still[1].get_size() == drawn.get_size():
            self._still[1].blit(drawn)
            self._still = key, self._still[1]
        else:
            self._still = key, drawn.copy()

    def _draw_resting(self, canvas: Canvas, resting: list[Spot]) -> None:
        camera, rect, fine = self.camera, canvas.rect(self.camera.box), self._view_moved_ms is None
        if self._mat is None or self._mat[0] != (camera, canvas.scale, fine):
            self._mat = (camera, canvas.scale, fine), tatami(camera, canvas.scale, rect.size, fine)
            self._images.clear()
        canvas.surface.blit(self._mat[1], rect)
        seen = [self._as_seen(spot) for spot in resting if spot.card != self.look.lifted]
        render = sharp_image if fine else rough_image
        kept = {key: image for key, image in self._images.items() if key[1].card in self._motions}
        self._images = kept | {
            key: self._images.get(key) or render(*key, camera, canvas.scale) for key in seen
        }
        canvas.surface.fblits([(self._images[key].image, self._images[key].rect) for key in seen])
        for _, spot in seen:
            self._draw_tags(canvas, spot)

    def _draw_tags(self, canvas: Canvas, spot: Spot) -> None:
        if hint := self.look.hints.get(spot.card):
            tags.draw_hint(canvas, self.camera, spot, hint)
        if keys := self.look.keys.get(spot.card):
            tags.draw_key(canvas, self.camera, spot, keys)

    def _draw_moving(self, canvas: Canvas, motion: Motion, now: float) -> None:
        face, at_rest = self._as_seen(motion.start if motion.kind == "fly" else motion.end)
        spot = (
            self._as_seen(motion.at(now))[1]
            if motion.kind in ("shake", "glide")
            else motion.at(now)
        )
        if self._view_moved_ms is None:
            drawn = spun_image(face, spot, at_rest, self.camera, canvas.scale)
        else:
            drawn = rough_image(face, spot, self.camera, canvas.scale)
        if motion.kind == "fly":
            shrunk = pygame.transform.scale_by(drawn.image, 1.15 - 0.85 * motion.share(now))
            drawn = CardImage(shrunk, drawn.centre)
        canvas.surface.blit(drawn.image, drawn.rect)
        if motion.kind in ("shake", "glide"):
            self._draw_tags(canvas, spot)
