"""One poem read aloud, for its own sake."""

from game.poems.timeline import timeline
from game.ui.app import App
from game.ui.board.narrator import Narrator
from game.ui.board.ticker import beats_heard

_BREATH_MS = 400


class Listening:
    def __init__(self, app: App) -> None:
        self._app = app
        self._narrator: Narrator | None = None
        self.beats_heard = 0

    @property
    def playing(self) -> bool:
        return self._narrator is not None

    def toggle(self, number: int) -> None:
        if self.playing:
            self.stop()
            return
        app, settings = self._app, self._app.settings
        voice = app.speakers.voice(settings.speed, settings.recordings)
        voice.prepare([(number, 1), (number, 2)])
        reading = timeline(voice, number)
        self._narrator = Narrator(app.clock, voice, settings.sound_delay_ms)
        due = app.clock() + _BREATH_MS + settings.sound_delay_ms
        self._narrator.begin((reading.first, reading.second), due)

    def stop(self) -> None:
        if self._narrator:
            self._narrator.stop()
        self._narrator, self.beats_heard = None, 0

    def step(self) -> bool:
        """Says whether there is anything new to show."""
        if not self._narrator:
            return False
        self._narrator.step()
        verses, ms = self._narrator.verses, self._narrator.shown_ms()
        if ms > verses[-1].ends_ms + _BREATH_MS:
            self._narrator.finish()
            self._narrator, self.beats_heard = None, 0
            return True
        before, self.beats_heard = self.beats_heard, beats_heard(verses, ms)
        return self.beats_heard != before
