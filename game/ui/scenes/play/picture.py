"""All that the play scene shows, and whether any of it has changed since it was last drawn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.match.events import Event
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import WHITE
from game.ui.board.table_view import Look, TableView
from game.ui.scenes.play import overlays
from game.ui.scenes.play.arena import Arena, arena
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.bows import Bows
from game.ui.scenes.play.commentary import Commentary
from game.ui.scenes.play.hinting import Hinting
from game.ui.scenes.play.input.players import Players
from game.ui.scenes.play.occasion import Occasion
from game.ui.scenes.play.panel import CardPanel
from game.ui.scenes.play.plates import pile_of
from game.ui.scenes.play.sidelines import Sidelines
from game.ui.scenes.play.spectacle import Spectacle
from game.ui.scenes.play.strip import Strip
from game.ui.scenes.play.surround import Surround
from game.ui.shell.box import Box
from game.ui.widgets import Painted, Widget
from game.ui.widgets.form import Form


class Picture:
    def __init__(
        self,
        app: App,
        bout: Bout,
        table: TableView,
        panel: CardPanel,
        players: Players,
        occasion: Occasion,
    ) -> None:
        self._app, self._bout, self._table, self._panel = app, bout, table, panel
        self._players, self._occasion = players, occasion
        self._commentary = Commentary(app, bout)
        self.spectacle = Spectacle(app, bout, table, lambda seat: pile_of(self._arena.seats[seat]))
        self.sidelines = Sidelines(app, bout, self._commentary, players)
        self.bows = Bows(app, bout)
        self._strip = Strip(app, bout, self._commentary)
        self._hinting = Hinting(app, bout, players)
        self._surround = Surround()
        self._arena = self._lay_out(app.area)
        self._laid_out_for: object = None
        self._drawn_for: object = None

    def show(self, events: Sequence[Event]) -> None:
        if self._bout.view.size != self._table.camera.size:
            self._table.camera = replace(self._table.camera, size=self._bout.view.size)
        self.spectacle.show(events)
        self.bows.step()

    def put_away(self) -> None:
        """The collector does not see how large a surface is, and would leave these for long."""
        self._surround = Surround()
        self._table.forget_pixels()

    def widgets(self, area: Box, pause: Callable[[], None]) -> Iterator[Widget]:
        self._arena = self._lay_out(area)
        yield from self.sidelines.widgets(
            self._arena, self._occasion.caption(self._bout.view), pause
        )
        if self._arena.panel:
            yield Painted(self._arena.panel, self._draw_panel)

    def sidelines_changed(self) -> bool:
        view, players, action = self._bout.view, self._players, self.sidelines.main_action()
        poem = view.poem
        before = self._laid_out_for
        self._laid_out_for = (
            (view.step, view.game, view.controllers, view.paused_ms, view.verdict),
            (self._bout.mistakes, poem and poem.passes, players.delayed, self._bout.link.dropped),
            (self._commentary.notice(), self.sidelines.advice(), self._occasion.caption(view)),
            action and (action.label, action.urgent),
            self._arena.panel and (players.keys(), players.covered, self._hinting.hints()),
        )
        return self._laid_out_for != before

    def board_changed(self, carried: int | None) -> bool:
        players, before = self._players, self._drawn_for
        pointer = players.mouse_at if carried or self._bout.me is None else None
        moving = self.spectacle.busy or players.cursors.moving or players.chooser is not None
        self._drawn_for = (
            (self._look(carried), self._bout.view.spots, pointer, moving),
            (self._strip.state, self.spectacle.state, self.bows.bow),
        )
        return moving or self._drawn_for != before

    def draw(self, canvas: Canvas, form: Form, carried: int | None) -> None:
        board, strip, players = self._arena.board, self._arena.strip, self._players
        paint_sides = partial(form.draw, canvas, show_focus=False)
        self._surround.draw_sides(canvas, board, strip, (form.widgets, form.hovered), paint_sides)
        self._surround.draw_strip(
            canvas, strip, (form.widgets, self._strip.state), self._strip.draw
        )
        self._table.look = self._look(carried)
        self._table.draw(canvas, self._app.animation_ms)
        self.spectacle.draw_on_table(canvas)
        if carried:
            self._table.draw_held(canvas, carried, players.mouse_at)
        overlays.draw_cursors(canvas, board, players, sharing=self._bout.me is None)
        if players.buzzers and (seat := players.chooser) is not None:
            key = "play.buzzed" if players.covered else "play.choosing"
            text = self._app.words(key, name=self._commentary.names[seat])
            share_left = players.buzzers.share_left(self._app.clock())
            overlays.draw_turn(canvas, self._arena.notice, seat, text, share_left)
        self.bows.draw(canvas, board)

    def _lay_out(self, area: Box) -> Arena:
        columns = self._panel.columns if self._app.settings.panel else 0
        seats = len(self._bout.view.setup.seats)
        places = arena(area, self._app.tall, seats, columns, self._occasion.advises)
        if self._bout.view.setup.format == "one-on-one" and not self._app.tall:
            near = self._bout.near_seat  # each plate is on the side of its own cards
            places = places._replace(seats=places.seats[:: 1 if near else -1])
        self._table.place(places.board)
        self._panel.place(places.panel)
        return places

    def _look(self, carried: int | None) -> Look:
        settings, players = self._app.settings, self._players
        if players.covered:
            return Look(face_down=frozenset(self._table.spots))
        rings = self.spectacle.rings()
        if chosen := players.arranging.chosen:
            rings[chosen] = WHITE
        side_by_side = settings.cards_face_me or len(self._bout.link.seats) > 1
        return Look(
            dakuten=settings.dakuten,
            upright=side_by_side and self._bout.view.setup.format == "one-on-one",
            lifted=carried,
            hints=self._hinting.hints(),
            keys=players.keys(),
            rings=rings,
        )

    def _draw_panel(self, canvas: Canvas, box: Box) -> None:
        self._panel.draw(canvas, self._bout.view.game, self._look(None))
