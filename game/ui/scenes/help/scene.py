"""The help pages: a list of topics, and for each a picture over a few short entries."""

import math
from collections.abc import Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.art.palette import GOLD
from game.ui.scenes.help.pictures import PICTURES
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.words.catalogue import topic

TOPICS = (
    "basics", "kimariji", "classic", "competition", "faults", "tips", "controls", "glossary",
    "history", "credits",
)  # fmt: skip


def entries(name: str) -> list[str]:
    """The keys of a topic's entries, in the catalogue's order. Each has a head and a text."""
    heads = (key for key in topic("en", "help") if key.startswith(f"{name}."))
    return [f"help.{key.removesuffix('.head')}" for key in heads if key.endswith(".head")]


class HelpScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.topic = TOPICS[0]
        self._tabs: dict[Widget, str] = {}

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("help.title"))
        tabs, page = body.cut_top(100, 12) if self.app.tall else body.cut_left(220, 20)
        cells = tabs.grid(5, 2, 6) if self.app.tall else tabs.stack(len(TOPICS), 56, 8)
        self._tabs = {
            Button(
                cell,
                self.words(f"help.{name}.title"),
                partial(self._open, name),
                "chosen" if name == self.topic else "quiet",
                size=17 if self.app.tall else 20,
                preferred=name == self.topic,
            ): name
            for cell, name in zip(cells, TOPICS, strict=True)
        }
        yield from self._tabs
        yield Panel(page)
        yield from self._page(page.inset(24, 18))

    def handle(self, event: inputs.Input) -> None:
        """The topic that the keys move to opens at once."""
        super().handle(event)
        if isinstance(event, inputs.KeyDown) and self.form.focus in self._tabs:
            self._open(self._tabs[self.form.focus])

    def _open(self, name: str) -> None:
        self.topic = name
        self.refresh()

    def _page(self, box: Box) -> Iterator[Widget]:
        if picture := PICTURES.get(self.topic):
            frame, box = box.cut_top(box.h * (0.28 if self.app.tall else 0.46), 20)
            yield Painted(frame, partial(picture, self.app))
        keys = entries(self.topic)
        brief = len(keys) > 8
        columns = 1 if self.app.tall else 2
        rows = math.ceil(len(keys) / columns)
        cells = [cell for row in box.stack(rows, 170, 6) for cell in row.columns(columns, 28)]
        for cell, key in zip(cells, keys, strict=False):
            head, text = cell.cut_top(24 if brief else 30, 5)
            yield Label(head, self.words(f"{key}.head"), 19 if brief else 21, GOLD)
            yield Label(text, self.words(f"{key}.text"), 18 if brief else 19, wrap=True, top=True)
