"""How the drills show a card, its tags and the mat."""

import math
from functools import lru_cache

import pygame

from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.palette import CREAM, GOLD, INK, NIGHT, Colour
from game.ui.board.camera import Camera
from game.ui.board.tags import hint_text, tag
from game.ui.board.tatami import tatami
from game.ui.shell.box import Box, Point

FLIGHT_MS = 320
SHAKE_MS = 360


def card_caption(card: int) -> str:
    """How the writing on a card begins, in romaji."""
    return hint_text(card, "opening", frozenset(), in_romaji=True).replace("\n", "") + "…"


def draw_card(
    app: App, canvas: Canvas, box: Box, card: int | None, upside_down: bool = False
) -> None:
    """As large as fits. No card shows the back."""
    width = canvas.px(round(box.fit(CARD_ASPECT).w, 3))
    canvas.image(card_sprite(card, width, 180 * upside_down, app.settings.dakuten), box.centre)


def draw_tag(
    canvas: Canvas, centre: Point, width: float, text: str, size: float, fill: Colour = NIGHT
) -> None:
    ink = CREAM if fill == NIGHT else INK
    canvas.written.append(text)
    canvas.image(tag(text, canvas.px(width), canvas.px(size * canvas.text_zoom), fill, ink), centre)


def draw_key(canvas: Canvas, card: Box, key: str) -> None:
    draw_tag(canvas, (card.x + 2, card.y + 2), 48, f" {key} ", 20, GOLD)


def draw_mat(canvas: Canvas, box: Box) -> None:
    rect = canvas.rect(box)
    canvas.surface.blit(_mat(box, canvas.scale, rect.size), rect)
    canvas.outline(box.inset(-3), NIGHT, 5, 8)


def flown(box: Box, since_ms: float) -> Box:
    """Where a card that was flicked away has got to."""
    share = since_ms / FLIGHT_MS
    return box.moved(1300 * share**1.6, -260 * share)


def shaken(box: Box, since_ms: float) -> Box:
    return box.moved(12 * max(0, 1 - since_ms / SHAKE_MS) * math.sin(since_ms / 18), 0)


@lru_cache(maxsize=2)
def _mat(box: Box, scale: float, size: tuple[int, int]) -> pygame.Surface:
    return tatami(Camera(box, (box.w / 2, box.h / 2), zoom=1.2), scale, size, fine=True)
