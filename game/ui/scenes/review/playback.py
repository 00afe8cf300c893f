"""A place in a reviewed match, which can stand still or run on from poem to poem."""

from typing import TYPE_CHECKING

from game.coach.review import Moment, Review
from game.poems.timeline import timeline
from game.ui.app import App
from game.ui.board.narrator import Narrator

if TYPE_CHECKING:
    from game.audio.voice import Voice

RATES = (0.5, 1.0, 2.0)
_LEAD_IN_MS = 900
_RESULT_STAYS_MS = 2000


def same_voice(app: App, review: Review, moment: Moment) -> "Voice | None":
    """The reader's voice, if this machine has one that reads the poem just as it was read."""
    setup = review.match.record.setup
    if setup is None or not setup.voice:
        return None
    for recordings in (app.settings.recordings, None):
        voice = app.speakers.voice(setup.speed, recordings)
        if timeline(voice, moment.poem).onsets == moment.judged.timeline.onsets:
            return voice
    return None


class Playback:
    """`ms` is the time in the present reading. The voice is heard at full speed only."""

    def __init__(self, app: App, review: Review) -> None:
        self._app, self._review = app, review
        self._narrator: Narrator | None = None
        self._stepped_ms = app.animation_ms
        self.index, self.rate, self.playing = 0, 1.0, False
        self.ms: float = self.moment.ends_ms

    @property
    def moment(self) -> Moment:
        return self._review.moments[self.index]

    @property
    def over(self) -> bool:
        """Whether this reading's result can be shown."""
        return self.ms >= self.moment.ends_ms

    def go_to(self, index: int) -> None:
        self.index = min(max(index, 0), len(self._review.moments) - 1)
        self.ms = -_LEAD_IN_MS if self.playing else self.moment.ends_ms
        self._cue_voice()

    def seek(self, ms: float) -> None:
        self.pause()
        self.ms = min(max(ms, 0), self.moment.ends_ms)

    def play(self) -> None:
        self.playing, self._stepped_ms = True, self._app.animation_ms
        if self.over:
            self.ms = -_LEAD_IN_MS
        self._cue_voice()

    def pause(self) -> None:
        self.playing = False
        self._cue_voice()

    def set_rate(self, rate: float) -> None:
        self.rate = rate
        self._cue_voice()

    def step(self) -> None:
        before, self._stepped_ms = self._stepped_ms, self._app.animation_ms
        self.ms += (self._stepped_ms - before) * self.rate
        if self._narrator:
            self._narrator.step()
        if self.ms >= self.moment.ends_ms + _RESULT_STAYS_MS:
            if self.index + 1 < len(self._review.moments):
                self.go_to(self.index + 1)
            else:
                self.pause()

    def _cue_voice(self) -> None:
        if self._narrator:
            self._narrator.stop()
        self._narrator = None
        heard = self.playing and self.rate == 1
        if heard and (voice := same_voice(self._app, self._review, self.moment)):
            reading = self.moment.judged.timeline
            verses = [
                v for v in (reading.first, reading.second) if v.starts_ms < self.moment.ends_ms
            ]
            self._narrator = Narrator(lambda: self.ms, voice, self._app.settings.sound_delay_ms)
            self._narrator.begin(verses, due=0)
            self._narrator.join(due=0)
