"""All that the game sounds. With no device, everything runs just the same, unheard."""

from contextlib import suppress
from pathlib import Path
from typing import Literal, get_args

import pygame

from game.assets import asset
from game.audio.mixer import VOICE_CHANNEL, close_mixer, open_mixer
from game.audio.recordings.collection import CollectionCache
from game.audio.recordings.source import Source
from game.audio.voice import Voice
from game.poems.timeline import Speed
from game.refusal import Refusal

Effect = Literal["slap", "sweep", "fault", "deal", "result", "tick"]
EFFECTS: tuple[Effect, ...] = get_args(Effect)


def _amplitude(volume: int) -> float:
    """Squared, so that equal steps of a slider sound about equal; the mixer's least is 1/128."""
    return max((volume / 100) ** 2, 1 / 128) if volume else 0


class Speakers:
    def __init__(self, cache_folder: Path) -> None:
        self.collections = CollectionCache(cache_folder)
        self._heard: bool | None = None  # None until the mixer is opened
        self._effects: dict[Effect, pygame.mixer.Sound] = {}
        self._voice_volume = self._effects_volume = 100

    @property
    def available(self) -> bool:
        """Whether there is a sound device. Asking opens the mixer."""
        self.warm_up()
        return bool(self._heard)

    def warm_up(self) -> None:
        if self._heard is not None and pygame.mixer.get_init():
            return
        self._heard = open_mixer()
        self._effects = {
            name: pygame.mixer.Sound(asset("sounds", "effects", f"{name}.wav")) for name in EFFECTS
        }
        self.set_volumes(self._voice_volume, self._effects_volume)

    def set_volumes(self, voice: int, effects: int) -> None:
        self._voice_volume, self._effects_volume = voice, effects
        if self._effects and pygame.mixer.get_init():
            pygame.mixer.Channel(VOICE_CHANNEL).set_volume(_amplitude(voice))
            for name, sound in self._effects.items():
                # The tick stands in for the voice while the sound's delay is measured.
                sound.set_volume(_amplitude(voice if name == "tick" else effects))

    def effect(self, name: Effect) -> None:
        self.warm_up()
        self._effects[name].play()

    def hush(self) -> None:
        """Stops the effects, and leaves the voice."""
        if pygame.mixer.get_init():
            for sound in self._effects.values():
                sound.stop()

    def voice(self, speed: Speed, recordings: str | None = None) -> Voice:
        """The recordings at that path, if they have been taken in and are still there."""
        if recordings and (collection := self.collections.get(Path(recordings))):
            with suppress(Refusal):
                return Voice(speed, self._voice_channel, Source(Path(recordings)), collection.clips)
        return Voice(speed, self._voice_channel)

    def close(self) -> None:
        if self._heard is not None:
            self._heard, self._effects = None, {}
            close_mixer()

    def _voice_channel(self) -> pygame.mixer.Channel:
        self.warm_up()
        return pygame.mixer.Channel(VOICE_CHANNEL)
