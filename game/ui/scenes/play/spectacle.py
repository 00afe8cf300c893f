"""Turns what the match reports into motion and sound. Nothing here can change a verdict."""

from collections.abc import Callable, Sequence

from game.match.events import Event, Judged, Moved, Sent, Touched
from game.poems.timeline import SILENCE_MS
from game.rules import Ruling, Verdict
from game.table.hand import Hand
from game.table.spot import Spot
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, INK, NIGHT, SEAT_COLOURS, VERMILION, WHITE, Colour
from game.ui.board.hands import draw_hand, draw_trail, rehearse_hands
from game.ui.board.table_view import TableView
from game.ui.board.tags import draw_ring
from game.ui.scenes.play.arms import Arms
from game.ui.scenes.play.bout import AFTERMATH_MS, Bout
from game.ui.scenes.play.commentary import is_close_call, is_unmeisen
from game.ui.scenes.play.popups import Popup, Popups
from game.ui.shell.box import Point

_PUTTING_BACK_MS = 900
_SHOWING_WHY_MS = 2400  # the cards stay as they lay, to show a close take, a fault or a missed card


class Spectacle:
    def __init__(
        self, app: App, bout: Bout, table: TableView, pile_of: Callable[[int], Point]
    ) -> None:
        self._app, self._bout, self._table, self._pile_of = app, bout, table, pile_of
        self._popups = Popups()
        self._arms = Arms(bout) if bout.view.field else None
        self._judged_ms = float("-inf")
        self._lingers_ms = 0
        self._gone: int | None = None  # taken, while its poem is still open
        self._close_call_shown = False
        self._shown: object = None
        self._hushed = -1
        self._announced = 0
        self.swing: tuple[Hand, float] | None = None  # a practice swing, and when it began

    @property
    def lingering(self) -> bool:
        return (
            not self._bout.reading and self._app.animation_ms - self._judged_ms < self._lingers_ms
        )

    @property
    def busy(self) -> bool:
        moving = self._arms is not None and self._arms.moving(self._reading_ms)
        return self._table.busy or bool(self._popups.showing) or moving or self.swing is not None

    @property
    def state(self) -> object:
        return self.lingering, self._hands_out

    def rings(self) -> dict[int, Colour]:
        view = self._bout.view
        rings: dict[int, Colour] = {}
        if view.poem and (self._bout.reading or self.lingering):
            rings = {
                card: SEAT_COLOURS[seat]
                for seat, card in self._bout.pressed.items()
                # On a shared screen, a press that is being held back would give the card away.
                if view.verdict or self._bout.me is not None or not view.setup.seats[seat].delay_ms
            }
            faults = (r.touch.card for r in self._bout.mistakes if r.outcome == "fault")
            rings |= {card: VERMILION for card in faults if card}
        if view.verdict and self.lingering:
            rings[view.verdict.poem] = GOLD
        if (sender := self._bout.sender) is not None and not self.lingering:
            rings = dict.fromkeys(view.game.territories[sender], WHITE)
        return rings | dict.fromkeys(view.arrivals, GOLD)

    def open_with_a_deal(self) -> None:
        self._table.deal(self._bout.view.spots, self._app.animation_ms)
        self._app.speakers.effect("deal")

    def stop_lingering(self) -> None:
        self._lingers_ms = 0

    def show(self, events: Sequence[Event]) -> None:
        bout, now = self._bout, self._app.animation_ms
        self._table.step(now)
        self._popups.step(now)
        for event in events:
            if isinstance(event, Touched):
                self._touched(event.ruling)
            elif isinstance(event, Judged):
                self._judged(event.verdict)
            elif isinstance(event, Sent | Moved):
                self.stop_lingering()
        self._announce_mistakes()
        self._sweep(now)
        self._mark_close_call()
        if self._shown != (state := (bout.view.spots, self._gone, self.lingering)):
            self._shown = state
            self._table.show(self._spots(), now)
        if (
            (poem := bout.reading)
            and self._hushed != poem.reading
            and bout.narrator.ms_at(self._app.clock()) > -SILENCE_MS - 100
        ):
            self._hushed = poem.reading
            self._app.speakers.hush()
            self._table.settle()
            self._popups.showing.clear()

    def draw_on_table(self, canvas: Canvas) -> None:
        camera, view = self._table.camera, self._bout.view
        with canvas.clipped(camera.box):
            if self._arms and view.phase not in ("arranging", "finished"):
                self._draw_hands(canvas, self._arms)
        self._table.draw_flying(canvas, self._app.animation_ms)
        if view.paused_ms is None:  # or one would point at a card that lies face down
            self._popups.draw(
                canvas, camera.box, self._app.animation_ms, self._table.reduced_motion
            )

    @property
    def _reading_ms(self) -> float:
        return self._bout.narrator.ms_at(self._app.clock()) if self._bout.narrator.started else -1

    @property
    def _hands_out(self) -> bool:
        return bool(self._bout.reading) or self._app.animation_ms - self._judged_ms < AFTERMATH_MS

    def _spots(self) -> list[Spot]:
        view = self._bout.view
        spots = view.poem.spots if view.poem and self.lingering else view.spots
        return [spot for spot in spots if spot.card != self._gone]

    def _draw_hands(self, canvas: Canvas, arms: Arms) -> None:
        camera, verdict = self._table.camera, self._bout.view.verdict
        rehearse_hands(canvas, camera)
        for hand in arms.hands:
            if self._bout.view.controllers[hand.seat] == "empty":
                continue
            if verdict and self.lingering and (is_close_call(verdict) or any(verdict.faults)):
                if spot := self._spot(verdict.poem):
                    draw_ring(canvas, camera, spot, GOLD)
                draw_trail(canvas, camera, hand, self._reading_ms)
            if self.swing and self.swing[0].seat == hand.seat:
                draw_hand(canvas, camera, self.swing[0], self._app.clock() - self.swing[1])
            else:
                draw_hand(canvas, camera, hand, self._reading_ms if self._hands_out else -1)

    def _sweep(self, now: float) -> None:
        swept = list(self._arms.swept(self._reading_ms)) if self._arms else []
        if swept and self._hands_out:
            self._app.speakers.effect("sweep")
            for contact in swept:
                self._table.knock(contact.card, contact.heading, now)

    def _touched(self, ruling: Ruling) -> None:
        touch, words, now = ruling.touch, self._app.words, self._app.animation_ms
        if ruling.outcome == "take" and touch.card:
            self._pop(words.seconds(touch.ms), touch.card, SEAT_COLOURS[touch.seat], NIGHT)
            self._table.fly(touch.card, self._pile_of(touch.seat), now)
            self._gone = touch.card
            self._app.speakers.effect("slap")
        elif ruling.outcome in ("fault", "miss"):
            self._table.shake(touch.card or 0, now)

    def _announce_mistakes(self) -> None:
        mistakes = self._bout.mistakes
        for ruling in mistakes[self._announced :]:
            if ruling.outcome == "fault":
                if card := ruling.touch.card:
                    self._pop(self._app.words("play.pop.fault"), card, VERMILION, WHITE)
                self._app.speakers.effect("fault")
            else:
                self._pop(self._app.words("play.pop.miss"), ruling.touch.card, CREAM, INK)
        self._announced = len(mistakes)

    def _judged(self, verdict: Verdict) -> None:
        self._judged_ms, self._close_call_shown = self._app.animation_ms, False
        missed = not verdict.dead and verdict.take is None
        why = missed or any(verdict.faults) or is_close_call(verdict)
        self._lingers_ms = _SHOWING_WHY_MS if why else _PUTTING_BACK_MS
        if missed:
            self._pop(self._app.words("play.pop.here"), verdict.poem, GOLD, INK)
        if is_unmeisen(self._bout.view) and not verdict.dead:
            self._pop(self._app.words("play.pop.unmeisen"), None, NIGHT, GOLD, 40)

    def _mark_close_call(self) -> None:
        """A press that came just too late can make it one after the verdict."""
        verdict = self._bout.view.verdict
        if verdict and self.lingering and not self._close_call_shown and is_close_call(verdict):
            self._close_call_shown, self._lingers_ms = True, _SHOWING_WHY_MS
            margin = self._app.words.seconds(verdict.margin_ms or 0)
            self._pop(self._app.words("play.pop.close", margin=margin), None, GOLD, INK, 34)

    def _spot(self, card: int | None) -> Spot | None:
        poem = self._bout.view.poem
        return next((spot for spot in poem.spots if spot.card == card), None) if poem else None

    def _pop(
        self, text: str, card: int | None, fill: Colour, ink: Colour, size: float = 25
    ) -> None:
        camera, spot = self._table.camera, self._spot(card)
        at = camera.to_screen(spot.centre) if spot else (camera.box.centre[0], camera.box.y + 70)
        self._popups.showing.append(Popup(text, at, fill, ink, size, self._app.animation_ms))
