"""The play scene's life: it joins the bout to its input and its picture, pauses, and ends."""

from collections.abc import Iterator

from game.match.events import Sent
from game.match.link import Link
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.board.table_view import TableView
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.input.mouse import Mouse
from game.ui.scenes.play.input.players import Players
from game.ui.scenes.play.input.shortcuts import Shortcuts
from game.ui.scenes.play.input.viewing import Viewing
from game.ui.scenes.play.keeper import Keeper
from game.ui.scenes.play.occasion import Occasion
from game.ui.scenes.play.panel import CardPanel
from game.ui.scenes.play.pause import PauseScene, ask_before_leaving
from game.ui.scenes.play.picture import Picture
from game.ui.scenes.play.results import ResultsScene
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Widget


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
        self.occasion = occasion
        self.bout = bout = Bout(app, link)
        self.table = table = TableView(link.view.size, app.settings.reduced_motion)
        self.panel = CardPanel(link.view.game.on_table)
        self.players = players = Players(app, bout, table, controls)
        self._picture = picture = Picture(app, bout, table, self.panel, players, occasion)
        self._viewing = viewing = Viewing(app, table, bout.near_seat)
        self._mouse = Mouse(app, bout, table, self.panel, players, viewing, picture.spectacle)
        self._shortcuts = Shortcuts(app, bout, players.arranging, viewing, picture, self.back)
        self._keeper = Keeper(app, link, occasion, match_id)
        self._ended = self._paused_here = False
        self._covered_at_step = 0

    @property
    def timing(self) -> bool:
        return self.bout.takes_presses(self.app.clock()) and self.bout.view.paused_ms is None

    def enter(self) -> None:
        self._picture.spectacle.open_with_a_deal()
        if self.bout.view.phase == "arranging" and self.bout.me is not None:
            self.players.arranging.by_home_layout()

    def suspend(self) -> None:
        self._covered_at_step = self.bout.view.step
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
        self.bout.narrator.put_away()
        self._picture.put_away()
        if not self._ended:
            self._keeper.close()
            self.occasion.left()

    def back(self, why: str = "") -> None:
        bout, sidelines = self.bout, self._picture.sidelines
        if not (bout.link.networked and bout.reading):
            self._pause(self.app.clock(), why)
        elif sidelines.pausing_after == bout.reading.reading:
            self._ask_to_leave()
        else:  # a room pauses only between poems, and this one is still there to be played
            bout.pause(self.app.clock())
            sidelines.pausing_after = bout.reading.reading
            self.refresh()

    def slept(self, since: float) -> bool:
        """A room does not wait for a sleeper."""
        bout = self.bout
        pauses = bout.reading is not None and not bout.link.networked
        if pauses:
            self._pause(since)
        return pauses

    def close_asked(self) -> bool:
        if self.bout.view.game.finished:
            return True
        if self.app.scene is self and not self.bout.link.networked:
            self.back()
        if not isinstance(self.app.scene, Dialog):
            instead = self.occasion.instead_of_leaving
            ask_before_leaving(self.app, self._leave_question, instead, self.app.quit, "play.quit")
        return False

    def build(self, area: Box) -> Iterator[Widget]:
        return self._picture.widgets(area, self.back)

    def draw(self, canvas: Canvas) -> None:
        self._picture.draw(canvas, self.form, self._mouse.carried)

    def presented(self, stamp: float) -> None:
        self.bout.narrator.presented(stamp)

    def step(self) -> None:
        self.players.step()
        self._mouse.step()
        self._viewing.step()
        self._follow_match()

    def step_beneath(self) -> None:
        self.bout.narrator.shown_ms()  # a room's poem goes on, seen or not
        self.presented(self.app.clock())
        was_paused = self.bout.view.paused_ms is not None
        self._follow_match()
        view = self.bout.view
        resumed = self._paused_here and was_paused and view.paused_ms is None
        # Neither a pause that someone else has ended nor a question left open may cost a poem.
        next_poem = self.bout.reading is not None and view.step != self._covered_at_step
        if self.bout.link.networked and (resumed or next_poem) and not self._ended:
            self._paused_here = False
            self._uncover()

    def handle(self, event: inputs.Input) -> None:
        form, local = self.form, not self.bout.link.networked
        if isinstance(event, inputs.FocusLost):
            self.suspend()
            if local and self.bout.link.seats:
                self.back()
        elif isinstance(event, inputs.PadsChanged):
            if self.players.cursors.lost_a_pad(event.pads) and local:
                self.back("play.pad_lost")
        elif isinstance(event, inputs.PointerMove):
            self.players.mouse_moved(event)
            self._mouse.handle(event)
            self.needs_drawing |= form.hover(event.at)
        elif self._mouse.handle(event) or self.players.handle(event):
            return
        elif isinstance(event, inputs.KeyDown | inputs.PadButton):
            self._shortcuts.handle(event)
        elif form.handle(event):
            self.refresh()

    @property
    def _leave_question(self) -> str:
        resumable = self.occasion.resumable and self.bout.link.seats
        usual = "play.leave_resumable" if resumable else "play.leave_for_good"
        if resumable and self.bout.open:
            usual = "play.leave_in_poem"
        return self.occasion.leave_question or (usual if self._keeper.begun else "play.leave_now")

    def _pause(self, stamp: float, why: str = "") -> None:
        self._paused_here = True
        self.bout.pause(stamp)
        note = why or ("play.pause_in_poem" if self.bout.open else "play.pause_is_free")
        self.app.push(PauseScene(self.app, note, self._ask_to_leave))

    def _ask_to_leave(self) -> None:
        instead, answer = self.occasion.instead_of_leaving, self.occasion.leave_answer
        ask_before_leaving(self.app, self._leave_question, instead, self._leave, answer)

    def _follow_match(self) -> None:
        bout, picture = self.bout, self._picture
        events = bout.step()
        self._wait_for_the_player()
        picture.show(events)
        for event in events:
            if isinstance(event, Sent):
                self.players.arranging.received(event)
        if not bout.open and (bout.reading or not self.table.busy):
            self._keeper.save_changes()
        if picture.sidelines_changed():
            self.refresh()
        if picture.board_changed(self._mouse.carried):
            self.redraw()
        if picture.bows.over:
            self._show_results()
        elif bout.view.phase != "finished" and self.occasion.over(bout.link):
            self._leave()

    def _wait_for_the_player(self) -> None:
        bout, view = self.bout, self.bout.view
        # A hinted match sets no best, so a newcomer may look over the deal for as long as need be.
        hinted = any(view.setup.seats[seat].hints != "off" for seat in bout.link.seats)
        if self.app.settings.waits_for_me or self.occasion.waits or (hinted and not view.poem):
            bout.hold_the_reader()
        if bout.reading and (from_ms := self.occasion.patient_from_ms(bout.reading)) is not None:
            bout.wait_for_a_press(from_ms)

    def _uncover(self) -> None:
        while self in self.app.scenes[:-1]:
            self.app.pop()

    def _leave(self) -> None:
        self.app.close(self)

    def _show_results(self) -> None:
        self._ended = True
        match, match_id = self._keeper.close(), self._keeper.match_id
        self._uncover()
        self.occasion.finished(match)
        self.app.keyboard_in_use = self.players.letters_shown
        if self.occasion.shows_results:
            self.app.replace(ResultsScene(self.app, match, self.occasion, match_id, self.bout.me))
        else:
            self._leave()
