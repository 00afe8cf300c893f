"""Measure where each kana begins in the decoded clips, against the table of onsets."""

import argparse
from collections.abc import Sequence

import numpy as np

from game.poems.timeline import KANA_MS
from tools.voice.clips import clip_path, read_table
from tools.voice.decoding import decode
from tools.voice.frames import FRAME_MS, SAMPLE_RATE, Array
from tools.voice.options import add_selection
from tools.voice.script import read_script

TOLERANCE_MS = 30

_HOP = SAMPLE_RATE * FRAME_MS // 1000
_WINDOW = 4 * _HOP
_BAND_EDGES_HZ = (0, 450, 750, 1100, 1500, 2000, 2600, 3400, 4500)
# How far below the clip's loudest frame a sound still counts as the first.
_AUDIBLE_DB = 35
_REACH_FRAMES = 3


def band_power(samples: Array) -> Array:
    """The power in each band, in a row centred on every frame."""
    padded = np.pad(samples, _WINDOW // 2)
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW))) ** 2
    edges = [hz * _WINDOW // SAMPLE_RATE for hz in _BAND_EDGES_HZ]
    return np.asarray(np.add.reduceat(power, edges, axis=1))


def heard_onsets(samples: Array, expected_ms: Sequence[int], kana_ms: int) -> list[int]:
    """Where each kana begins in the clip, looking half a beat either side of where it should.

    The first begins with the first sound. Any other begins where the vowel before it gives way:
    the steepest loss of sound below 4.5 kHz, counted band by band.
    """
    power = band_power(samples)
    level = power.sum(axis=1) / power.sum(axis=1).max()
    vowel_bands = power[:, :-1] ** 0.25
    before, after = (np.roll(vowel_bands, way * _REACH_FRAMES, axis=0) for way in (1, -1))
    loss = np.linalg.norm(np.maximum(before - after, 0), axis=1)
    frames = [int(np.argmax(level > 10 ** (-_AUDIBLE_DB / 10)))]
    for ms in expected_ms[1:]:
        start = (ms - kana_ms // 2) // FRAME_MS
        frames.append(start + int(np.argmax(loss[start : start + kana_ms // FRAME_MS])))
    return [frame * FRAME_MS for frame in frames]


def summary(errors_ms: Array) -> str:
    distance = np.abs(errors_ms)
    return (
        f"{np.mean(distance <= TOLERANCE_MS):.1%} of {len(distance)} within {TOLERANCE_MS} ms"
        f" (median {np.median(distance):.0f}, worst {distance.max():.0f})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.measure", description=__doc__)
    add_selection(parser, speeds=list(KANA_MS))
    parser.add_argument(
        "--shift", type=int, default=0, metavar="MS", help="a control: make the table this late"
    )
    options = parser.parse_args()
    table = read_table(options.folder)
    script = [half for half in read_script() if half.poem in options.poems]
    for speed in options.speeds:
        errors: dict[str, list[int]] = {"every kana": [], "first kana": [], "deciding kana": []}
        for half in script:
            expected = [
                table.lead_ms + options.shift + ms for ms in table.timing(speed, half).onsets
            ]
            heard = heard_onsets(
                decode(clip_path(options.folder, speed, half)), expected, KANA_MS[speed]
            )
            late = [found - due for found, due in zip(heard, expected, strict=True)]
            errors["every kana"] += late
            errors["first kana"].append(late[0])
            if half.number == 1:
                errors["deciding kana"].append(late[half.shared])
        for kind, late in errors.items():
            print(f"{speed}, {kind}: {summary(np.array(late))}")


if __name__ == "__main__":
    main()
