"""The table as it stood at one reading, seen from one seat."""

from collections.abc import Mapping
from dataclasses import replace

import pygame

from game.coach.review import Moment, Review
from game.table.hand import Hand
from game.table.spot import CARD_HEIGHT, CARD_WIDTH, Spot
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD, NIGHT, VERMILION, WHITE, Colour
from game.ui.board.hands import draw_hand, draw_trail
from game.ui.board.table_view import Look, TableView
from game.ui.board.tags import hint_text
from game.ui.shell.box import Box


class Board:
    def __init__(self, app: App, review: Review) -> None:
        self._app = app
        self.table = TableView(review.size, reduced_motion=True)
        self._hands: list[Hand] = []
        self._moment: Moment | None = None

    def show(self, moment: Moment, seat: int, box: Box) -> None:
        far_side = seat == 1 and moment.judged.before.variant.format == "one-on-one"
        self.table.camera = replace(self.table.camera, box=box, yaw=180.0 * far_side)
        if moment is not self._moment:
            self._moment, self._hands = moment, moment.hands()
            self.table.show(moment.spots, self._app.animation_ms)

    def draw_cards(
        self,
        canvas: Canvas,
        rings: Mapping[int, Colour],
        hints: Mapping[int, str],
        keys: Mapping[int, str],
    ) -> None:
        settings = self._app.settings
        self.table.look = Look(
            settings.dakuten, settings.cards_face_me, hints=hints, keys=keys, rings=rings
        )
        self.table.draw(canvas, self._app.animation_ms)

    def kimariji_tags(self, moment: Moment, cards: Mapping[int, Colour]) -> dict[int, str]:
        candidates, in_romaji = moment.judged.before.candidates, self._app.settings.romaji
        return {card: hint_text(card, "kimariji", candidates, in_romaji) for card in cards}

    def draw_at(self, canvas: Canvas, moment: Moment, ms: float) -> None:
        """With all that had happened by `ms`: rings on the cards, marks and hands."""
        so_far = [r for r in moment.rulings_by(ms) if r.outcome != "ignored"]
        touched = sorted({(r.touch.card, r.touch.seat) for r in so_far if r.touch.card})
        faults = {r.touch.card for r in so_far if r.outcome == "fault"}
        mistaken = {cause.card for causes in moment.causes for cause in causes} | {moment.poem}
        rings = {c: VERMILION if c in faults else WHITE for c, _ in touched if c in mistaken}
        if ms >= moment.decided_ms or moment.poem in rings:
            rings[moment.poem] = GOLD
        self.draw_cards(canvas, rings, self.kimariji_tags(moment, rings), {})
        camera = self.table.camera
        with canvas.clipped(camera.box):
            for hand in self._hands:
                draw_trail(canvas, camera, hand, ms)
            for spot in moment.spots:
                if seats := [seat for card, seat in touched if card == spot.card]:
                    self._mark(canvas, spot, seats)
            if ms < moment.ends_ms:
                for hand in self._hands:
                    draw_hand(canvas, camera, hand, ms)

    def _mark(self, canvas: Canvas, spot: Spot, seats: list[int]) -> None:
        """Along the card's head, since its foot bears the kimariji."""
        camera = self.table.camera
        head = pygame.Vector2(0, -CARD_HEIGHT * 0.46).rotate(spot.angle)
        x, y = camera.to_screen((spot.x + head.x, spot.y + head.y))
        size = min(max(CARD_WIDTH * camera.scale_at(spot.centre) / 3.6, 15), 24)
        for place, seat in enumerate(seats):
            at = x + size * (place - (len(seats) - 1) / 2), y
            canvas.disc(at, size * 0.58, NIGHT)
            canvas.seat_mark(seat, at, size * 0.78)
