"""How well recordings are taken in: `python -m tools.measure_recordings`. It needs ffmpeg.

Each trial is a whole collection made from the built-in voice, with 50 ms to 2 s of silence first.
"""

import math
import random
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import msgspec

from game.audio.mixer import open_silent_mixer
from game.audio.recordings.collection import Collection, PoemHalf
from game.audio.recordings.envelope import percentile
from game.audio.recordings.intake import take_in
from game.audio.samples import length_ms
from game.poems.built_in_reader import BuiltInReader
from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS, OPENING_POEM, poem
from game.poems.timeline import Speed
from tools.trial_recordings import Room, held, recorded, silence, spoken, wav

SOFT_SOUNDS = "ふすせほさ"


class Trial(msgspec.Struct, frozen=True):
    name: str
    speed: Speed
    room: Room
    suffix: str = ".wav"
    one_file: bool = False
    held_ms: int = 0


TRIALS = (
    Trial("Clean WAV", "normal", Room()),
    Trial("MP3, 20 dB quieter, hiss 50 dB down", "club", Room(0.1, 0.003), ".mp3"),
    Trial("One file a poem, hiss 40 dB down", "slow", Room(0.5, 0.01), one_file=True),
    Trial("Hiss, hum and rumble, each 30 dB down", "fast", Room(0.5, 0.03, 0.03, 0.03)),
    Trial("Each first half's last sound held 3 s more", "club", Room(), held_ms=3000),
)


def write_collection(trial: Trial, folder: Path) -> dict[PoemHalf, int]:
    """Gives where each half truly starts."""
    chance = random.Random(3)
    starts = {}
    for number in (OPENING_POEM, *ALL_POEMS):
        files = {"": (1, 2)} if trial.one_file else {"a": (1,), "b": (2,)}
        for letter, halves in files.items():
            sound = silence(chance.choice((50, chance.randint(50, 400), chance.randint(50, 2000))))
            for half in halves:
                starts[number, half] = length_ms(sound)
                voice = held(spoken(number, half, trial.speed), trial.held_ms * (half == 1))
                sound += voice + silence(chance.randint(400, 1200))
            _save(wav(recorded(sound, trial.room)), folder / f"{number:03}{letter}{trial.suffix}")
    return starts


def _save(content: bytes, file: Path) -> None:
    if file.suffix == ".wav":
        file.write_bytes(content)
    else:
        encode = ["ffmpeg", "-v", "error", "-f", "wav", "-i", "-", "-ar", "44100", str(file)]
        subprocess.run(encode, input=content, check=True)


def figures(trial: Trial, collection: Collection, starts: dict[PoemHalf, int]) -> list[str]:
    errors = {
        (clip.poem, clip.half): float(abs(clip.start_ms - starts[clip.poem, clip.half]))
        for clip in collection.clips
    }
    soft = [error for (n, half), error in errors.items() if poem(n).beats(half)[0] in SOFT_SOUNDS]
    reader = BuiltInReader(trial.speed)
    lateness = [
        clip.start_ms - starts[clip.poem, 1] + clip.timing.onsets[at] - true
        for clip in collection.clips
        if clip.half == 1 and clip.poem != OPENING_POEM and (at := len(kimariji(clip.poem)) - 1)
        for true in [reader.half(clip.poem, 1).onsets[at]]
    ]
    loudness = [20 * math.log10(clip.gain * trial.room.gain) for clip in collection.clips]
    return [
        f"{sum(error <= 40 for error in errors.values())} of {len(starts)}",
        f"{sum(error <= 40 for error in soft)} of {len(soft)}",
        " / ".join(f"{percentile(list(errors.values()), share):.0f}" for share in (0.5, 0.95, 1)),
        f"{min(lateness)} / {median(lateness):.0f} / {max(lateness)}",
        f"{min(loudness):+.1f} to {max(loudness):+.1f}",
    ]


def main() -> None:
    open_silent_mixer()
    print("trial | within 40 ms | soft sounds | error | deciding kana late by | dB | seconds")
    for trial in TRIALS:
        with tempfile.TemporaryDirectory() as folder:
            starts = write_collection(trial, Path(folder))
            began = time.process_time()
            collection = take_in(Path(folder))
            took = f"{time.process_time() - began:.1f}"
        print(" | ".join([trial.name, *figures(trial, collection, starts), took]), flush=True)


if __name__ == "__main__":
    main()
