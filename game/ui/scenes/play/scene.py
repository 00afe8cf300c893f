"""The play scene. It only joins its parts: the bout, the players' input, and what is shown."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game.match.events import Sent
from game.match.link import Link
from game.match.match import BOWING_MS
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.palette import WHITE
from game.ui.board.table_view import Look, TableView
from game.ui.scenes.play import overlays
from game.ui.scenes.play.arena import Arena, arena
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.commentary import Commentary
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.hinting import Hinting
from game.ui.scenes.play.input.mouse import Mouse
from game.ui.scenes.play.input.players import Players
from game.ui.scenes.play.input.viewing import Viewing
from game.ui.scenes.play.keeper import Keeper
from game.ui.scenes.play.occasion import Occasion
from game.ui.scenes.play.panel import CardPanel
from game.ui.scenes.play.pause import PauseScene, ask_before_leaving
from game.ui.scenes.play.plates import pile_of
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.sidelines import Sidelines
from game.ui.scenes.play.spectacle import Spectacle
from game.ui.scenes.play.strip import Strip
from game.ui.scenes.play.surround import Surround
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Painted, Widget
from game.ui.widgets.form import ENTER_KEYS

_PAD_PASS, _PAD_PAUSES = 1, (6, 7, 9)


class PlayScene(Scene):
    takes_drops = False

    def __init__(
        self,
        app: App,
        link: Link,
        occasion: Occasion,
        controls: Controls = Controls(),
        match_id: int | None = None,
    ) -> None:
        super().__init__(app)
        app.speakers.warm_up()
        view = link.view
        self.occasion = occasion
        self.bout = bout = Bout(app, link)
        self.table = table = TableView(view.size, app.settings.reduced_motion)
        self.players = players = Players(app, bout, table, controls)
        self._commentary = commentary = Commentary(app, bout)
        self._spectacle = Spectacle(app, bout, table, lambda seat: pile_of(self._arena.seats[seat]))
        self._viewing = Viewing(
            app, table, (bout.me or 0) if view.setup.format == "one-on-one" else 0
        )
        self._mouse = Mouse(app, bout, table, players, self._viewing, self._spectacle, commentary)
        self._sidelines = Sidelines(app, bout, commentary, players)
        self._strip = Strip(app, bout, commentary)
        self._hinting = Hinting(app, bout, players)
        self.panel = CardPanel(view.game.on_table)
        self._keeper = Keeper(app, link, occasion, match_id)
        self._surround = Surround()
        self._arena = self._lay_out(app.area)
        self._laid_out_for: object = None
        self._drawn_for: object = None
        self._finished_ms: float | None = None
        self._ended = self._paused_here = False

    @property
    def timing(self) -> bool:
        return self.bout.takes_presses(self.app.clock()) and self.bout.view.paused_ms is None

    def enter(self) -> None:
        self._spectacle.open_with_a_deal()

    def suspend(self) -> None:
        self._mouse.let_go()
        self.players.cursors.let_go()

    def resume(self) -> None:
        self.table.reduced_motion = self.app.settings.reduced_motion
        if self._paused_here:
            self._paused_here = False
            self.bout.resume()
        if self.players.buzzers:
            self.players.buzzers.cover(self.app.clock())

    def exit(self) -> None:
        self.bout.narrator.stop()
        if not self._ended:
            self._keeper.close()
            self.occasion.left()

    def back(self, why: str = "") -> None:
        if self.bout.link.networked and self.bout.open:
            ask_before_leaving(self.app, self._leave_question, self._leave)
            return
        note = why or ("play.pause_in_poem" if self.bout.open else "play.pause_is_free")
        self._pause_match()
        self.app.push(PauseScene(self.app, note, self._leave_question, self._leave))

    def close_asked(self) -> bool:
        if self.bout.view.game.finished:
            return True
        if self.app.scene is self and not self.bout.link.networked:
            self.back()
        if not isinstance(self.app.scene, Dialog):
            ask_before_leaving(self.app, self._leave_question, self.app.quit)
        return False

    def build(self, area: Box) -> Iterator[Widget]:
        self._arena = self._lay_out(area)
        yield from self._sidelines.widgets(
            self._arena, self.occasion.caption(self.bout.view), self.back
        )
        if self._arena.panel:
            yield Painted(self._arena.panel, self._draw_panel)

    def step(self) -> None:
        self.players.step()
        self._mouse.step()
        self._viewing.step()
        self._follow_match()
        if self.app.running and self.app.scene is self and self.bout.stalled:
            self.back()

    def step_beneath(self) -> None:
        self.bout.narrator.shown_ms()  # a room's poem goes on, seen or not
        self.presented(self.app.clock())
        self._follow_match()

    def presented(self, stamp: float) -> None:
        self.bout.narrator.presented(stamp)

    def handle(self, event: inputs.Input) -> None:
        form = self.form
        if self.bout.slept:  # whatever woke the machine was not meant for the poem
            self.back()
        elif isinstance(event, inputs.FocusLost):
            self.suspend()
            if not self.bout.link.networked and self.bout.link.seats:
                self.back()
        elif isinstance(event, inputs.PadsChanged):
            if self.players.cursors.lost_a_pad(event.pads) and not self.bout.link.networked:
                self.back("play.pad_lost")
        elif isinstance(event, inputs.PointerMove):
            self.players.mouse_moved(event)
            self._mouse.handle(event)
            self.needs_drawing |= form.hover(event.at)
        elif self._mouse.handle(event) or self._press_panel(event) or self.players.handle(event):
            return
        elif isinstance(event, inputs.KeyDown) and not event.repeat:
            self._shortcut(event.key, event.stamp)
        elif isinstance(event, inputs.PadButton):
            keys = {0: pygame.K_RETURN, _PAD_PASS: pygame.K_SPACE} | dict.fromkeys(
                _PAD_PAUSES, pygame.K_ESCAPE
            )
            self._shortcut(keys.get(event.button, 0), event.stamp)
        elif isinstance(event, inputs.PointerDown | inputs.PointerUp) and form.handle(event):
            self.refresh()

    def draw(self, canvas: Canvas) -> None:
        form, places, bout, players = self.form, self._arena, self.bout, self.players
        self._surround.draw_sides(
            canvas,
            places.board,
            places.strip,
            (form.widgets, form.hovered),
            lambda: form.draw(canvas, False),
        )
        self._surround.draw_strip(
            canvas, places.strip, (form.widgets, self._strip.state), self._strip.draw
        )
        self.table.look = self._look()
        self.table.draw(canvas, self.app.animation_ms)
        self._spectacle.draw_on_table(canvas)
        if card := self._mouse.carried:
            self.table.draw_held(canvas, card, players.mouse_at)
        overlays.draw_cursors(canvas, places.board, players, sharing=bout.me is None)
        if players.buzzers and (seat := players.chooser) is not None:
            text = self.words(
                "play.buzzed" if players.covered else "play.choosing",
                name=self._commentary.names[seat],
            )
            overlays.draw_turn(
                canvas, places.strip, seat, text, players.buzzers.share_left(self.app.clock())
            )
        if bow := self._bow:
            overlays.draw_bow(canvas, places.board, *(self.words(f"play.bow.{key}") for key in bow))

    @property
    def _leave_question(self) -> str:
        return self.occasion.leave_question or (
            "play.leave_resumable"
            if self.occasion.resumable and self.bout.link.seats
            else "play.leave_for_good"
        )

    @property
    def _bow(self) -> tuple[str, str] | None:
        """To each other first and the reader second; at the end, the same again."""
        view = self.bout.view
        if view.phase == "bowing" and view.deadline_ms:
            greeting, left_ms = "before", float(view.deadline_ms - self.bout.link.now_ms())
        elif view.field and self._finished_ms is not None:
            greeting, left_ms = "after", self._finished_ms + BOWING_MS - self.app.animation_ms
        else:
            return None
        return greeting, "opponent" if left_ms > BOWING_MS / 2 else "reader"

    def _lay_out(self, area: Box) -> Arena:
        columns = self.panel.columns if self.app.settings.panel else 0
        places = arena(
            area, self.app.tall, len(self.bout.view.setup.seats), columns, self.occasion.advises
        )
        self.table.place(places.board)
        self.panel.place(places.panel)
        return places

    def _look(self) -> Look:
        settings, players = self.app.settings, self.players
        if players.covered:
            return Look(face_down=frozenset(self.table.spots))
        rings = self._spectacle.rings()
        if chosen := players.arranging.chosen:
            rings[chosen] = WHITE
        upright = settings.cards_face_me and self.bout.view.setup.format == "one-on-one"
        return Look(
            settings.dakuten,
            upright,
            frozenset(),
            self._mouse.carried,
            self._hinting.hints(),
            players.keys(),
            rings,
        )

    def _follow_match(self) -> None:
        bout, players = self.bout, self.players
        events = bout.step()
        view = bout.view
        if view.size != self.table.camera.size:
            self.table.camera = replace(self.table.camera, size=view.size)
        self._spectacle.show(events)
        for event in events:
            if isinstance(event, Sent):
                players.arranging.received(event)
        if not bout.open and (bout.reading or not self.table.busy):
            self._keeper.save_changes()
        self._notice_changes()
        if view.phase == "finished" and self._finished_ms is None:
            self._finished_ms = self.app.animation_ms
        if self._finished_ms is not None:
            if not view.field or self.app.animation_ms - self._finished_ms > BOWING_MS:
                self._show_results()
        elif self.occasion.over(bout.link):
            self._leave()

    def _notice_changes(self) -> None:
        """Lays out or draws again only when something shown has changed."""
        view, players, action = self.bout.view, self.players, self._sidelines.main_action()
        poem = view.poem
        beside = (
            (view.step, view.game, view.controllers, view.paused_ms, view.verdict),
            poem and ([r for r in poem.rulings if r.outcome == "fault"], poem.passes),
            (self._commentary.notice(), self.occasion.caption(view)),
            action and (action.label, action.urgent),
            self._arena.panel and (players.keys(), players.covered),
        )
        if beside != self._laid_out_for:
            self._laid_out_for = beside
            self.refresh()
        pointer = players.mouse_at if self._mouse.carried or self.bout.me is None else None
        on_board = (
            self._look(),
            self._strip.state,
            self._spectacle.state,
            view.spots,
            pointer,
            self._bow,
        )
        moving = self._spectacle.busy or players.cursors.moving or players.chooser is not None
        if (on_board, moving) != self._drawn_for or moving:
            self._drawn_for = on_board, moving
            self.redraw()

    def _press_panel(self, event: inputs.Input) -> bool:
        if not isinstance(event, inputs.PointerDown) or event.button != inputs.LEFT:
            return False
        card, bout = self.panel.card_at(event.at), self.bout
        in_play = bout.view.poem and any(spot.card == card for spot in bout.view.poem.spots)
        if card and (in_play or not bout.takes_presses(event.stamp)):
            self.players.choose(
                self.players.mouse_seat if bout.reading else bout.me, card, event.stamp
            )
        return card is not None

    def _shortcut(self, key: int, stamp: float) -> None:
        settings = self.app.settings
        if key == pygame.K_ESCAPE:
            self.back()
        elif key == pygame.K_F2:
            self.app.change_settings(panel=not settings.panel)
        elif key == pygame.K_F3:
            self.app.change_settings(angled=not settings.angled)
        elif key == pygame.K_F4 and self.bout.view.phase == "arranging":
            self.players.arranging.by_home_layout()
        elif key == pygame.K_HOME:
            self._viewing.reset()
        elif key in (pygame.K_SPACE, *ENTER_KEYS):
            action = self._sidelines.main_action()
            too_soon = self.bout.reading is None and self.bout.takes_presses(stamp)
            if self._finished_ms is not None:
                self._show_results()
            elif (
                action
                and not too_soon
                and action.keys in ("either", "space" if key == pygame.K_SPACE else "enter")
            ):
                action.act()

    def _draw_panel(self, canvas: Canvas, box: Box) -> None:
        players = self.players
        self.panel.draw(
            canvas, self.bout.view.game, players.keys(), self.app.settings.dakuten, players.covered
        )

    def _pause_match(self) -> None:
        self._paused_here = True
        self.bout.pause(self.app.clock())

    def _leave(self) -> None:
        self.app.close(self)

    def _show_results(self) -> None:
        self._ended = True
        match = self._keeper.close()
        while self.app.scene is not self:
            self.app.pop()
        self.occasion.finished(match)
        if self.occasion.shows_results:
            self.app.replace(
                ResultsScene(self.app, match, self.occasion, self._keeper.match_id, self.bout.me)
            )
        else:
            self._leave()
