"""The editor's questions: making, naming, deleting, importing and exporting a layout."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from game.refusal import Refusal
from game.store.files import read_file, typed_path
from game.table.home_layout import HomeLayout, generated_layout
from game.table.layout_text import MAX_LAYOUT_BYTES, decode_layout, format_layout, parse_layout
from game.ui.app import App
from game.ui.app.dialog import Answer, Dialog
from game.ui.app.exporting import offer_file
from game.ui.app.prompt import LONGEST_PATH, Prompt
from game.ui.scenes.layouts.library import MAX_NAME_CHARACTERS, Library
from game.ui.widgets import Entry


def read_layout(path: Path) -> HomeLayout:
    data = read_file(path, MAX_LAYOUT_BYTES)
    try:
        return decode_layout(data)
    except Refusal as cause:
        raise Refusal("layouts.refused.file", file=path.name, cause=cause) from None


class Menus:
    def __init__(self, app: App, name: str | None, show: Callable[[str | None], None]) -> None:
        """`name` is the layout on screen, and `show` puts another there."""
        self._app, self._name, self._show = app, name, show
        self._library = Library(app)

    def new(self) -> None:
        self._ask(
            "new",
            copy=lambda: self._add(self._name or "", self._library.get(self._name)),
            together=lambda: self._generate(split_friends=False),
            split=lambda: self._generate(split_friends=True),
            cancel=None,
        )

    def rename(self) -> None:
        name = self._name
        assert name is not None
        entry = Entry(name, MAX_NAME_CHARACTERS)
        self._prompt("rename", entry, lambda typed: self._show(self._library.rename(name, typed)))

    def delete(self) -> None:
        self._ask("delete", keep=None, delete=self._delete)

    def take_in(self) -> None:
        self._ask(
            "import",
            paste=self._paste,
            path=lambda: self._prompt("path", Entry(limit=LONGEST_PATH), self._open_typed),
            cancel=None,
        )
        self._app.scene.takes_drops = True

    def export(self) -> None:
        text = format_layout(self._library.get(self._name))
        file = f"{self._name or self._app.words('layouts.beginners')}.txt"
        # Without the mark, Excel on Windows takes UTF-8 for Shift-JIS.
        data = text.encode("utf-8-sig")
        self._ask(
            "export",
            file=lambda: offer_file(self._app, file, data),
            copy=lambda: self._copy(text),
            cancel=None,
        )

    def add_imported(self, wanted: str, layout: HomeLayout) -> None:
        name = self._add(wanted, layout)
        self._app.toast(self._app.words("layouts.imported", name=name))

    def _ask(self, menu: str, **answers: Answer) -> None:
        words = self._app.words
        labelled = {words(f"layouts.{menu}.{key}"): answer for key, answer in answers.items()}
        self._app.push(Dialog(self._app, words(f"layouts.{menu}.ask", name=self._name), labelled))

    def _prompt(self, menu: str, entry: Entry, accept: Callable[[str], object]) -> None:
        self._app.push(Prompt(self._app, self._app.words(f"layouts.{menu}.ask"), entry, accept))

    def _add(self, wanted: str, layout: HomeLayout) -> str:
        name = self._library.add(wanted, layout)
        self._show(name)
        return name

    def _generate(self, split_friends: bool) -> None:
        self._add("", generated_layout(Random(self._app.new_seed()), split_friends))

    def _delete(self) -> None:
        assert self._name is not None
        self._library.remove(self._name)
        self._show(self._library.in_use)

    def _paste(self) -> None:
        try:
            self.add_imported("", parse_layout(self._app.screen.paste()))
        except Refusal as refusal:
            self._app.tell(refusal)

    def _open_typed(self, typed: str) -> None:
        path = typed_path(typed)
        self.add_imported(path.stem, read_layout(path))

    def _copy(self, text: str) -> None:
        self._app.screen.copy(text)
        self._app.toast(self._app.words("layouts.copied"))
