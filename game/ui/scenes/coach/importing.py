"""A profile file coming in: asked about first, then a few matches a frame."""

from collections.abc import Iterator
from itertools import islice

from game.refusal import Refusal
from game.store.profile_file import Import, ProfileFile
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Panel, Widget

_MATCHES_A_STEP = 2


class ImportScene(Scene):
    overlay = True
    takes_drops = False

    def __init__(self, app: App, file: ProfileFile) -> None:
        super().__init__(app)
        self._file = file
        self._import: Import | None = None
        self._steps: Iterator[float] = iter(())
        self._share = 0.0

    def build(self, area: Box) -> Iterator[Widget]:
        words, box = self.words, area.inset(20).middle(660, 260)
        yield Panel(box)
        if self._import:
            text = words("coach.import.busy", percent=round(100 * self._share))
            stop, progress = box.inset(28).cut_bottom(54, 18)
            yield Label(progress, text, 22, align="centre")
            yield Button(stop.middle(270), words("coach.import.stop"), self.back)
            return
        buttons, question = box.inset(28).cut_bottom(54, 18)
        name = self._file.name or words("coach.import.unnamed")
        text = words("coach.import.ask", name=name, count=len(self._file.matches))
        yield Label(question, text, 22, align="centre", wrap=True, overflow="allowed")
        yes, no = buttons.middle(540).columns(2, 14)
        yield Button(yes, words("coach.import.yes"), self._begin, "primary")
        yield Button(no, words("common.cancel"), self.back)

    def step(self) -> None:
        if self._import is None:
            return
        if shares := list(islice(self._steps, _MATCHES_A_STEP)):
            self._share = shares[-1]
            self.refresh()
            return
        key = "coach.import.partly" if self._import.unreadable else "coach.import.done"
        self._finish(self._import, key)

    def back(self) -> None:
        if self._import is None:
            super().back()
        else:
            self._finish(self._import, "coach.import.stopped")

    def _finish(self, taken_in: Import, key: str) -> None:
        self.app.change_settings(profile=taken_in.profile.id)
        news = self.words(key, name=taken_in.profile.name, count=taken_in.unreadable)
        self.app.replace(Dialog(self.app, news))

    def _begin(self) -> None:
        try:
            self._import = Import(self.app.store, self._file, self.words("coach.import.unnamed"))
        except Refusal as refusal:
            self.app.replace(Dialog(self.app, self.words.explain(refusal)))
        else:
            self._steps = self._import.matches()
