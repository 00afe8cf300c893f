"""The table as it stood at one reading, seen from one seat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.coach.review import Moment, Review
from game.match.setup import Hints
from game.poems.kimariji import kimariji
from game.table.hand import Hand
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD, NIGHT, VERMILION, WHITE, Colour
from game.ui.board.hands import draw_hand, draw_trail
from game.ui.board.table_view import Look, TableView
from game.ui.board.tags import hint_text
from game.ui.scenes.review.callouts import Callout, draw_callouts
from game.ui.scenes.spelling import briefly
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

    def hints(self, moment: Moment, strength: Hints) -> dict[int, str]:
        """As the seat saw them."""
        candidates, in_romaji = moment.judged.before.candidates, self._app.settings.romaji
        hinted = () if strength == "off" else moment.spots
        return {s.card: hint_text(s.card, strength, candidates, in_romaji) for s in hinted}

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

    def draw_callouts(
        self,
        canvas: Canvas,
        moment: Moment,
        ringed: Mapping[int, Colour],
        touched: Sequence[tuple[int, int]],
    ) -> None:
        """Ringed cards get their kimariji, and `touched` ones (card, seat) their seats' marks."""
        candidates = moment.judged.before.candidates
        callouts = [
            Callout(
                card,
                briefly(self._app, kimariji(card, candidates)) if card in ringed else "",
                [seat for each, seat in touched if each == card],
                ringed.get(card, NIGHT),
            )
            for card in dict.fromkeys([*ringed, *(card for card, _ in touched)])
            if card in self.table.spots
        ]
        draw_callouts(canvas, self.table.camera, moment.spots, callouts)

    def draw_at(self, canvas: Canvas, moment: Moment, ms: float, strength: Hints) -> None:
        """With all that had happened by `ms`: rings on the cards, marks and hands."""
        so_far = [r for r in moment.rulings_by(ms) if r.outcome != "ignored"]
        touched = sorted({(r.touch.card, r.touch.seat) for r in so_far if r.touch.card})
        faults = {r.touch.card for r in so_far if r.outcome == "fault"}
        mistaken = {cause.card for causes in moment.causes for cause in causes} | {moment.poem}
        rings = {c: VERMILION if c in faults else WHITE for c, _ in touched if c in mistaken}
        if ms >= moment.decided_ms or moment.poem in rings:
            rings[moment.poem] = GOLD
        hints = {c: text for c, text in self.hints(moment, strength).items() if c not in rings}
        self.draw_cards(canvas, rings, hints, {})
        camera = self.table.camera
        with canvas.clipped(camera.box):
            for hand in self._hands:
                draw_trail(canvas, camera, hand, ms)
            if ms < moment.ends_ms:
                for hand in self._hands:
                    draw_hand(canvas, camera, hand, ms)
            self.draw_callouts(canvas, moment, rings, touched)
