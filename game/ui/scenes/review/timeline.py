"""Every touch of a reading against its kana: a lane for each seat, timed from the deciding one."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.poems.kana import beats
from game.poems.romaji import romaji
from game.rules import Outcome, Ruling
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import glyph
from game.ui.art.palette import CORAL, CREAM, GOLD, JADE, LINE, MIST, PANEL, WHITE, Colour
from game.ui.scenes.review.callouts import text_width
from game.ui.scenes.review.playback import Playback
from game.ui.scenes.review.sentences import exact
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets import Widget

Span = tuple[float, float]

_KANA_ROW, _LANE, _AXIS = 46, 24, 24
_NAMES = 132
_NUDGE_MS = 50
_TICKS_MS = (500, 1000, 2000, 5000, 10_000, 30_000, 120_000)
_COLOURS = {"take": JADE, "fault": CORAL, "miss": CREAM, "beaten": CREAM, "ignored": MIST}


def timeline_height(seats: int) -> float:
    return _KANA_ROW + _LANE * seats + _AXIS + 4


class TouchTimeline(Widget):
    """A click, or Left and Right, moves through the reading."""

    focusable = True

    def __init__(self, box: Box, app: App, playback: Playback, names: Sequence[str]) -> None:
        super().__init__(box, app.words("review.timeline"))
        self._app, self._playback, self._names = app, playback, names
        self._track = box.inset(22, 4).cut_left(_NAMES)[1]
        self._span_ms = playback.moment.ends_ms

    def click(self, at: Point) -> None:
        self._playback.seek((at[0] - self._track.x) / self._track.w * self._span_ms)

    def key(self, event: KeyDown) -> bool:
        if event.key not in (pygame.K_LEFT, pygame.K_RIGHT):
            return False
        nudge_ms = _NUDGE_MS if event.key == pygame.K_RIGHT else -_NUDGE_MS
        self._playback.seek(min(self._playback.ms, self._span_ms) + nudge_ms)
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.panel(self.box, PANEL)
        track, ms = self._track, self._playback.ms
        self._draw_axis(canvas)
        if ms >= self._playback.moment.decided_ms:
            self._draw_upright(canvas, self._playback.moment.decided_ms, GOLD)
        if 0 <= ms < self._span_ms:
            self._draw_upright(canvas, ms, WHITE)
        self._draw_kana(canvas, ms)
        for seat in range(len(self._names)):
            self._draw_lane(canvas, seat, track.y + _KANA_ROW + _LANE * (seat + 0.5), ms)

    def _x(self, ms: float) -> float:
        return self._track.x + self._track.w * min(ms / self._span_ms, 1)

    def _draw_upright(self, canvas: Canvas, ms: float, colour: Colour) -> None:
        x, track = self._x(ms), self._track
        canvas.lines([(x, track.y + _KANA_ROW - 2), (x, track.bottom - _AXIS + 4)], colour, 2)

    def _draw_axis(self, canvas: Canvas) -> None:
        tick_ms = next((t for t in _TICKS_MS if self._span_ms / t <= 8), _TICKS_MS[-1])
        words, y = self._app.words, self._track.bottom - _AXIS / 2 + 3
        decided_ms = self._playback.moment.decided_ms
        origin = Box(self.box.x + 12, y - 10, _NAMES - 14, 20)
        canvas.text(words("review.origin"), origin, 14, GOLD)
        for ms in range(decided_ms % tick_ms, self._span_ms, tick_ms):
            seconds = f"{(ms - decided_ms) / 1000:+g}".replace("-", "−")
            label = words("common.seconds", seconds="0" if ms == decided_ms else seconds)
            colour = GOLD if ms == decided_ms else MIST
            canvas.text(label, Box.around((self._x(ms), y), 60, 20), 14, colour, "centre")

    def _draw_kana(self, canvas: Canvas, until_ms: float) -> None:
        moment, top = self._playback.moment, self._track.y
        heard = [(b, ms) for b, ms in moment.judged.timeline.beats() if ms <= self._span_ms]
        gaps = sorted(self._x(b[1]) - self._x(a[1]) for a, b in pairwise(heard)) or [40]
        pitch = max(gaps[len(gaps) // 3], 10)
        with_romaji = self._app.settings.romaji and pitch >= 22
        deciding = len(beats(moment.judged.verdict.kimariji)) - 1
        for index, (beat, ms) in enumerate(heard):
            if ms > until_ms:
                break
            colour = GOLD if index == deciding else CREAM if index < deciding else MIST
            size = min(pitch, 26) / len(beat)
            y = top + (15 if with_romaji else 24)
            canvas.image(glyph(beat, canvas.px(size), colour), (self._x(ms), y))
            if with_romaji:
                below = Box.around((self._x(ms), top + 36), pitch + 4, 18)
                canvas.text(romaji(beat), below, 14, colour, "centre", overflow="allowed")

    def _draw_lane(self, canvas: Canvas, seat: int, y: float, until_ms: float) -> None:
        left = self.box.x + 12
        canvas.seat_mark(seat, (left + 8, y), 15)
        name = Box(left + 22, y - _LANE / 2, _NAMES - 24, _LANE)
        canvas.text(self._names[seat], name, 15, MIST, overflow="allowed")
        canvas.lines([(self._track.x, y), (self._track.right, y)], LINE, 1)
        shown = [r for r in self._playback.moment.rulings_by(until_ms) if r.touch.seat == seat]
        for x, outcome in dict.fromkeys((round(self._x(r.touch.ms)), r.outcome) for r in shown):
            _draw_touch(canvas, (x, y), outcome)
        if shown and shown[-1].touch.ms > self._span_ms:  # it lies beyond the edge
            tip = self._track.right + 17
            canvas.polygon([(tip, y), (tip - 6, y - 4), (tip - 6, y + 4)], MIST)
        told = [r for r in shown if r.outcome in ("take", "beaten", "fault")] or shown[:1]
        self._draw_times(canvas, told, y)

    def _draw_times(self, canvas: Canvas, told: Sequence[Ruling], y: float) -> None:
        words, decided_ms = self._app.words, self._playback.moment.decided_ms
        taken = [(self._x(r.touch.ms) - 10, self._x(r.touch.ms) + 10) for r in told]
        taken.append((self._x(decided_ms) - 3, self._x(decided_ms) + 3))
        room = self._track.x - 10, self.box.right - 4
        for ruling in told:
            time = exact(words, ruling.touch.ms - decided_ms, signed=True)
            label = words(f"review.touch.{ruling.outcome}", time=time)
            width = text_width(canvas, label, 15)
            if (start := nearest_gap(self._x(ruling.touch.ms), width, taken, room)) is not None:
                taken.append((start, start + width))
                canvas.panel(box := Box(start, y - 10, width, 20), PANEL, 0)
                canvas.text(label, box, 15, _COLOURS[ruling.outcome], "centre")


def nearest_gap(x: float, width: float, taken: Sequence[Span], room: Span) -> float | None:
    """Where a label may start so as to be nearest to `x`, and cross nothing."""
    starts = [right + 1 for _, right in taken] + [left - width - 1 for left, _ in taken]
    free = [
        start
        for start in starts
        if room[0] <= start <= room[1] - width
        and all(start >= right or start + width <= left for left, right in taken)
    ]
    return min(free, key=lambda start: round(abs(start + width / 2 - x)), default=None)


def _draw_touch(canvas: Canvas, at: Point, outcome: Outcome) -> None:
    """A shape for each outcome, so that colour carries nothing alone."""
    (x, y), colour = at, _COLOURS[outcome]
    if outcome == "fault":
        for lean in (-6, 6):
            canvas.lines([(x - 6, y - lean), (x + 6, y + lean)], colour, 3)
    elif outcome == "beaten":
        canvas.disc(at, 7, PANEL)
        canvas.disc(at, 7, colour, 2)
    else:
        canvas.disc(at, 8 if outcome == "take" else 3.5, colour)
