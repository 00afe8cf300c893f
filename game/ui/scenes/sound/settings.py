"""The sound settings."""

from collections.abc import Iterator
from pathlib import Path

from game.ui.app import App, Scene
from game.ui.art.palette import CORAL, MIST
from game.ui.scenes.sound.browser import BrowserScene
from game.ui.scenes.sound.mapping import MappingScene
from game.ui.scenes.sound.tap_along import TapAlongScene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Panel, Widget
from game.ui.widgets.slider import Slider

_VOLUMES = range(0, 101, 5)
_DELAYS = range(0, 1001, 10)
_SAMPLE = (17, 1)


class SoundScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        # Kept apart from the setting, so that going back to the built-in reader forgets nothing.
        self._remembered = app.store.shelf("readers", str)
        self._load_reader()

    def resume(self) -> None:
        self._load_reader()

    def suspend(self) -> None:
        self._voice.stop()

    def exit(self) -> None:
        self._voice.stop()

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("sound.title"))
        volumes, reader, delay, credit = body.middle(800, 680).rows([132, 208, 140, 70], 14)
        for box, fill in ((volumes, self._volumes), (reader, self._reader), (delay, self._delay)):
            yield Panel(box)
            yield from fill(box.inset(20, 16))
        yield Label(credit, self.words("sound.credit"), 15, MIST, "centre", wrap=True)
        if not self.app.speakers.available:
            notice = body.cut_top(24)[0].moved(0, -22)
            yield Label(notice, self.words("sound.no_device"), 17, CORAL, "centre")

    def _volumes(self, box: Box) -> Iterator[Widget]:
        settings = self.app.settings
        for row, name, value, change in zip(
            box.rows(2, 6),
            ("sound.voice_volume", "sound.effects_volume"),
            (settings.voice_volume, settings.effects_volume),
            (self._set_voice_volume, self._set_effects_volume),
            strict=True,
        ):
            yield Slider(row, self.words(name), _VOLUMES, value, f"{value}%", change)

    def _reader(self, box: Box) -> Iterator[Widget]:
        words, chosen = self.words, self.app.settings.recordings
        choice, note, buttons = box.rows([48, 56, 50], 8)
        readers: dict[str | None, str] = {None: words("sound.built_in")}
        if self._own:
            readers[self._own] = words("sound.own")
        yield Choice(choice, words("sound.reader"), readers, chosen, self._choose, label_share=0.3)
        gone = chosen and not self._voice.has_recordings
        text = words("sound.own_gone", path=chosen) if gone else chosen or words("sound.own_hint")
        colour = CORAL if gone else MIST
        yield Label(note.inset(8, 0), text, 16, colour, "centre", wrap=True, overflow="allowed")
        listen, see, add = buttons.columns(3, 10)
        yield Button(listen, words("sound.listen"), self._listen, size=19)
        yield Button(see, words("sound.see"), self._see_clips, size=19, enabled=bool(self._own))
        yield Button(add, words("sound.add"), self._browse, size=19)

    def _delay(self, box: Box) -> Iterator[Widget]:
        words, app = self.words, self.app
        slider, rest = box.rows(2, 8)
        delay = app.settings.sound_delay_ms
        shown = words("sound.ms", ms=delay)
        yield Slider(slider, words("sound.delay"), _DELAYS, delay, shown, self._set_delay)
        button, hint = rest.cut_right(box.w / 3, 12)
        yield Label(hint.inset(8, 0), words("sound.delay_hint"), 16, MIST, wrap=True)
        yield Button(
            button,
            words("sound.measure"),
            lambda: app.push(TapAlongScene(app)),
            size=19,
            enabled=app.speakers.available,
        )

    def _load_reader(self) -> None:
        settings = self.app.settings
        self._own = settings.recordings or self._remembered.get("last")
        self._voice = self.app.speakers.voice(settings.speed, settings.recordings)
        self._sample_began: float | None = None

    def _choose(self, recordings: str | None) -> None:
        if self._own:
            self._remembered.put("last", self._own)
        self._voice.stop()
        self.app.change_settings(recordings=recordings)
        self._load_reader()
        self._listen()

    def _listen(self) -> None:
        self._voice.play(*_SAMPLE)
        self._sample_began = self.app.clock()

    def _set_voice_volume(self, volume: int) -> None:
        self.app.change_settings(voice_volume=volume)
        began = self._sample_began
        if began is None or self.app.clock() - began > self._voice.half(*_SAMPLE).ends_ms:
            self._listen()

    def _set_effects_volume(self, volume: int) -> None:
        self.app.change_settings(effects_volume=volume)
        self.app.speakers.effect("slap")

    def _set_delay(self, ms: int) -> None:
        self.app.change_settings(sound_delay_ms=ms)

    def _see_clips(self) -> None:
        if self._own:
            self.app.push(MappingScene(self.app, Path(self._own)))

    def _browse(self) -> None:
        self.app.push(BrowserScene(self.app, Path(self._own).parent if self._own else Path.home()))
