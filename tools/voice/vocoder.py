"""Spectra and pitch into sound, with WORLD, and sound into Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np
import pyworld
from numpy.typing import NDArray

from tools.voice.chant import Chant
from tools.voice.clips import LEAD_MS
from tools.voice.frames import FRAME_MS, SAMPLE_RATE, Array, frequencies

# All four speeds must fit in 20 MB. From 0.5 up, the encoder also picks its block sizes by what is
# coming, and friend poems part nearly 60 ms before their deciding kana.
VORBIS_QUALITY = "0.15"

_BREATH_HZ = (0, 3000, 6000, 12_000)
_BREATH_SHARE = (0.001, 0.05, 0.4, 0.95)
_ALL_BREATH = 0.9999
_EDGE_MS = 4
_OVERRUN_FRAMES = 8
# A shared beat lasts a moment into the next, since the encoder smears any difference backwards.
_LINGER_MS = 5
_SAMPLES_PER_MS = SAMPLE_RATE // 1000


def synthesise(chant: Chant, pitch: Array) -> Array:
    """The clip's samples on a 16-bit scale, after its lead of silence."""
    samples = _world(chant, pitch, np.arange(len(pitch)))
    rise = np.linspace(0, 1, _EDGE_MS * _SAMPLES_PER_MS)
    # WORLD spreads each frame some 25 ms backwards, so a shared beat is made without the next.
    for end in reversed(chant.shared_ends):
        alone = _world(chant, pitch, np.minimum(np.arange(end + _OVERRUN_FRAMES), end - 1))
        start = (end * FRAME_MS + _LINGER_MS) * _SAMPLES_PER_MS
        join = slice(start, start + len(rise))
        samples[:start] = alone[:start]
        samples[join] = alone[join] * (1 - rise) + samples[join] * rise
    samples[: len(rise)] *= rise
    samples[-len(rise) :] *= rise[::-1]
    return np.concatenate([np.zeros(LEAD_MS * _SAMPLES_PER_MS), samples])


def _world(chant: Chant, pitch: Array, frames: NDArray[np.int64]) -> Array:
    limit = chant.voiced_up_to_hz[frames]
    breath = np.interp(frequencies(), _BREATH_HZ, _BREATH_SHARE)
    aperiodicity = np.where(frequencies() < limit[:, None], breath, _ALL_BREATH)
    power = np.exp(chant.spectra[frames])
    voice = pitch[frames] * 2 ** (chant.bend[frames] / 12) * (limit > 0)
    return pyworld.synthesize(voice, power, aperiodicity, SAMPLE_RATE, FRAME_MS)


def write_clip(path: Path, samples: Array) -> None:
    """Encodes the samples. A fixed serial number makes the same sound the same bytes."""
    if np.abs(samples).max() > np.iinfo(np.int16).max:
        raise RuntimeError(f"{path} would clip")
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={SAMPLE_RATE}"]
    subprocess.run(
        [
            "oggenc",
            "--quiet",
            *raw,
            f"--quality={VORBIS_QUALITY}",
            "--serial=1",
            "-o",
            str(path),
            "-",
        ],
        input=samples.round().astype("<i2").tobytes(),
        check=True,
    )
