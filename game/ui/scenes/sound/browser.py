"""A small browser for finding a folder or zip of recordings. pygame has no dialog for that."""

import os
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from game.audio.recordings.garbled import legible, printable
from game.audio.recordings.source import MAX_ENTRIES, is_hidden, is_sound, suffix_of
from game.store.files import typed_path
from game.ui.app import App, Scene
from game.ui.app.prompt import LONGEST_PATH
from game.ui.art.palette import CORAL, MIST
from game.ui.scenes.sound.mapping import MappingScene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Panel, TextField, Widget
from game.ui.widgets.button import Style

_ROW = 58


def _in_natural_order(path: Path) -> str:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(9), path.name.casefold())


class BrowserScene(Scene):
    def __init__(self, app: App, folder: Path) -> None:
        super().__init__(app)
        self._folder = folder
        self._entry = Entry(limit=LONGEST_PATH)
        self._inside: list[Path] = []
        self._sounds = 0
        self._trouble = ""
        self._go(next((each for each in (folder, *folder.parents) if os.path.isdir(each)), folder))  # noqa: PTH112

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        body = yield from self.heading(area, words("sound.browse.title"))
        bar, body = body.middle(1100).cut_top(48, 12)
        up, home, field = bar.columns([110, 110, bar.w - 240], 10)
        above = self._folder.parent
        yield Button(up, words("sound.browse.up"), partial(self._go, above), size=19)
        yield Button(home, words("sound.browse.home"), lambda: self._go(Path.home()), size=19)
        yield TextField(field, words("sound.browse.path"), self._entry, submit=self._go_to_typed)
        foot, body = body.cut_bottom(56, 12)
        yield Panel(body)
        yield from self._listing(body.inset(14))
        use, note = foot.cut_right(280, 16)
        text = self._trouble or words("sound.browse.files", count=self._sounds)
        colour = CORAL if self._trouble else MIST
        yield Label(note, text, 18, colour, wrap=True, overflow="allowed")
        yield Button(use, words("sound.browse.use"), partial(self._use, self._folder), "primary")

    def _listing(self, box: Box) -> Iterator[Widget]:
        if not self._inside:
            yield Label(
                box,
                self.words(
                    "sound.browse.files" if self._sounds else "sound.browse.no_folders",
                    count=self._sounds,
                ),
                19,
                MIST,
                "centre",
            )
        pager, box = box.cut_bottom(42, 8)
        cells = box.grid(2 if self.app.tall else 3, int(box.h // _ROW), 8)
        for cell, index in zip(
            cells, self.pages.shown(len(self._inside), len(cells)), strict=False
        ):
            path = self._inside[index]
            name = normalize("NFC", legible(path.name))
            style: Style = "washi" if suffix_of(name) == ".zip" else "plain"
            yield Button(cell, name, partial(self._go, path), style, size=18, overflow="allowed")
        yield from self.pages.controls(pager, self.words)

    def _go_to_typed(self) -> None:
        self._go(Path(os.path.normpath(self._folder / typed_path(self._entry.text))))

    def _go(self, path: Path) -> None:
        shown = printable(str(path))
        try:
            if path.is_file():
                self._use(path)
                return
            with os.scandir(path) as entries:
                inside = [each for each in islice(entries, MAX_ENTRIES) if not is_hidden(each.name)]
            openable = [e for e in inside if suffix_of(e.name) == ".zip" or e.is_dir()]
        except FileNotFoundError:
            self._trouble = self.words("recordings.not_found", path=shown)
        except OSError as error:
            self._trouble = self.words("recordings.unreadable", path=shown, reason=error.strerror)
        else:
            self._folder, self._trouble, self.pages.page = path, "", 0
            self._inside = sorted(map(Path, openable), key=_in_natural_order)
            self._sounds = sum(is_sound(each.name) for each in inside)
            self._entry.set(shown)

    def _use(self, path: Path) -> None:
        self.app.push(MappingScene(self.app, path, opened_from=self))
