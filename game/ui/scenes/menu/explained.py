"""A line that says what the setting under the pointer, or with the focus, is for."""

from collections.abc import Iterable

from game.ui.app import Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import MIST
from game.ui.shell.box import Box
from game.ui.widgets import Painted, Widget


def explanation(scene: Scene, box: Box, settings: Iterable[str]) -> Widget:
    words = scene.words
    by_label = {words(f"menu.setting.{name}"): words(f"menu.about.{name}") for name in settings}

    def paint(canvas: Canvas, box: Box) -> None:
        control = scene.form.focus if scene.app.keyboard_in_use else scene.form.hovered
        text = by_label.get(control.name if control else "") or words("menu.about.point")
        canvas.text(text, box, 19, MIST, "centre", wrap=True)

    return Painted(box, paint)
