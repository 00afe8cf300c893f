"""Renders the effects into sounds/effects/: `python -m tools.effects`."""

import math
import random
import struct
import wave
from collections.abc import Iterable

from game.assets import asset
from game.audio.mixer import RATE

Wave = list[float]


def noise(seconds: float, low_hz: float, high_hz: float, seed: int = 0) -> Wave:
    """Hiss between two pitches, with a peak of one."""
    chance = random.Random(seed)
    slow, quick = (1 - math.exp(-math.tau * hz / RATE) for hz in (low_hz, high_hz))
    once = twice = rumble = 0.0
    hiss = []
    for _ in range(int(seconds * RATE)):
        once += quick * (chance.uniform(-1, 1) - once)
        twice += quick * (once - twice)
        rumble += slow * (twice - rumble)
        hiss.append(twice - rumble)
    return scaled(hiss, 1)


def tone(seconds: float, hz: float) -> Wave:
    return [math.sin(math.tau * hz * index / RATE) for index in range(int(seconds * RATE))]


def struck(sound: Wave, decay_s: float) -> Wave:
    """Up in half a millisecond, then dying away."""
    return [
        value * min(1, index / 24) * math.exp(-index / RATE / decay_s)
        for index, value in enumerate(sound)
    ]


def scaled(sound: Wave, peak: float) -> Wave:
    gain = peak / max(map(abs, sound))
    return [value * gain for value in sound]


def mixed(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """Each part is (when it starts in seconds, how loud it is, its sound)."""
    whole: Wave = []
    for starts, level, sound in parts:
        first = int(starts * RATE)
        whole += [0.0] * (first + len(sound) - len(whole))
        for index, value in enumerate(sound, first):
            whole[index] += level * value
    return whole


def slap() -> Wave:
    """The crack of a palm on card, over the thud of the mat."""
    crack, body = struck(noise(0.2, 900, 6000), 0.012), struck(noise(0.2, 120, 900, 1), 0.03)
    return mixed([(0, 1, crack), (0, 0.9, body), (0, 0.6, struck(tone(0.2, 105), 0.035))])


def sweep() -> Wave:
    """A hand along the rush, and cards landing."""
    hiss = noise(0.2, 1200, 5000)
    swish = [value * math.sin(math.pi * n / len(hiss)) ** 2 for n, value in enumerate(hiss)]
    landings = [(0.2, 0.6), (0.27, 0.45), (0.31, 0.3), (0.39, 0.18)]
    return mixed(
        [(0, 0.8, swish), *((at, level, flick(n)) for n, (at, level) in enumerate(landings))]
    )


def flick(seed: int) -> Wave:
    return struck(noise(0.06, 700, 4500, seed), 0.008)


def deal() -> Wave:
    return mixed((n * 0.065, 1 - 0.2 * (n % 3), flick(n)) for n in range(10))


def block(hz: float, decay_s: float) -> Wave:
    """A wood block, whose overtones are not harmonic."""
    overtones = ((1, 1.0), (2.76, 0.45), (5.4, 0.15))
    return mixed(
        (0, level, struck(tone(decay_s * 6, hz * ratio), decay_s / ratio**0.5))
        for ratio, level in overtones
    )


def fault() -> Wave:
    return mixed([(0, 1, block(233, 0.045)), (0.13, 1, block(165, 0.06))])


def string(hz: float, seconds: float) -> Wave:
    """A koto string, plucked near its end."""
    return mixed(
        (0, math.sin(n * math.pi / 7) / n, struck(tone(seconds, hz * n), 0.36 / n**0.7))
        for n in range(1, 7)
    )


def result() -> Wave:
    """Up the koto's hirajoshi tuning: a close that suits a win or a loss."""
    notes = ((0, 293.7), (0.11, 392.0), (0.22, 440.0), (0.33, 466.2), (0.5, 587.3))
    return mixed((at, 1, string(hz, 1.9 - at)) for at, hz in notes)


def write(name: str, sound: Wave) -> None:
    fade = RATE // 100
    eased = [value * min(1, (len(sound) - 1 - n) / fade) for n, value in enumerate(sound)]
    with wave.open(str(asset("sounds", "effects", f"{name}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(eased)}h", *(round(v * 32767) for v in eased)))


def main() -> None:
    write("slap", scaled(slap(), 0.9))
    write("sweep", scaled(sweep(), 0.7))
    write("fault", scaled(fault(), 0.7))
    write("deal", scaled(deal(), 0.5))
    write("result", scaled(result(), 0.6))
    write("tick", scaled(block(880, 0.015), 0.7))


if __name__ == "__main__":
    main()
