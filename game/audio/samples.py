"""Sound as the mixer holds it: 16-bit mono at 48 kHz. Decoding needs the mixer to be open."""

import io
import shutil
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path
from typing import TypeAlias

import pygame

from game.audio.mixer import RATE, SAMPLES_PER_MS
from game.refusal import Refusal

Samples: TypeAlias = "array[int]"

FULL_SCALE = 32767
MAX_SECONDS = 120
# Named outright, so that ffmpeg never takes a file for a playlist and opens what it lists.
FFMPEG_FORMATS = {".m4a": "mov", ".mp4": "mov", ".aac": "aac", ".wma": "asf"}
_FFMPEG_PATIENCE_S = 30


def decode(content: bytes, suffix: str) -> Samples:
    if content[4:8] == b"ftyp":  # an m4a, whatever it has been renamed to
        suffix = ".m4a"
    if suffix in FFMPEG_FORMATS:
        raw = _through_ffmpeg(content, suffix)
    else:
        try:
            raw = pygame.mixer.Sound(file=io.BytesIO(content)).get_raw()
        except pygame.error as error:
            raise Refusal("recordings.not_sound") from error
    if len(raw) > MAX_SECONDS * RATE * 2:
        raise Refusal("recordings.too_long", limit=MAX_SECONDS)
    return array("h", raw)


def _through_ffmpeg(content: bytes, suffix: str) -> bytes:
    program = shutil.which("ffmpeg")
    if program is None:
        raise Refusal("recordings.needs_ffmpeg", kind=suffix[1:])
    with tempfile.TemporaryDirectory() as folder:
        # An m4a's index may come last, which a pipe cannot seek to.
        copy = Path(folder, "clip")
        copy.write_bytes(content)
        reading = ["-nostdin", "-f", FFMPEG_FORMATS[suffix], "-i", str(copy)]
        writing = ["-vn", "-t", str(MAX_SECONDS + 1), "-ac", "1", "-ar", str(RATE), "-f"]
        try:
            return subprocess.run(
                [program, *reading, *writing, f"s16{sys.byteorder[0]}e", "-"],
                capture_output=True,
                check=True,
                timeout=_FFMPEG_PATIENCE_S,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ).stdout
        except (OSError, subprocess.SubprocessError) as error:
            raise Refusal("recordings.not_sound") from error


def length_ms(samples: Samples) -> int:
    return len(samples) // SAMPLES_PER_MS


def between(samples: Samples, from_ms: int, to_ms: int) -> Samples:
    """That stretch, with silence for whatever lies before the beginning."""
    silence = array("h", [0]) * (max(0, -from_ms) * SAMPLES_PER_MS)
    return silence + samples[max(0, from_ms) * SAMPLES_PER_MS : to_ms * SAMPLES_PER_MS]


def amplified(samples: Samples, gain: float) -> Samples:
    """The mixer can only turn a sound down, so a quiet one is turned up here."""
    limit = min(FULL_SCALE, int(FULL_SCALE / gain))
    rising = [int(value * gain) for value in range(limit + 1)]
    rising += rising[-1:] * (FULL_SCALE + 1 - limit)
    # A negative sample indexes the table from its end.
    table = rising[:-1] + [-value for value in rising[:0:-1]]
    return array("h", [table[value] for value in samples])


def faded(samples: Samples, in_ms: int, out_ms: int) -> Samples:
    """Eased in and out, since a cut through hiss would click."""
    eased = samples[:]
    rise, fall = (min(len(eased), ms * SAMPLES_PER_MS) for ms in (in_ms, out_ms))
    for index in range(rise):
        eased[index] = eased[index] * index // rise
    for index in range(fall):
        eased[-1 - index] = eased[-1 - index] * index // fall
    return eased
