"""One screen of the game. It enters, may be suspended under another and resumed, and exits."""

from collections.abc import Generator, Iterable
from typing import TYPE_CHECKING

import pygame

from game.ui.art.backdrop import backdrop
from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Pages, TextField, Widget
from game.ui.widgets.form import Form
from game.words import Words

if TYPE_CHECKING:
    from game.ui.app.app import App

_WIDEST_PAGE = 1360
_HEADING, _UNDER_HEADING = 48, 16
_PAGE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class Scene:
    overlay = False  # drawn over the scene below, dimmed
    takes_drops = True  # a dropped file may open on top of it

    def __init__(self, app: "App") -> None:
        self.app = app
        self.pages = Pages()
        self.needs_drawing = True
        self._form = Form()
        self._stale = True

    @property
    def words(self) -> Words:
        return self.app.words

    @property
    def form(self) -> Form:
        if self._stale:
            self._stale = False
            self._form.lay_out(self.build(self.app.area))
        return self._form

    @property
    def timing(self) -> bool:
        """Whether the moment of a press matters now, so that input is polled finely."""
        return False

    def build(self, area: Box) -> Iterable[Widget]:
        """The widgets for the present state, in drawing and Tab order."""
        return ()

    def heading(self, area: Box, title: str) -> Generator[Widget, None, Box]:
        """A Back button and the title: `body = yield from self.heading(area, title)`."""
        bar, body = area.middle(_WIDEST_PAGE).inset(28, 20).cut_top(_HEADING, _UNDER_HEADING)
        back, rest = bar.cut_left(110, 18)
        yield Button(back, self.words("common.back"), self.back, "quiet", size=19)
        yield Label(rest, title, 32, GOLD)
        return body

    def beside_title(self, body: Box, width: float) -> Box:
        """The right end of the heading that left this body."""
        return Box(body.right - width, body.y - _HEADING - _UNDER_HEADING, width, _HEADING)

    def refresh(self) -> None:
        """Lays the scene out again. That follows by itself when a control has acted."""
        self._stale = self.needs_drawing = True

    def refocus(self) -> None:
        """Lays it out as if it had just opened, with the focus on its preferred control."""
        self._form.focus = None
        self.refresh()

    def redraw(self) -> None:
        self.needs_drawing = True

    def enter(self) -> None:
        pass

    def suspend(self) -> None:
        pass

    def resume(self) -> None:
        pass

    def exit(self) -> None:
        pass

    def step(self) -> None:
        """Sixty times a second, while the scene is on top."""

    def step_beneath(self) -> None:
        """The same, while it lies under another."""

    def presented(self, stamp: float) -> None:
        """What was last drawn has just reached the screen."""

    def slept(self, since: float) -> bool:
        """The game has stood still since then. Says whether that has paused anything."""
        return False

    def back(self) -> None:
        self.app.pop()

    def close_asked(self) -> bool:
        """Says whether the window may close now. A scene that says no asks the player."""
        return True

    def handle(self, event: inputs.Input) -> None:
        form = self.form
        if isinstance(event, inputs.PointerMove):
            self.needs_drawing |= form.hover(event.at)
            if form.drag(event.at):
                self.refresh()
        elif isinstance(event, inputs.PadButton | inputs.PadStick):
            if key := self.app.pad_keys.key_for(event):
                self.handle(inputs.KeyDown(event.stamp, key))
        elif self._use_clipboard(event) or form.handle(event):
            self.refresh()
        elif isinstance(event, inputs.Wheel) and abs(event.steps) >= 0.5:
            self._turn_page(-1 if event.steps > 0 else 1)
        elif isinstance(event, inputs.KeyDown):
            if event.key in _PAGE_KEYS:
                self._turn_page(_PAGE_KEYS[event.key])
            elif event.key == pygame.K_ESCAPE and not event.repeat:
                self.back()

    def draw(self, canvas: Canvas) -> None:
        if not self.overlay:
            canvas.surface.blit(backdrop(canvas.surface.get_size(), canvas.scale))
        self.form.draw(canvas, self.app.keyboard_in_use)

    def _turn_page(self, by: int) -> None:
        self.pages.turn(by)
        self.refresh()

    def _use_clipboard(self, event: inputs.Input) -> bool:
        field = self.form.focus
        if not (
            isinstance(field, TextField) and isinstance(event, inputs.KeyDown) and event.control
        ):
            return False
        if event.key == pygame.K_v:
            field.type(inputs.Typed(event.stamp, self.app.screen.paste().strip()))
        elif event.key == pygame.K_c:
            self.app.screen.copy(field.entry.text)
        return event.key in (pygame.K_v, pygame.K_c)
