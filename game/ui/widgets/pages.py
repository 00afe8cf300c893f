"""A long list, a page at a time. It outlives the widgets, so a scene keeps it."""

import math
from collections.abc import Iterator

from game.ui.art.palette import MIST
from game.ui.shell.box import Box
from game.ui.widgets.button import Button
from game.ui.widgets.plain import Label
from game.ui.widgets.widget import Widget
from game.words import Words


class Pages:
    def __init__(self) -> None:
        self.page = 0
        self.count = 1

    def shown(self, items: int, a_page: int) -> range:
        """The indices on the present page."""
        self.count = max(1, math.ceil(items / a_page))
        self.turn(0)
        return range(self.page * a_page, min(items, (self.page + 1) * a_page))

    def turn(self, by: int) -> None:
        self.page = max(0, min(self.count - 1, self.page + by))

    def controls(self, box: Box, words: Words) -> Iterator[Widget]:
        if self.count == 1:
            return
        back, number, on = box.middle(380).columns([1.2, 1, 1.2], 8)
        yield Button(
            back, words("common.previous"), lambda: self.turn(-1), size=18, enabled=self.page > 0
        )
        yield Label(
            number, words("common.page", page=self.page + 1, pages=self.count), 18, MIST, "centre"
        )
        yield Button(
            on,
            words("common.next"),
            lambda: self.turn(1),
            size=18,
            enabled=self.page < self.count - 1,
        )
