"""One line of text, typed directly or through an input method."""

from collections.abc import Callable

import pygame

from game.ui.art.canvas import Canvas
from game.ui.art.fonts import font
from game.ui.art.palette import CREAM, FADED_INK, GOLD, INK, VERMILION, mixed
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown, Typed
from game.ui.widgets.widget import Widget

_SIZE = 20
_PAD = 10


class Entry:
    """What has been typed. It outlives the field, so a scene keeps it."""

    def __init__(self, text: str = "", limit: int = 200) -> None:
        self.limit = limit
        self.composing = ""
        self.set(text)

    def set(self, text: str) -> None:
        self.text = text[: self.limit]
        self.caret = len(self.text)
        self.selected = False  # all of it

    def insert(self, text: str) -> None:
        if self.selected:
            self.set("")
        spaced = "".join(" " if letter.isspace() else letter for letter in text[: self.limit])
        kept = "".join(filter(str.isprintable, spaced))[: self.limit - len(self.text)]
        self.text = self.text[: self.caret] + kept + self.text[self.caret :]
        self.caret += len(kept)

    def erase(self, index: int) -> None:
        if self.selected:
            self.set("")
        elif 0 <= index < len(self.text):
            self.text = self.text[:index] + self.text[index + 1 :]
            self.caret = index

    def move_to(self, caret: int) -> None:
        self.caret = max(0, min(len(self.text), caret))
        self.selected = False


class TextField(Widget):
    focusable = True

    def __init__(
        self,
        box: Box,
        prompt: str,
        entry: Entry,
        *,
        change: Callable[[], object] = lambda: None,
        submit: Callable[[], object] = lambda: None,
        preferred: bool = False,
    ) -> None:
        super().__init__(box, prompt)
        self.entry, self.preferred = entry, preferred
        self.editing = False
        self._size = _SIZE  # as last drawn
        self._change, self._submit = change, submit

    def click(self, at: Point) -> None:
        face, text = font(self._size), self.entry.text
        x = (
            at[0]
            - self.box.x
            - _PAD
            + max(0, face.width(text[: self.entry.caret]) - self.box.w + 2 * _PAD)
        )
        self.entry.move_to(min(range(len(text) + 1), key=lambda n: abs(face.width(text[:n]) - x)))

    def activate(self) -> None:
        self._submit()

    def type(self, event: Typed) -> None:
        self.entry.composing = event.text if event.composing else ""
        if not event.composing:
            self.entry.insert(event.text)
            self._change()

    def key(self, event: KeyDown) -> bool:
        entry = self.entry
        moves = {
            pygame.K_LEFT: entry.caret - 1, pygame.K_RIGHT: entry.caret + 1,
            pygame.K_HOME: 0, pygame.K_END: len(entry.text),
        }  # fmt: skip
        if entry.composing or event.key == pygame.K_SPACE:
            if event.key == pygame.K_ESCAPE:  # in case the input method never says that it is done
                entry.composing = ""
            return True
        if event.key in moves:
            entry.move_to(moves[event.key])
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            entry.erase(entry.caret - (event.key == pygame.K_BACKSPACE))
            self._change()
        elif event.key == pygame.K_a and event.control:
            entry.selected = True
        else:
            return False
        return True

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        canvas.panel(self.box, CREAM, 8)
        entry, inner = self.entry, self.box.inset(_PAD, 4)
        before = entry.text[: entry.caret]
        shown = before + entry.composing + entry.text[entry.caret :]
        if not shown:
            canvas.text(self.name, inner.inset(3, 0), 18, FADED_INK)
        self._size = round(_SIZE * canvas.text_zoom)
        face = font(canvas.px(self._size))
        start, caret, end = (
            face.width(part) / canvas.scale for part in (before, before + entry.composing, shown)
        )
        x = inner.x - (max(0, caret - inner.w) if self.editing else 0)
        with canvas.clipped(inner.inset(-2, 0)):
            if entry.selected and self.editing:
                canvas.panel(Box(x, inner.y, end, inner.h), mixed(GOLD, CREAM, 0.4), 2)
            if end:
                canvas.written.append(shown)
                canvas.image(face.write(shown, INK), (x + end / 2, inner.centre[1] - 1))
            if self.editing:
                canvas.panel(Box(x + start, inner.bottom - 3, caret - start, 2), VERMILION, 0)
                canvas.panel(Box(x + caret, inner.y + 3, 2, inner.h - 6), VERMILION, 0)
