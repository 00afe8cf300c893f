"""The page of poems in play: a named range, or a list that can be saved as a set."""

from collections.abc import Iterator

from game.poems.typed import MAX_LIST_CHARACTERS, format_poem_list
from game.refusal import Refusal
from game.ui.app.dialog import Dialog
from game.ui.art.palette import MIST
from game.ui.scenes.custom.desk import Desk
from game.ui.scenes.custom.poem_grid import PoemGrid
from game.ui.scenes.ranges import OWN_SET
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Entry, Label, Panel, TextField, Widget
from game.words.tidy import tidy_name

MAX_SET_NAME = 16


class PoemsPage:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._app = desk, desk.app
        self._list = Entry(limit=MAX_LIST_CHARACTERS)
        self._name = Entry(limit=MAX_SET_NAME)
        self._grid = PoemGrid(desk.app, self._toggle)

    def build(self, box: Box) -> Iterator[Widget]:
        desk, draft, words = self._desk, self._desk.draft, self._app.words
        if self._list.text != draft.typed_poems:
            self._list.set(draft.typed_poems)
        panel, grid = box.cut_top(330, 12) if self._app.tall else box.cut_left(430, 16)
        yield Panel(panel)
        named, typed, about, clear, saving = panel.inset(18).rows([1, 1, 1.7, 0.9, 1], 12)
        ranges: dict[str | None, str] = dict(desk.ranges.items())
        if draft.range is None:
            ranges = {None: words("custom.poems.own")} | ranges
        label = words("custom.poems.range")
        yield Choice(
            named.middle(named.w, 56), label, ranges, draft.range, self._choose, label_share=0
        )
        prompt = words("custom.poems.prompt")
        yield TextField(typed.middle(typed.w, 56), prompt, self._list, change=self._typed)
        yield Label(about, words("custom.poems.about"), 16, MIST, wrap=True)
        clear, delete = clear.middle(clear.w, 46).columns(2, 10)
        yield Button(clear, words("custom.poems.clear"), lambda: self._set(()), size=18)
        if saved := self._saved_set():
            yield Button(delete, words("custom.poems.delete"), lambda: self._ask(saved), size=18)
        save, name = saving.middle(saving.w, 52).cut_right(110, 10)
        yield TextField(name, words("custom.poems.name"), self._name, submit=self._save)
        yield Button(save, words("common.save"), self._save, size=18)
        yield self._grid.showing(grid, self._chosen())

    def _chosen(self) -> tuple[int, ...]:
        """None while the list is wrong, which the line beside Start explains."""
        try:
            return self._desk.poems()
        except Refusal:
            return ()

    def _saved_set(self) -> str | None:
        names = self._app.store.poem_sets.names()
        return next((name for name in names if OWN_SET + name == self._desk.draft.range), None)

    def _choose(self, name: str | None) -> None:
        if name is not None:
            self._desk.choose_range(name)

    def _typed(self) -> None:
        self._desk.change(range=None, typed_poems=self._list.text)

    def _toggle(self, number: int) -> None:
        """A list with a mistake in it is left for its writer to mend."""
        if self._chosen() or not self._list.text.strip():
            self._set(tuple({*self._chosen()} ^ {number}))

    def _set(self, poems: tuple[int, ...]) -> None:
        self._desk.change(range=None, typed_poems=format_poem_list(poems))

    def _save(self) -> None:
        app, name = self._app, tidy_name(self._name.text)
        try:
            poems = self._desk.poems()
            if not name:
                raise Refusal("custom.poems.name_first")
        except Refusal as refusal:
            app.tell(refusal)
            return
        if app.store.poem_sets.get(name) in (None, poems):
            self._keep(name, poems)
            return
        answers = {
            app.words("custom.poems.replace"): lambda: self._keep(name, poems),
            app.words("common.cancel"): None,
        }
        app.push(Dialog(app, app.words("custom.poems.replace_it", name=name), answers))

    def _keep(self, name: str, poems: tuple[int, ...]) -> None:
        self._app.store.poem_sets.put(name, poems)
        self._desk.change(range=OWN_SET + name)
        self._desk.take_stock()
        self._name.set("")
        if self._desk.draft.range is not None:
            self._app.toast(self._app.words("custom.poems.saved", name=name))

    def _ask(self, name: str) -> None:
        words = self._app.words
        answers = {words("common.cancel"): None, words("common.delete"): lambda: self._delete(name)}
        self._app.push(Dialog(self._app, words("custom.poems.delete_it", name=name), answers))

    def _delete(self, name: str) -> None:
        self._app.store.poem_sets.remove(name)
        self._desk.take_stock()
