"""A layout as clubs write it down: each card a slip with its kimariji, in three rows."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.poems.kimariji import friends, kimariji
from game.poems.romaji import romaji
from game.table.territory import CLUSTERS, ROWS, Place, Territory
from game.ui.app import App
from game.ui.art import shapes
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import font, write_down
from game.ui.art.lettering import Align
from game.ui.art.palette import CARD_GREEN, CREAM, GOLD, INK, TATAMI, VERMILION, Colour, mixed
from game.ui.scenes.layouts.draft import Draft
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets import Widget
from game.ui.widgets.form import ARROWS

_WIDEST_SLIP = 36
_CAPTION = 22
_LIFT = 8


class Lane(NamedTuple):
    """Where a cluster lies, with room for one card more."""

    box: Box
    pitch: float
    on_right: bool

    def slip(self, index: int) -> Box:
        inward = index * self.pitch
        x = self.box.right - inward - self.pitch if self.on_right else self.box.x + inward
        return Box(x, self.box.y + _CAPTION, self.pitch, self.box.h - _CAPTION)

    def index_at(self, x: float) -> int:
        return max(0, int((self.box.right - x if self.on_right else x - self.box.x) // self.pitch))


def lanes(box: Box, homes: Territory, stacked: bool) -> list[Lane]:
    """A narrow window has no room for a whole row, so there each side gets a line of its own."""
    room = [len(cards) + 1 for cards in homes.clusters]
    if stacked:
        boxes = box.rows(CLUSTERS, 4)
    else:
        rows = enumerate(box.rows(ROWS, 4))
        shares = [[max(count, 8) for count in room[2 * row : 2 * row + 2]] for row in range(ROWS)]
        boxes = [side for row, line in rows for side in line.columns(shares[row])]
    return [
        Lane(lane, min(_WIDEST_SLIP, lane.w / count), cluster % 2 == 1)
        for cluster, (lane, count) in enumerate(zip(boxes, room, strict=True))
    ]


class Sheet(Widget):
    focusable = preferred = True

    def __init__(self, box: Box, app: App, draft: Draft, dragged_to: Point | None) -> None:
        super().__init__(box, app.words("layouts.sheet"))
        self._app, self._draft, self._dragged_to = app, draft, dragged_to
        # The lanes keep still until the card is put down, or they would slide under the pointer.
        self._lanes = lanes(box.inset(12, 8), draft.settled, app.tall)

    def slip_of(self, card: int) -> Box:
        place = self._draft.homes.place_of(card)
        return self._lanes[place.cluster].slip(place.index)

    def card_at(self, point: Point) -> int | None:
        return next((card for card in self._draft.homes if self.slip_of(card).holds(point)), None)

    def place_near(self, point: Point) -> Place:
        def distance(cluster: int) -> float:
            box, (x, y) = self._lanes[cluster].box, point
            return max(box.x - x, x - box.right, 0) + max(box.y - y, y - box.bottom, 0)

        cluster = min(range(CLUSTERS), key=distance)
        return Place(cluster, self._lanes[cluster].index_at(point[0]))

    def click(self, at: Point) -> None:
        """The scene follows the pointer itself, from press to release."""

    def activate(self) -> None:
        if self._draft.holding:
            self._draft.put_down()
        else:
            self._draft.pick_up()

    def key(self, event: KeyDown) -> bool:
        if event.key in ARROWS:
            return self._draft.step(*ARROWS[event.key]) or self._draft.holding
        if event.key == pygame.K_TAB:
            self._draft.put_down()
        return False

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        draft = self._draft
        canvas.panel(self.box, TATAMI, 12)
        for cluster, (lane, cards) in enumerate(
            zip(self._lanes, draft.homes.clusters, strict=True)
        ):
            caption = self._app.words(f"layouts.cluster.{cluster}", count=len(cards))
            align: Align = "right" if lane.on_right else "left"
            canvas.text(caption, lane.box.cut_top(_CAPTION)[0].inset(2, 0), 14, INK, align)
        marked = friends(draft.card)
        for card in draft.homes:
            if card != draft.card:
                self._draw_slip(canvas, card, self.slip_of(card), CREAM)
            if card in marked:
                foot = self.slip_of(card).cut_bottom(5)[0]
                canvas.disc(foot.centre, 4.5, VERMILION)
        slip = self.slip_of(draft.card)
        if draft.holding:
            canvas.outline(slip.inset(1), CARD_GREEN, 2, 3)
            at = self._dragged_to
            slip = Box.around(at, slip.w, slip.h) if at else slip.moved(0, -2 * _LIFT)
        self._draw_slip(canvas, draft.card, slip, mixed(GOLD, CREAM, 0.3))
        canvas.outline(slip.inset(-2), VERMILION, 3, 5)

    def _draw_slip(self, canvas: Canvas, card: int, box: Box, paper: Colour) -> None:
        size = canvas.px(box.w - 2), canvas.px(box.h)
        canvas.image(_slip(card, size, paper, self._app.settings.romaji), box.centre)


@lru_cache(maxsize=220)
def _slip(card: int, size: tuple[int, int], paper: Colour, in_romaji: bool) -> pygame.Surface:
    (width, height), text = size, kimariji(card)
    slip = shapes.clear(size, CARD_GREEN)
    shapes.rounded(slip, slip.get_rect(), CARD_GREEN, width // 10)
    border = max(1, round(width / 18))
    slip.fill(paper, slip.get_rect().inflate(-2 * border, -2 * border))
    if in_romaji:
        pixels = round(min(width * 0.68, height * 1.55 / len(romaji(text))))
        word = pygame.transform.rotate(font(pixels).write(romaji(text), INK), -90)
        slip.blit(word, word.get_rect(midtop=(width // 2, round(height * 0.06))))
    else:
        pitch = min(width * 0.84, height * 0.88 / len(text))
        write_down(slip, text, width / 2, height * 0.04, pitch, max(1, round(pitch)), INK)
    return slip
