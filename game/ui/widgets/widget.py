"""What every control can do."""

from game.ui.art.canvas import Canvas
from game.ui.shell.box import Box, Point
from game.ui.shell.inputs import KeyDown


class Widget:
    focusable = False
    preferred = False  # takes the focus when its scene opens

    def __init__(self, box: Box, name: str = "") -> None:
        self.box = box
        self.name = name  # keeps the focus on it when the scene is laid out again

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        raise NotImplementedError

    def click(self, at: Point) -> None:
        self.activate()

    def drag(self, to: Point) -> bool:
        """The pointer has moved with its button down. Says whether that changed anything."""
        return False

    def activate(self) -> None:
        """Enter, Space or a gamepad's button."""

    def key(self, event: KeyDown) -> bool:
        """Says whether it used the key."""
        return False
