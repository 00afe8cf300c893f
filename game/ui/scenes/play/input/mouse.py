"""The mouse or a finger, on the board or the panel. What a drag means is settled at its start."""

import math
from typing import Literal

from msgspec.structs import replace

from game.table.hand import Aim, Grip, Hand
from game.ui.app import App
from game.ui.board.table_view import TableView
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.input.players import Players
from game.ui.scenes.play.input.viewing import Viewing
from game.ui.scenes.play.panel import CardPanel
from game.ui.scenes.play.spectacle import Spectacle
from game.ui.shell import inputs
from game.ui.shell.box import Point

_Drag = Literal["sweep", "guard", "swing", "carry", "send", "turn"]
_SLOP = 7  # units that a click may wander and still be a click
_LEAST_STEP_MM = 4  # a gaming mouse reports a thousand moves a second
_SWING_STAYS_MS = 350


class Mouse:
    def __init__(
        self,
        app: App,
        bout: Bout,
        table: TableView,
        panel: CardPanel,
        players: Players,
        viewing: Viewing,
        spectacle: Spectacle,
    ) -> None:
        self._app, self._bout, self._table, self._panel = app, bout, table, panel
        self._players, self._viewing, self._spectacle = players, viewing, spectacle
        self._drag: _Drag | None = None
        self._button = 0
        self._down_at: Point = (0, 0)
        self._dragged = False
        self._sent_card = 0
        self._reading = -1
        self._aimed_at: Point = (0, 0)

    @property
    def carried(self) -> int | None:
        return self._players.arranging.chosen if self._drag == "carry" and self._dragged else None

    def let_go(self) -> None:
        self._drag = None
        self._viewing.stop_turning()

    def step(self) -> None:
        bout, swing = self._bout, self._spectacle.swing
        if self._drag == "turn" and self._button == inputs.LEFT and bout.reading:
            self.let_go()
        if (
            self._drag in ("sweep", "guard")
            and bout.reading
            and bout.reading.reading != self._reading
        ):
            self.let_go()
        if swing and self._drag != "swing":
            rests_at = swing[1] + swing[0].legs[-1].arrives_ms + _SWING_STAYS_MS
            self._spectacle.swing = swing if self._app.clock() < rests_at else None

    def handle(self, event: inputs.Input) -> bool:
        on_board = self._table.camera.box.holds
        if isinstance(event, inputs.PointerDown) and on_board(event.at):
            self._down(replace(event, at=self._table.aimed_at(event.at)))
        elif isinstance(event, inputs.PointerDown) and (card := self._panel.card_at(event.at)):
            if event.button == inputs.LEFT:
                seat = self._players.mouse_seat if self._bout.reading else self._bout.me
                self._players.choose(seat, card, event.stamp)
        elif isinstance(event, inputs.PointerMove) and self._drag:
            self._dragged |= math.dist(event.at, self._down_at) > _SLOP
            if self._dragged:
                self._move(event)
        elif isinstance(event, inputs.PointerUp) and self._drag and event.button == self._button:
            self._up(event)
        elif isinstance(event, inputs.Wheel) and on_board(event.at):
            self._viewing.zoom(1.12**event.steps, event.at)
        elif isinstance(event, inputs.Pinch):
            self.let_go()
            self._viewing.zoom(event.factor, event.at)
        else:
            return False
        return True

    def _down(self, event: inputs.PointerDown) -> None:
        self.let_go()
        self._button, self._down_at, self._dragged = event.button, event.at, False
        self._players.mouse_at = event.at
        if event.button == inputs.MIDDLE:
            self._drag = "turn"
        elif self._bout.takes_presses(event.stamp):
            self._drag = self._down_in_poem(event)
        elif event.button == inputs.LEFT or self._bout.practising:
            self._drag = self._down_between_poems(event)
        self._viewing.turning_from = event.at if self._drag == "turn" else None

    def _down_in_poem(self, event: inputs.PointerDown) -> _Drag | None:
        bout, players = self._bout, self._players
        if players.buzzers and players.buzzers.covered:
            players.buzzers.uncover(event.stamp)  # a finger cannot move without pressing
        elif bout.view.field and not players.buzzers:
            # No stroke begins before the first kana.
            if bout.view.poem and bout.narrator.ms_at(event.stamp) >= 0:
                self._reading = bout.view.poem.reading
                self._aim(event, "press" if event.button == inputs.LEFT else "guard")
                return "sweep" if event.button == inputs.LEFT else "guard"
        elif event.button == inputs.LEFT and (card := players.card_under(event.at, event.stamp)):
            players.choose(players.mouse_seat, card, event.stamp)
        return None

    def _down_between_poems(self, event: inputs.PointerDown) -> _Drag | None:
        arranging, card = self._players.arranging, self._table.card_at(event.at)
        if self._bout.practising and self._bout.link.seats and event.button == inputs.LEFT:
            self._spectacle.swing = Hand(self._bout.link.seats[0], {}), event.stamp
            self._swing(event, "press")
            return "swing"
        if card and arranging.choose(card):
            self._spectacle.stop_lingering()
            return "carry"
        if card:
            self._sent_card = card
            return "send" if self._bout.sender is not None else None
        return None if arranging.put_at(self._table.camera.to_table(event.at)) else "turn"

    def _move(self, event: inputs.PointerMove) -> None:
        if self._drag == "turn":
            self._viewing.turn_to(event.at)
        elif self._drag == "swing":
            self._swing(event, "drag")
        elif self._drag in ("sweep", "guard") and self._far_enough(event.at):
            self._aim(event, "drag" if self._drag == "sweep" else "guard")

    def _up(self, event: inputs.PointerUp) -> None:
        if self._drag == "guard":
            self._aim(event, "lift")
        elif self._drag == "sweep" and self._dragged and self._on_table(event.at) != self._aimed_at:
            self._aim(event, "drag")
        elif self._drag == "send" and self._sends(event.at):
            self._players.choose(None, self._sent_card, event.stamp)
        elif self._drag == "carry" and self._dragged:
            self._players.arranging.put_at(self._table.camera.to_table(event.at))
        self.let_go()

    def _aim(
        self, event: inputs.PointerDown | inputs.PointerMove | inputs.PointerUp, grip: Grip
    ) -> None:
        self._aimed_at = self._on_table(event.at)
        if (seat := self._players.mouse_seat) is not None:
            self._bout.reach(seat, self._aimed_at, grip, self._bout.narrator.ms_at(event.stamp))

    def _sends(self, released_at: Point) -> bool:
        """A click or a drag across. Any other drag was meant to move the card, and is let go."""
        across = (self._on_table(released_at)[1] < 0) == (self._bout.sender == 0)
        return across or self._table.card_at(released_at) == self._sent_card

    def _far_enough(self, point: Point) -> bool:
        return math.dist(self._on_table(point), self._aimed_at) >= _LEAST_STEP_MM

    def _swing(self, event: inputs.PointerDown | inputs.PointerMove, grip: Grip) -> None:
        if swing := self._spectacle.swing:
            swing[0].follow(Aim(round(event.stamp - swing[1]), *self._on_table(event.at), grip))

    def _on_table(self, point: Point) -> Point:
        """A drag may leave the window; the hand goes no further than an arm would."""
        (x, y), (width, height) = self._table.camera.to_table(point), self._table.camera.size
        return min(max(x, -width), width), min(max(y, -height), height)
