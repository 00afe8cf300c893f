"""Every touch of a reading against its kana: a lane for each seat."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from game.poems.kana import beats
from game.poems.romaji import romaji
from game.rules import Outcome
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import font, glyph
from game.ui.art.palette import CORAL, CREAM, GOLD, JADE, LINE, MIST, PANEL, WHITE, Colour
from game.ui.scenes.review.playback import Playback
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown
from game.ui.widgets import Widget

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
        self._draw_kana(canvas, ms)
        for seat in range(len(self._names)):
            self._draw_lane(canvas, seat, track.y + _KANA_ROW + _LANE * (seat + 0.5), ms)
        if 0 <= ms < self._span_ms:
            self._draw_upright(canvas, ms, WHITE)

    def _x(self, ms: float) -> float:
        return self._track.x + self._track.w * min(ms / self._span_ms, 1)

    def _draw_upright(self, canvas: Canvas, ms: float, colour: Colour) -> None:
        x, track = self._x(ms), self._track
        canvas.lines([(x, track.y + _KANA_ROW - 2), (x, track.bottom - _AXIS + 4)], colour, 2)

    def _draw_axis(self, canvas: Canvas) -> None:
        tick_ms = next((t for t in _TICKS_MS if self._span_ms / t <= 8), _TICKS_MS[-1])
        y = self._track.bottom - _AXIS / 2 + 3
        for ms in range(0, self._span_ms, tick_ms):
            label = self._app.words("common.seconds", seconds=f"{ms / 1000:g}")
            canvas.text(label, Box.around((self._x(ms), y), 60, 20), 14, MIST, "centre")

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
        if told:
            words, last = self._app.words, told[-1]
            label = words(f"review.touch.{last.outcome}", time=words.seconds(last.touch.ms))
            first_x, last_x = self._x(shown[0].touch.ms), self._x(shown[-1].touch.ms)
            room_after = self.box.right - last_x > 160 and last_x - self._x(last.touch.ms) < 60
            after = room_after or first_x - self._track.x < 160
            width = min(
                font(canvas.px(15 * canvas.text_zoom)).size(label)[0] / canvas.scale + 8, 146
            )
            start = min(last_x + 10, self.box.right - width - 4) if after else first_x - 10 - width
            canvas.panel(box := Box(start, y - 10, width, 20), PANEL, 0)
            canvas.text(label, box, 15, _COLOURS[last.outcome], "centre")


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
