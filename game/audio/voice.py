"""A reader who can be heard: the player's recordings where they serve, else the built-in one."""

from collections.abc import Callable, Iterable, Sequence

import pygame

from game.assets import asset
from game.audio.mixer import SAMPLES_PER_MS
from game.audio.recordings.collection import Clip, PoemHalf
from game.audio.recordings.source import Source
from game.audio.samples import Samples, amplified, between, decode, faded
from game.poems.built_in_reader import BuiltInReader, onset_table
from game.poems.timeline import Half, Speed
from game.refusal import Refusal

_FADE_IN_MS = 20
_TAIL_MS = 200  # kept after the voice ends, to fade out in


class Voice:
    """Every clip is cut to the same short lead, so the wait gives no poem away."""

    def __init__(
        self,
        speed: Speed,
        channel: Callable[[], pygame.mixer.Channel],
        source: Source | None = None,
        clips: Iterable[Clip] = (),
    ) -> None:
        self._built_in = BuiltInReader(speed)
        self._channel = channel
        self._source = source
        self._clips = {
            (clip.poem, clip.half): clip
            for clip in clips
            if source and source.sizes.get(clip.file) == clip.size
        }
        self._decoded: dict[PoemHalf, Samples] = {}
        self._sounding: pygame.mixer.Sound | None = None

    @property
    def has_recordings(self) -> bool:
        return bool(self._clips)

    def is_recorded(self, number: int, half: int) -> bool:
        return (number, half) in self._clips

    def half(self, number: int, half: int) -> Half:
        clip = self._clips.get((number, half))
        return clip.timing if clip else self._built_in.half(number, half)

    def lead_ms(self, number: int, half: int) -> int:
        """From `play` to the first kana."""
        return onset_table().lead_ms

    def prepare(self, halves: Sequence[PoemHalf]) -> None:
        """Decodes these and drops the others. Slow, so it is for between poems."""
        self._decoded = {each: self._samples(*each) for each in halves}

    def play(self, number: int, half: int, from_ms: int = 0) -> None:
        """Starts `from_ms` into the clip, lead included. Quick if the half was prepared."""
        rest = memoryview(self._samples(number, half))[max(0, from_ms) * SAMPLES_PER_MS :]
        self.stop()
        if rest:
            channel = self._channel()
            self._sounding = pygame.mixer.Sound(buffer=rest)
            volume = channel.get_volume()
            channel.play(self._sounding)
            channel.set_volume(volume)  # playing resets it

    def stop(self) -> None:
        if self._sounding and pygame.mixer.get_init():
            self._sounding.stop()
        self._sounding = None

    def _samples(self, number: int, half: int) -> Samples:
        if (number, half) in self._decoded:
            return self._decoded[number, half]
        self._channel()  # opens the mixer, which does the decoding
        if self._source and (clip := self._clips.get((number, half))):
            try:
                return self._cut(self._source.samples(clip.file), clip)
            except Refusal:
                del self._clips[number, half]
        file = asset("sounds", "voice", self._built_in.speed, f"{number:03}-{half}.ogg")
        return decode(file.read_bytes(), file.suffix)

    def _cut(self, whole: Samples, clip: Clip) -> Samples:
        begins = clip.start_ms - self.lead_ms(clip.poem, clip.half)
        ends = clip.start_ms + clip.timing.ends_ms + _TAIL_MS
        return faded(amplified(between(whole, begins, ends), clip.gain), _FADE_IN_MS, _TAIL_MS)
