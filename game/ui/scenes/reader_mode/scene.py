"""Choosing what reader mode reads, and how."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.poems.timeline import KANA_MS
from game.poems.typed import MAX_LIST_CHARACTERS, parse_poem_list
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL, MIST
from game.ui.scenes.ranges import poems_of_range, range_options
from game.ui.scenes.reader_mode.memorising import MemorisingScene
from game.ui.scenes.reader_mode.options import INTERVALS_S, Options
from game.ui.scenes.reader_mode.reading import ReadingScene
from game.ui.scenes.sound.settings import SoundScene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Entry, Label, Panel, TextField, Widget

_TYPED = "typed"
_LABEL_SHARE = 0.36


class ReaderModeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf = app.store.shelf("reader mode", Options)
        self._options = self._shelf.get("options") or Options()
        self._entry = Entry(self._options.typed, MAX_LIST_CHARACTERS)
        if self._options.range not in self._ranges():
            self._options = replace(self._options, range="all")

    def build(self, area: Box) -> Iterator[Widget]:
        words, app = self.words, self.app
        body = yield from self.heading(area, words("reader.title"))
        about, box, foot = body.middle(760, 660).rows([34, 470, 72], 12)
        yield Label(about, words("reader.about"), 20, MIST, "centre")
        yield Panel(box)
        yield from self._choices(box.inset(22, 18))
        voice, start = foot.columns(2, 14)
        reader = words("sound.own" if app.settings.recordings else "sound.built_in")
        yield Button(
            voice, words("reader.voice"), lambda: app.push(SoundScene(app)), note=reader, size=19
        )
        yield Button(start, words("common.start"), self._start, "primary", size=26, preferred=True)

    def _choices(self, box: Box) -> Iterator[Widget]:
        words, options = self.words, self._options
        poems, count, style, note, speed, memorising, interval, reveal = box.rows(8, 6)
        yield self._choice(poems, "reader.range", "range", self._ranges())
        yield from self._count(count)
        styles = {name: words(f"reader.{name}") for name in ("classic", "club")}
        yield self._choice(style, "reader.style", "style", styles)
        note = note.cut_left(note.w * _LABEL_SHARE)[1]
        yield Label(note, words(f"reader.{options.style}_note"), 16, MIST, "centre", wrap=True)
        speeds = {name: words(f"reader.speeds.{name}") for name in KANA_MS}
        yield self._choice(speed, "reader.speed", "speed", speeds)
        minutes = {60 * m: words("competition.minutes", count=m) for m in (1, 5, 15)}
        times = {0: words("competition.no_memorising")} | minutes
        yield self._choice(memorising, "reader.memorising", "memorising_s", times)
        intervals = {
            seconds: words("reader.after" if seconds else "reader.on_key", seconds=seconds)
            for seconds in INTERVALS_S
        }
        yield self._choice(interval, "reader.interval", "interval_s", intervals)
        moments = {False: words("reader.late"), True: words("reader.at_once")}
        yield self._choice(reveal, "reader.reveal", "shown_at_once", moments)

    def _count(self, box: Box) -> Iterator[Widget]:
        left, right = box.cut_left(box.w * _LABEL_SHARE)
        try:
            text, colour = self.words("reader.count", count=len(self._poems())), MIST
        except Refusal:
            text, colour = self.words("reader.count", count=0), CORAL
        if self._options.range == _TYPED:
            yield Label(left.inset(12, 0), text, 16, colour, "right")
            prompt = self.words("reader.list_prompt")
            yield TextField(right.inset(0, 3), prompt, self._entry, submit=self._start)
        else:
            yield Label(right, text, 16, colour, "centre")

    def _choice(self, box: Box, key: str, option: str, values: Mapping[Any, str]) -> Widget:
        def change(value: object) -> None:
            self._keep(**{option: value})

        value = getattr(self._options, option)
        return Choice(box, self.words(key), values, value, change, label_share=_LABEL_SHARE)

    def _ranges(self) -> dict[str, str]:
        return range_options(self.app) | {_TYPED: self.words("reader.typed")}

    def _poems(self) -> tuple[int, ...]:
        name = self._options.range
        if name == _TYPED:
            return parse_poem_list(self._entry.text)
        return poems_of_range(self.app, name)

    def _keep(self, **changes: object) -> None:
        self._options = replace(self._options, typed=self._entry.text, **changes)
        self._shelf.put("options", self._options)

    def _start(self) -> None:
        self._keep()
        try:
            reading = partial(ReadingScene, self.app, self._poems(), self._options)
        except Refusal as refusal:
            self.app.tell(refusal)
            return
        seconds = self._options.memorising_s
        self.app.push(MemorisingScene(self.app, seconds, reading) if seconds else reading())
