"""The widgets around the board: seats, the reading card or a notice, and the buttons."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_back
from game.ui.art.palette import CREAM, INK, MIST, NIGHT, PANEL, mixed
from game.ui.art.reading_card import reading_card
from game.ui.scenes.play.arena import Arena
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.commentary import Commentary
from game.ui.scenes.play.controls import buzzer_name, device_name
from game.ui.scenes.play.input.players import Players
from game.ui.scenes.play.plates import draw_plate
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.ui.widgets.button import Style

_HAMMERING_MS = 450.0


class MainAction(NamedTuple):
    label: str
    keys: str  # "space", "enter" or "either"
    act: Callable[[], None]
    urgent: bool = False


class Sidelines:
    def __init__(self, app: App, bout: Bout, commentary: Commentary, players: Players) -> None:
        self._app, self._bout, self._commentary, self._players = app, bout, commentary, players
        self.pausing_after: int | None = None  # the reading after which a room will pause
        self._hurried_at = -_HAMMERING_MS

    def main_action(self) -> MainAction | None:
        """Space never sends, and Enter never passes, so hurrying with either does no harm."""
        bout, view, words = self._bout, self._bout.view, self._app.words
        waiting = bool(bout.link.seats) and set(bout.link.seats) <= set(view.ready)
        if view.paused_ms is not None:
            return MainAction(words("play.resume"), "either", bout.resume, urgent=True)
        if bout.reading:
            if bout.leading_in and not waiting:
                return MainAction(words("play.skip"), "either", bout.ready)
            if not any(map(bout.can_touch, bout.link.seats)):
                return None
            label = words("play.pass" if bout.me is not None else "play.all_pass")
            return MainAction(label, "space", self._pass, self._commentary.points_out_pass)
        if bout.sender is not None:
            return MainAction(words("play.send_long"), "enter", partial(bout.send_card, None))
        if waiting or view.phase in ("sending", "finished"):
            return None
        if view.phase == "placing" and self._players.arranging.chosen is None:
            return None
        label = words(f"play.go_on.{self._next_step()}")
        awaited = view.deadline_ms is None
        return MainAction(label, "either", bout.ready, urgent=awaited)

    def widgets(self, arena: Arena, caption: str, pause: Callable[[], None]) -> Iterator[Widget]:
        app, words, settings = self._app, self._app.words, self._app.settings
        for box, angled in zip(arena.views.columns(2, 6), (False, True), strict=True):
            label = words("play.angled" if angled else "play.top_down")
            style: Style = "chosen" if settings.angled == angled else "quiet"
            yield Button(box, label, partial(app.change_settings, angled=angled), style, size=17)
        for seat, box in enumerate(arena.seats):
            yield Painted(box, self._plate(seat))
        if arena.advice:
            yield Panel(arena.advice.inset(8, 6), CREAM)
            yield Label(arena.advice.inset(22, 7), caption, 21, INK, "centre", wrap=True)
        yield from self._notice(arena.notice, "" if arena.advice else caption, bool(arena.advice))
        if action := self.main_action():
            key = words("play.key.enter" if action.keys == "enter" else "play.key.space")
            yield Button(
                arena.action,
                action.label,
                action.act,
                "primary" if action.urgent else "plain",
                note=key,
                size=20,
            )
        panel, stop = arena.tools.columns(2, 6)
        toggle = partial(app.change_settings, panel=not settings.panel)
        yield Button(
            panel, words("play.panel"), toggle, "chosen" if settings.panel else "quiet", size=17
        )
        yield Button(stop, words("play.pause"), pause, "quiet", size=17)

    def _next_step(self) -> str:
        view = self._bout.view
        if view.game.finished:
            return "results"
        if view.poem is None and len(view.game.unread) < len(view.setup.poems):
            return "resumed"
        return "dealt" if view.phase == "resting" and view.poem is None else view.phase

    def _pass(self) -> None:
        """Pass stands where Next poem stood, so presses that run on from that pass nothing."""
        now = self._app.clock()
        if not self._bout.open or now - self._hurried_at < _HAMMERING_MS:
            self._hurried_at = now
            return
        self._bout.pass_poem()
        if not self._app.settings.has_passed:
            self._app.change_settings(has_passed=True)

    def _plate(self, seat: int) -> Callable[[Canvas, Box], None]:
        bout, words = self._bout, self._app.words
        status = self._commentary.seat_status(seat)
        name = self._commentary.names[seat]
        if self._players.buzzers and seat in bout.link.seats:
            status = words("play.status.buzzed") if seat in self._players.delayed else status
            name = f"[{buzzer_name(bout.link.seats.index(seat))}] {name}"
        return partial(
            draw_plate, view=bout.view, seat=seat, name=name, status=status, left=words("play.left")
        )

    def advice(self) -> str:
        bout, players, words = self._bout, self._players, self._app.words
        view = bout.view
        if bout.reading and bout.leading_in and bout.link.seats:
            if bout.reading.reading == 0:
                return words("play.first.opening_poem")
            hinted = view.setup.seats[bout.link.seats[0]].hints != "off"
            return words("play.lead_in") if hinted else ""
        at_the_deal = view.phase == "resting" and view.poem is None
        if not (bout.link.seats and (at_the_deal or (bout.reading and bout.reading.reading == 0))):
            return ""
        if players.buzzers or bout.me is not None:
            hints = bout.view.setup.seats[bout.link.seats[0]].hints
            way = (
                "buzzers" if players.buzzers else hints if hints != "off" else bout.view.setup.rules
            )
            dead = view.setup.variant.dead_cards and view.setup.rules == "classic"
            return "\n".join([words(f"play.first.{way}"), *[words("play.first.dead")] * dead])
        names = self._commentary.names
        return "\n".join(
            f"{names[seat]}: {device_name(device, words)}"
            for device, seat in players.devices.items()
        )

    def _notice(self, box: Box, caption: str, advised: bool) -> Iterator[Widget]:
        view, words = self._bout.view, self._app.words
        if (poem := self._bout.reading) and poem.reading == self.pausing_after:
            caption = caption or words("play.pausing_after")
        text = caption or self._commentary.notice() or ("" if advised else self.advice())
        if view.phase == "arranging" and self._bout.link.seats:
            button, box = box.cut_bottom(50, 8)
            yield Button(
                button, words("play.by_layout"), self._players.arranging.by_home_layout, size=19
            )
        yield Painted(box, partial(self._draw_reading_card, shown=not text))
        if text:
            box = box.middle(box.w, 300)
            yield Panel(box, mixed(PANEL, NIGHT, 0.45))
            yield Label(
                box.inset(12, 8),
                text,
                19,
                CREAM if self._bout.reading else MIST,
                "centre",
                wrap=True,
            )

    def _draw_reading_card(self, canvas: Canvas, box: Box, shown: bool) -> None:
        """Face down until the verdict, but made sooner, so that a take's frame stays short."""
        view, width = self._bout.view, canvas.px(box.inset(3).fit(CARD_ASPECT).w)
        face = reading_card(view.poem.timeline.first.poem, width) if view.poem else None
        if shown:
            canvas.image(face if face and view.verdict else card_back(width), box.centre)
