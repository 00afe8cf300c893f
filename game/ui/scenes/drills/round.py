"""One question on screen, from its showing until the next."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

from game.coach.drills.run import Answer, Run
from game.poems.timeline import Reader
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, JADE, MIST
from game.ui.board.narrator import Narrator
from game.ui.shell.box import Box, Point
from game.ui.widgets import Button, Label, Widget
from game.ui.widgets.button import Style


class Host(Protocol):
    app: App
    run: Run
    reader: Reader
    narrator: Narrator
    stamp: float  # of the input being handled

    def answered(self) -> None: ...

    def next_round(self) -> None: ...

    def redraw(self) -> None: ...


class Stage(NamedTuple):
    """The same three places in every round, so that nothing jumps between them."""

    top: Box
    mat: Box
    foot: Box


class Target(Widget):
    """An answer. Unlike a button it acts on the way down, and a key of its own presses it."""

    def __init__(
        self,
        box: Box,
        name: str,
        shortcut: str,
        press: Callable[[], object] | None,
        paint: Callable[[Canvas, Box, bool], None],
    ) -> None:
        super().__init__(box, name)
        self.shortcut, self._press, self._paint = shortcut, press, paint
        self.focusable = self.preferred = press is not None

    def click(self, at: Point) -> None:
        pass

    def activate(self) -> None:
        if self._press:
            self._press()

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        self._paint(canvas, self.box, hovered)


class Round:
    def __init__(self, host: Host) -> None:
        self.host, self.app, self.words = host, host.app, host.app.words

    @property
    def timing(self) -> bool:
        return False

    def build(self, stage: Stage) -> Iterator[Widget]:
        raise NotImplementedError

    def step(self) -> None:
        pass

    def presented(self, stamp: float) -> None:
        pass

    def pause(self) -> None:
        self.host.narrator.stop()

    def resume(self) -> None:
        pass

    def give_up(self) -> bool:
        """The space bar. Says whether it meant anything."""
        return False

    def advice(self, box: Box, text: str) -> Widget:
        return Label(box, text, 19, MIST, wrap=True)


class AskingRound(Round):
    """A good answer moves on by itself. A mistake stays until the player has looked at it."""

    moves_on_after_ms = 1100.0
    _ANIMATED_MS = 700

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.answer: Answer | None = None
        self._answered_ms = 0.0

    @property
    def since_ms(self) -> float:
        """How far the answer's animation has run."""
        still = self.app.settings.reduced_motion
        return self._ANIMATED_MS if still else self.app.animation_ms - self._answered_ms

    def conclude(self, answer: Answer) -> None:
        self.answer, self._answered_ms = answer, self.app.animation_ms
        self.host.answered()

    def step(self) -> None:
        if self.answer is None:
            return
        waited_ms = self.app.animation_ms - self._answered_ms
        if self.answer.good and waited_ms >= self.moves_on_after_ms:
            self.host.next_round()
        elif waited_ms < self._ANIMATED_MS:
            self.host.redraw()

    def verdict(self, foot: Box, text: str) -> Iterator[Widget]:
        assert self.answer
        button, line = foot.cut_right(200, 16)
        yield Label(line, text, 22, JADE if self.answer.good else CORAL, wrap=True)
        style: Style = "quiet" if self.answer.good else "primary"
        yield Button(button, self.words("common.next"), self.host.next_round, style, preferred=True)
