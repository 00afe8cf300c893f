"""Recordings like a player's, made from the built-in voice so that their true times are known."""

import io
import math
import random
import wave
from array import array
from functools import cache
from itertools import cycle
from operator import add

import msgspec

from game.assets import asset
from game.audio.mixer import RATE, SAMPLES_PER_MS
from game.audio.recordings.speech import LEVEL
from game.audio.samples import Samples, amplified, between, decode, length_ms
from game.poems.built_in_reader import onset_table
from game.poems.timeline import Speed

_BEFORE_THE_FADE_MS = 400
_LOOP_MS = 20


class Room(msgspec.Struct, frozen=True):
    """How a recording was made. Its three noises are shares of the voice's level."""

    gain: float = 1
    hiss: float = 0
    hum: float = 0
    rumble: float = 0


def spoken(number: int, half: int, speed: Speed = "fast") -> Samples:
    """The built-in clip from its first kana on."""
    file = asset("sounds", "voice", speed, f"{number:03}-{half}.ogg")
    whole = decode(file.read_bytes(), file.suffix)
    return between(whole, onset_table().lead_ms, length_ms(whole))


def held(sound: Samples, ms: int) -> Samples:
    """A first half whose last sound is drawn out for so much longer, as club readers do."""
    at = length_ms(sound) - _BEFORE_THE_FADE_MS
    steady = between(sound, at - _LOOP_MS, at) * (ms // _LOOP_MS)
    return between(sound, 0, at) + steady + between(sound, at, length_ms(sound))


def silence(ms: int) -> Samples:
    return array("h", [0]) * (ms * SAMPLES_PER_MS)


def recorded(sound: Samples, room: Room) -> Samples:
    if room.gain != 1:
        sound = amplified(sound, room.gain)
    noisy = room.hiss or room.hum or room.rumble
    return array("h", map(add, sound, cycle(_noise(room)))) if noisy else sound


@cache
def _noise(room: Room) -> list[int]:
    chance, rumble, noise = random.Random(1), 0.0, []
    for index in range(RATE * 17 // 10):
        rumble = 0.995 * rumble + chance.gauss(0, 0.1 * room.rumble)
        hum = room.hum * 2**0.5 * math.sin(math.tau * 50 * index / RATE)
        noise.append(round(LEVEL * room.gain * (chance.gauss(0, room.hiss) + hum + rumble)))
    return noise


def wav(sound: Samples) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(sound)
    return content.getvalue()
