"""Works out whose input is whose, and what a chosen card means at this point of the match."""

import math

from game.table.spot import Point, card_at
from game.ui.app import App
from game.ui.board.card_keys import CardKeys
from game.ui.board.table_view import TableView
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.controls import PADS, Controls
from game.ui.scenes.play.input.arranging import Arranging
from game.ui.scenes.play.input.buzzers import Buzzers
from game.ui.scenes.play.input.cursors import Cursors
from game.ui.shell import inputs
from game.ui.widgets.form import ARROWS

_A_REAL_MOVE = 4  # units; less is a knock of the table


class Players:
    def __init__(self, app: App, bout: Bout, table: TableView, controls: Controls) -> None:
        self._app, self._bout, self._table = app, bout, table
        self.arranging = Arranging(app, bout)
        self.letters = CardKeys(bout.view.spots)
        self.letters_shown = app.keyboard_in_use
        self.buzzers: Buzzers | None = None
        self.mouse_seat = bout.me
        self.mouse_at: Point = (-1, -1)  # off the board until it moves
        self._mouse_rested_at: Point = (0, 0)
        seats = bout.link.seats
        devices: dict[str, int | None] = dict.fromkeys(PADS, bout.me) if seats else {}
        self.devices = dict(zip(controls.devices, seats, strict=False))  # for own controls
        if len(seats) > 1 and controls.way == "buzzers":
            self.buzzers, devices = Buzzers(bout, controls), {"arrows": None}
        elif len(seats) > 1:
            devices = dict(self.devices)
            self.mouse_seat = devices.pop("mouse", None)
        self.cursors = Cursors(devices, len(seats) > 1 and controls.way == "own", app.pads)

    @property
    def chooser(self) -> int | None:
        return self.buzzers.chooser if self.buzzers else None

    @property
    def delayed(self) -> tuple[int, ...]:
        """The seats whose buzz is waiting out its handicap."""
        return tuple(self.buzzers.delayed) if self.buzzers else ()

    @property
    def covered(self) -> bool:
        return self._bout.view.paused_ms is not None or bool(self.buzzers and self.buzzers.covered)

    def keys(self) -> dict[int, str]:
        shown = self._bout.me is not None and (self.letters_shown or self._app.settings.panel)
        return self.letters.shown() if shown else {}

    def pointing_at(self, seat: int) -> Point | None:
        """On the table, when the seat has a pointer of its own."""
        camera = self._table.camera
        own = [
            cursor.at(camera.box)
            for cursor in self.cursors.by_device.values()
            if cursor.seat == seat
        ]
        own += [self.mouse_at] * (seat == self.mouse_seat)
        return camera.to_table(own[0]) if own else None

    def card_under(self, point: Point, stamp: float) -> int | None:
        """A press that comes just too late still finds the card that has gone."""
        camera, poem = self._table.camera, self._bout.view.poem
        if poem and self._bout.takes_presses(stamp) and camera.box.holds(point):
            return card_at(poem.spots, camera.to_table(point))
        return self._table.card_at(point)

    def choose(self, seat: int | None, card: int, stamp: float) -> None:
        """No seat means shared controls, which act for whoever's turn it is."""
        bout, poem = self._bout, self._bout.view.poem
        if poem and bout.takes_presses(stamp) and all(spot.card != card for spot in poem.spots):
            return  # the panel's gap where a card used to be
        if self.buzzers and bout.takes_presses(stamp):
            if self.chooser is None and bout.open and not self.delayed:
                self._app.toast(self._app.words("play.buzz_first"))
            self.buzzers.choose(card, stamp)
        elif bout.takes_presses(stamp):
            if seat is not None:
                bout.press(seat, card, bout.narrator.ms_at(stamp))
        elif bout.sender is not None:
            if seat in (None, bout.sender) and bout.view.game.territory_of(card) == bout.sender:
                bout.send_card(card)
        elif seat in (None, self.arranging.owner(card)):
            self.arranging.choose(card)

    def mouse_moved(self, event: inputs.PointerMove) -> None:
        self.mouse_at = event.at
        if not (self.buzzers and self.buzzers.covered):
            self._mouse_rested_at = event.at
        elif math.dist(event.at, self._mouse_rested_at) >= _A_REAL_MOVE:
            self.buzzers.uncover(event.stamp)

    def step(self) -> None:
        for cursor in self.cursors.by_device.values():
            cursor.step(self._table.camera.box)
        if self.buzzers:
            self.buzzers.step(self._app.clock())

    def handle(self, event: inputs.Input) -> bool:
        """Keys and gamepads. Says whether the event was used."""
        if self.buzzers and self.buzzers.buzz(event):
            return True
        if self.cursors.steer(event):
            if self.buzzers:
                self.buzzers.uncover(event.stamp)
            return True
        if cursor := self.cursors.pressed_by(event):
            point = cursor.at(self._table.camera.box)
            if self._bout.reading is None and self.arranging.put_at(
                self._table.camera.to_table(point)
            ):
                return True
            if card := self.card_under(point, event.stamp):
                self.choose(cursor.seat, card, event.stamp)
            bout = self._bout
            return bool(
                bout.reading or bout.sender is not None or self.arranging.owner(card) is not None
            )
        return isinstance(event, inputs.KeyDown) and self._key(event)

    def _key(self, event: inputs.KeyDown) -> bool:
        me, poem = self._bout.me, self._bout.view.poem
        if event.key in ARROWS:
            self.arranging.nudge(*ARROWS[event.key])
            return True
        if me is None or event.repeat or event.control or not ord("a") <= event.key <= ord("z"):
            return False
        if not self.keys():  # the first letter only shows them, so that a stray key is no fault
            self.letters_shown = True
            return True
        late = poem is not None and self._bout.takes_presses(event.stamp)
        cards = {spot.card for spot in (poem.spots if poem and late else self._bout.view.spots)}
        if card := self.letters.type(event.key, cards):
            self.choose(me, card, event.stamp)
        return True
