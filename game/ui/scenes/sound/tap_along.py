"""Measures the sound's delay: the player taps along with ticks, by ear alone."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.audio.calibration import PERIOD_MS, TICKS, TapAlong
from game.ui.app import App, Scene
from game.ui.art.palette import CREAM, MIST
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.ui.widgets.slider import draw_bar


class TapAlongScene(Scene):
    takes_drops = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tapping: TapAlong | None = None
        self._tried = False
        self._delay_ms: int | None = None

    @property
    def timing(self) -> bool:
        return self._tapping is not None

    def slept(self, since: float) -> bool:
        """The beat is lost, so it starts over."""
        tapping, self._tapping = self.timing, None
        self.refresh()
        return tapping

    def exit(self) -> None:
        self.app.speakers.hush()

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        body = yield from self.heading(area, words("sound.tap.title"))
        box = body.middle(720, 360)
        yield Panel(box)
        row, text = box.inset(36).cut_bottom(56, 20)
        if self._tapping:
            call, hint = text.middle(text.w, 130).rows(2)
            yield Label(call, words("sound.tap.now"), 32, CREAM, "centre")
            yield Label(hint, words("sound.tap.by_ear"), 18, MIST, "centre")
            # It follows the taps: one that moved with the ticks would be tapped to instead.
            share = min(1, len(self._tapping.taps) / TICKS)
            yield Painted(row.middle(480, 16), partial(draw_bar, share=share))
        elif self._delay_ms is None:
            advice = words("sound.tap.unsure" if self._tried else "sound.tap.how")
            start = words("sound.tap.again" if self._tried else "common.start")
            yield Label(text, advice, 22, CREAM, "centre", wrap=True)
            yield Button(row.middle(260), start, self._start, "primary", preferred=True)
        else:
            result = words("sound.tap.result", ms=self._delay_ms)
            save, again = row.middle(520).columns(2, 14)
            yield Label(text, result, 30, CREAM, "centre", wrap=True)
            yield Button(save, words("common.save"), self._save, "primary", preferred=True)
            yield Button(again, words("sound.tap.again"), self._start)

    def handle(self, event: inputs.Input) -> None:
        if self._tapping and self._is_tap(event):
            self._tapping.taps.append(event.stamp)
            self.refresh()
        elif not (self._tapping and isinstance(event, inputs.KeyDown) and event.repeat):
            super().handle(event)

    def step(self) -> None:
        if self._tapping is None:
            return
        if self._tapping.tick_due(self.app.clock()):
            self.app.speakers.effect("tick")
            self._tapping.ticks.append(self.app.clock())
        # Two beats late, so that a tap on a tick that never came presses no button.
        elif self._tapping.over(self.app.clock() - 2 * PERIOD_MS):
            self._delay_ms, self._tapping, self._tried = self._tapping.delay_ms(), None, True
            self.refocus()

    def _is_tap(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.KeyDown):
            return event.key != pygame.K_ESCAPE and not event.repeat
        if isinstance(event, inputs.PointerDown):
            return self.form.control_at(event.at) is None
        return isinstance(event, inputs.PadButton)

    def _start(self) -> None:
        self.app.speakers.warm_up()
        self._tapping = TapAlong(self.app.clock() + PERIOD_MS)

    def _save(self) -> None:
        self.app.change_settings(sound_delay_ms=self._delay_ms)
        self.app.pop()
