"""All hundred poems: a list to search, and the chosen one in full."""

from collections.abc import Iterator
from functools import partial

from game.poems import poem
from game.poems.kimariji import kimariji, taught_order
from game.poems.search import MAX_QUERY_CHARACTERS, search
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, FADED_INK, GOLD, INK, MIST
from game.ui.board.names import poet_name
from game.ui.scenes.poems.listening import Listening
from game.ui.scenes.poems.spread import Spread
from game.ui.scenes.spelling import briefly
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Entry, Label, TextField, Widget

_ROW = 48


class PoemsScene(Scene):
    def __init__(self, app: App, number: int = 1) -> None:
        super().__init__(app)
        self.chosen = number
        self._query = Entry(limit=MAX_QUERY_CHARACTERS)
        self._order = "number"
        self._found = search("")
        self._listening = Listening(app)
        self._rows: dict[Widget, int] = {}
        self._turn_to_chosen = True

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("browser.title"))
        index, spread = body.cut_bottom(384, 14) if self.app.tall else body.cut_left(390, 20)
        yield from self._index(index)
        yield from Spread(self.app, self.chosen, self._listening, self._visit).build(spread)

    def handle(self, event: inputs.Input) -> None:
        """The row that the keys move to is shown at once."""
        before = self.form.focus
        super().handle(event)
        if isinstance(event, inputs.KeyDown) and before:
            focus = self.form.focus
            if focus in self._rows and focus.name != before.name:
                self._choose(self._rows[focus])

    def step(self) -> None:
        if self._listening.step():
            self.refresh()

    def suspend(self) -> None:
        self._listening.stop()

    def exit(self) -> None:
        self._listening.stop()

    def _index(self, box: Box) -> Iterator[Widget]:
        words = self.words
        field, box = box.cut_top(46, 8)
        if self.app.tall:
            field, order = field.columns([3, 2], 8)
        else:
            order, box = box.cut_top(36, 8)
        yield TextField(
            field,
            words("browser.search"),
            self._query,
            change=self._search,
            submit=lambda: self._listening.toggle(self.chosen),
            preferred=True,
        )
        orders = {order: words(f"browser.order.{order}") for order in ("number", "kimariji")}
        yield Choice(order, words("browser.sort"), orders, self._order, self._sort, label_share=0)
        pager, box = box.cut_bottom(42, 8)
        cells = box.grid(2, 5, 5) if self.app.tall else box.rows(int(box.h // _ROW), 4)
        if self._turn_to_chosen and self.chosen in self._found:
            self.pages.page = self._found.index(self.chosen) // len(cells)
        self._turn_to_chosen = False
        self._rows = {}
        for cell, place in zip(cells, self.pages.shown(len(self._found), len(cells)), strict=False):
            number = self._found[place]
            row = Button(
                cell,
                str(number),
                partial(self._choose, number),
                "washi" if number == self.chosen else "quiet",
                paint=partial(self._paint_row, number),
            )
            self._rows[row] = number
            yield row
        if not self._found:
            yield Label(box.inset(16), words("browser.nothing"), 19, MIST, "centre", wrap=True)
        yield from self.pages.controls(pager, words)

    def _paint_row(self, number: int, canvas: Canvas, box: Box) -> None:
        shown, chosen = poem(number), number == self.chosen
        ink, quiet = (INK, FADED_INK) if chosen else (CREAM, MIST)
        figure, rest = box.inset(8, 1).cut_left(36, 10)
        canvas.text(str(number), figure, 18, FADED_INK if chosen else GOLD, "right")
        opening = shown.reading[0] if self.app.settings.romaji else shown.historical[0]
        if self._order == "kimariji":
            opening = kimariji(number)
        left, right = rest.columns([2, 3], 6)
        canvas.text(briefly(self.app, opening), left, 19, ink)
        poet = poet_name(shown, self.words.language)
        canvas.text(poet, right, 14, quiet, "right", wrap=True, overflow="allowed")

    def _choose(self, number: int) -> None:
        if number != self.chosen:
            self._listening.stop()
            self.chosen = number
            self.refresh()

    def _visit(self, number: int) -> None:
        """Goes to a friend card, which the search may have hidden."""
        if number not in self._found:
            self._query.set("")
            self._list()
        self._choose(number)
        self._turn_to_chosen = True

    def _sort(self, order: str) -> None:
        self._order = order
        self._list()
        if self._found:
            self._choose(self._found[0])

    def _search(self) -> None:
        self._list()
        if self._found and self._query.text.strip():
            self._choose(self._found[0])

    def _list(self) -> None:
        self._found = search(self._query.text)
        if self._order == "kimariji" and not self._query.text.strip():
            self._found = taught_order()
        self._turn_to_chosen = True
