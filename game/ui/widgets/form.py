"""A scene's widgets together: which is under the pointer, and which has the focus."""

from collections.abc import Iterable

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD, WHITE, mixed
from game.ui.shell import inputs
from game.ui.shell.box import Point
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Widget

ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ENTER_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)


class Form:
    def __init__(self) -> None:
        self.widgets: list[Widget] = []
        self.controls: list[Widget] = []
        self.focus: Widget | None = None
        self.hovered: Widget | None = None
        self._pointer: Point = (-1, -1)
        self._pressed: str | None = None

    def lay_out(self, widgets: Iterable[Widget]) -> None:
        """The focus stays on the control of the same name, or else at the same place."""
        before = self.focus
        place = self.controls.index(before) if before else 0
        self.widgets = list(widgets)
        self.controls = [widget for widget in self.widgets if widget.focusable]
        self.hovered = self.control_at(self._pointer)
        same = [c for c in self.controls if before and c.name == before.name]
        preferred = [control for control in self.controls if control.preferred]
        in_place = self.controls[place : place + 1]
        if before and in_place and in_place[0].box == before.box:
            preferred = in_place
        same.sort(key=lambda control: abs(self.controls.index(control) - place))
        self.focus = next(iter(same or preferred or in_place or self.controls[-1:]), None)

    def control_at(self, point: Point) -> Widget | None:
        return next((each for each in reversed(self.controls) if each.box.holds(point)), None)

    def hover(self, point: Point) -> bool:
        """Says whether that changed anything."""
        before, self._pointer = self.hovered, point
        self.hovered = self.control_at(point)
        return self.hovered is not before

    def drag(self, point: Point) -> bool:
        """Says whether the control that is held down has followed the pointer."""
        held = self.focus
        return held is not None and held.name == self._pressed and held.drag(point)

    def handle(self, event: inputs.Input) -> bool:
        """Says whether a control used it. One acts on release, so a press can be taken back."""
        if isinstance(event, inputs.PointerDown | inputs.PointerUp) and event.button == inputs.LEFT:
            control, pressed = self.control_at(event.at), self._pressed
            self._pressed = (
                control.name if control and isinstance(event, inputs.PointerDown) else None
            )
            if control and isinstance(event, inputs.PointerDown):
                self.focus = control
                return True
            if control and control.name == pressed:
                control.click(event.at)
                return True
        elif isinstance(event, inputs.Typed) and isinstance(self.focus, TextField):
            self.focus.type(event)
            return True
        elif isinstance(event, inputs.KeyDown) and self.focus:
            return self.focus.key(event) or self._navigate(event, self.focus)
        return False

    def draw(self, canvas: Canvas, show_focus: bool) -> None:
        for widget in self.widgets:
            if isinstance(widget, TextField):
                widget.editing = widget is self.focus
            widget.draw(canvas, widget is self.hovered)
        if self.focus and (show_focus or isinstance(self.focus, TextField)):
            canvas.outline(self.focus.box.inset(-4), mixed(GOLD, WHITE, 0.35), 3, 13)

    def _navigate(self, event: inputs.KeyDown, focus: Widget) -> bool:
        if event.key in (*ENTER_KEYS, pygame.K_SPACE):
            if not event.repeat:
                focus.activate()
        elif event.key == pygame.K_TAB:
            place = self.controls.index(focus) + (-1 if event.shift else 1)
            self.focus = self.controls[place % len(self.controls)]
        elif event.key in ARROWS:
            self.focus = self._neighbour(focus, *ARROWS[event.key])
        else:
            return False
        return True

    def _neighbour(self, focus: Widget, across: int, down: int) -> Widget:
        here = focus.box
        found = []
        for index, control in enumerate(self.controls):
            there = control.box
            dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
            gap_x, gap_y = abs(dx) - (here.w + there.w) / 2, abs(dy) - (here.h + there.h) / 2
            ahead, aside = (gap_x, gap_y) if across else (gap_y, gap_x)
            if dx * across + dy * down > 0 and ahead > -1:
                found.append(
                    (ahead + 3 * max(0, aside + 1) + 0.01 * abs(dy if across else dx), index)
                )
        return self.controls[min(found)[1]] if found else focus
