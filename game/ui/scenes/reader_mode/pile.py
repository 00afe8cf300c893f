"""A shuffled pile of reading cards, and the reader's place in it."""

import random
from collections.abc import Sequence

from game.poems.kimariji import kimariji
from game.poems.poem import OPENING_POEM
from game.poems.timeline import LEAD_IN_MS, SILENCE_MS, Verse, club_lead_in, timeline
from game.ui.app import App
from game.ui.board.narrator import Narrator
from game.ui.scenes.reader_mode.options import Options

_PAST_DECIDING = 6  # the first beat after the longest kimariji
_BREATH_MS = 300  # before any verse, with room for its clip's own lead


class Pile:
    def __init__(self, app: App, poems: Sequence[int], options: Options) -> None:
        self.order = random.Random(app.new_seed()).sample(poems, len(poems))
        self.place = 0
        self.reached = 0  # how many have been begun
        self.finished = False
        self._recalled = False
        self._clock, self._options = app.clock, options
        self._voice = app.speakers.voice(options.speed, app.settings.recordings)
        self.narrator = Narrator(app.clock, self._voice, app.settings.sound_delay_ms)
        self._breath_ms = _BREATH_MS + app.settings.sound_delay_ms
        self._read(0, with_lead_in=True)

    @property
    def number(self) -> int:
        return self.order[self.place]

    @property
    def following(self) -> int:
        return self.reached if self._recalled else self.place + 1

    @property
    def kimariji(self) -> str:
        return kimariji(self.number, set(self.order[self.place :]))

    @property
    def ms(self) -> float:
        return self.narrator.shown_ms()

    @property
    def can_skip(self) -> bool:
        return self.ms < -LEAD_IN_MS

    @property
    def revealed(self) -> bool:
        if self.finished:
            return True
        first = next(verse for verse in self.narrator.verses if verse.starts_ms == 0)
        return self.ms >= (0 if self._options.shown_at_once else first.ends_ms)

    @property
    def silent_ms(self) -> float:
        """Since the reading ended, so negative while it lasts."""
        return self.ms - self.narrator.verses[-1].ends_ms

    @property
    def next_in_ms(self) -> float | None:
        if self.finished or not self._options.interval_s:
            return None
        return 1000 * self._options.interval_s - self.silent_ms

    def step(self) -> None:
        self.narrator.step()
        if self.ms >= 0:
            self.reached = max(self.reached, self.place + 1)
        if self.next_in_ms is not None and self.next_in_ms <= 0:
            self.advance()

    def advance(self) -> None:
        """Before the first kana it only cuts the lead-in short, so no poem is skipped unheard."""
        if self.finished or 0 <= self.ms < self._voice.half(self.number, 1).onsets[_PAST_DECIDING]:
            return
        if self.ms < 0:
            self.narrator.thaw()
            if self.can_skip:
                self.narrator.reschedule(self._clock() + max(SILENCE_MS, self._breath_ms))
        elif self.following < len(self.order):
            self._read(self.following, with_lead_in=True)
        else:
            self._finish()

    def repeat(self) -> None:
        self.go_to(self.place)

    def go_back(self) -> None:
        self.go_to(max(0, self.place - 1))

    def go_to(self, place: int) -> None:
        self._read(place, with_lead_in=False)

    def recall(self, place: int) -> None:
        """Reads an earlier poem once more, after which the pile goes on from where it was."""
        self.go_to(place)
        self._recalled = True

    def pause(self) -> None:
        self.narrator.freeze(self._clock())

    def _read(self, place: int, with_lead_in: bool) -> None:
        self.place, self.finished, self._recalled = place, False, False
        reading = timeline(self._voice, self.number)
        verses: tuple[Verse, ...] = (reading.first, reading.second)
        if self._options.style == "club":
            previous = self.order[place - 1] if place else OPENING_POEM
            verses = (*(club_lead_in(self._voice, previous) if with_lead_in else ()), reading.first)
        self._begin(verses, max(LEAD_IN_MS, self._breath_ms - verses[0].starts_ms))

    def _finish(self) -> None:
        self.finished = True
        self.narrator.thaw()
        if self._options.style == "club":
            self._begin(
                [Verse(self.number, 2, 0, self._voice.half(self.number, 2))], self._breath_ms
            )

    def _begin(self, verses: Sequence[Verse], in_ms: float) -> None:
        # Timed from after the decoding, which can be slow enough to eat a first syllable.
        self.narrator.begin(verses, self._clock())
        self.narrator.reschedule(self._clock() + in_ms)
