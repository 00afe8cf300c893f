"""Takes in a folder or zip, and shows which file was found to hold which poem."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from posixpath import basename
from unicodedata import normalize

from game.audio.recordings.collection import Collection, PoemHalf
from game.audio.recordings.garbled import legible
from game.audio.recordings.job import IntakeJob
from game.audio.recordings.report import problem_lines, summary
from game.audio.recordings.source import lasting_name
from game.audio.voice import Voice
from game.poems.poem import ALL_POEMS, OPENING_POEM, poem
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, CREAM, GOLD, INK, MIST
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.ui.widgets.slider import draw_bar

_POEMS = (OPENING_POEM, *ALL_POEMS)
_CLIP_ROW = 46
_PROBLEM_ROW = 84
_FILES_NAMED = 3


class MappingScene(Scene):
    def __init__(self, app: App, path: Path, opened_from: Scene | None = None) -> None:
        """`opened_from` closes too once the recordings are chosen."""
        super().__init__(app)
        app.speakers.warm_up()
        self.job = IntakeJob(path)
        self._path, self._opened_from = path, opened_from
        self._outcome: Collection | Refusal | None = None
        self._done = 0
        self._voice: Voice = app.speakers.voice(app.settings.speed)
        self._heard: PoemHalf | None = None
        self._showing_problems = False

    def suspend(self) -> None:
        self._voice.stop()

    def exit(self) -> None:
        self.job.cancel()
        self._voice.stop()

    def step(self) -> None:
        if self._outcome is None and (outcome := self.job.outcome) is not None:
            self._outcome = outcome
            if isinstance(outcome, Collection) and outcome.clips:
                self.app.speakers.collections.put(self._path, outcome)
                self._voice = self.app.speakers.voice(self.app.settings.speed, str(self._path))
            self.refocus()
        elif self._done != self.job.done:
            self._done = self.job.done
            self.refresh()

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("recordings.title"))
        if isinstance(self._outcome, Collection):
            yield from self._findings(body.middle(1100), self._outcome)
            return
        box = body.middle(720, 260)
        yield Panel(box)
        if self._outcome is None:
            yield from self._progress(box.inset(40))
        else:
            text = self.words.explain(self._outcome)
            yield Label(box.inset(32), text, 21, CREAM, "centre", wrap=True, overflow="allowed")

    def _progress(self, box: Box) -> Iterator[Widget]:
        text, bar, count = box.rows(3)
        done, total = self.job.done, self.job.total
        yield Label(text, self.words("recordings.listening"), 24, CREAM, "centre")
        yield Painted(bar.middle(bar.w, 16), partial(draw_bar, share=done / max(1, total)))
        if total:
            progress = self.words("recordings.progress", done=done, total=total)
            yield Label(count, progress, 18, MIST, "centre")

    def _findings(self, box: Box, collection: Collection) -> Iterator[Widget]:
        words = self.words
        problems = problem_lines(collection, words, _FILES_NAMED)
        head, box = box.cut_top(96 if self.app.tall else 46, 10)
        text, tabs = head.rows(2, 6) if self.app.tall else head.columns([3, 2], 12)
        foot, box = box.cut_bottom(54, 12)
        use, pager = foot.cut_right(250, 12)
        if collection.clips:
            yield Label(text, summary(collection, words), 21)
            yield from self._tabs(tabs, len(problems))
        else:
            yield Label(text, words("recordings.nothing_usable"), 21, CORAL)
        yield Panel(box)
        if self._showing_problems or not collection.clips:
            yield from self._problems(box.inset(22, 12), problems)
        else:
            yield from self._clips(box.inset(16, 10), collection)
        yield from self.pages.controls(pager.cut_left(380)[0].inset(0, 4), words)
        if collection.clips:
            yield Button(use, words("recordings.use"), self._use, "primary", preferred=True)

    def _tabs(self, box: Box, problems: int) -> Iterator[Widget]:
        names = self.words("recordings.clips"), self.words("recordings.problems", count=problems)
        for cell, name, of_problems in zip(box.columns(2, 8), names, (False, True), strict=True):
            yield Button(
                cell,
                name,
                partial(self._show, of_problems),
                "chosen" if of_problems == self._showing_problems else "plain",
                size=18,
                enabled=problems > 0 or not of_problems,
            )

    def _problems(self, box: Box, lines: list[str]) -> Iterator[Widget]:
        rows = box.rows(int(box.h // (_PROBLEM_ROW * (1.4 if self.app.tall else 1))), 6)
        for row, index in zip(rows, self.pages.shown(len(lines), len(rows)), strict=False):
            yield Label(row, normalize("NFC", lines[index]), 18, wrap=True, overflow="allowed")

    def _clips(self, box: Box, collection: Collection) -> Iterator[Widget]:
        words = self.words
        files = {(clip.poem, clip.half): clip.file for clip in collection.clips}
        head, box = box.cut_top(28, 4)
        titles = ("recordings.listen_hint", "recordings.half_1", "recordings.half_2")
        for cell, title in zip(head.columns(3, 8), titles, strict=True):
            yield Label(cell.inset(8, 0), words(title), 16, MIST)
        rows = box.rows(int(box.h // _CLIP_ROW), 5)
        for row, index in zip(rows, self.pages.shown(len(_POEMS), len(rows)), strict=False):
            number = _POEMS[index]
            first, *cells = row.columns(3, 8)
            name = f"{number}  {poem(number).text[0]}" if number else words("recordings.opening")
            yield Label(first.inset(8, 0), name, 19)
            for half, cell in enumerate(cells, 1):
                heard = self._heard == (number, half)
                file = files.get((number, half))
                yield Button(
                    cell,
                    words("recordings.listen_to", poem=number, half=words(titles[half])),
                    partial(self._listen, number, half),
                    "chosen" if heard else "plain",
                    paint=partial(self._paint_clip, file, heard),
                )

    def _paint_clip(self, file: str | None, heard: bool, canvas: Canvas, box: Box) -> None:
        mark, rest = box.inset(6, 0).cut_left(26, 2)
        x, y = mark.centre
        canvas.polygon([(x - 5, y - 7), (x + 7, y), (x - 5, y + 7)], INK if heard else GOLD)
        text = basename(legible(file)) if file else self.words("recordings.built_in")
        ink = INK if heard else CREAM if file else CORAL
        canvas.text(normalize("NFC", text), rest, 17, ink, overflow="allowed")

    def _show(self, problems: bool) -> None:
        self._showing_problems, self.pages.page = problems, 0

    def _listen(self, number: int, half: int) -> None:
        self._heard = number, half
        self._voice.play(number, half)

    def _use(self) -> None:
        try:
            self.app.change_settings(recordings=lasting_name(self._path))
        except Refusal as refusal:
            self.app.tell(refusal)
            return
        self.app.close(self._opened_from or self)
        self.app.toast(self.words("recordings.chosen"))
