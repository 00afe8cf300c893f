"""Measure how often speech recognition takes the reader's clips for the right poem."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean

import numpy as np

from game.poems import OPENING_POEM
from tools.voice.clips import clip_path
from tools.voice.decoding import decode
from tools.voice.hearing import Hearing, judge
from tools.voice.options import add_selection
from tools.voice.script import halves
from tools.voice.whisper import RATE, Whisper

_BATCH = 10


def transcripts(
    whisper: Whisper, folder: Path, speed: str, poems: Sequence[int]
) -> Iterator[tuple[int, str]]:
    """Each poem's two clips, heard as one."""
    for start in range(0, len(poems), _BATCH):
        batch = poems[start : start + _BATCH]
        sounds = [
            np.concatenate(
                [decode(clip_path(folder, speed, half), RATE) for half in halves(number)]
            )
            for number in batch
        ]
        yield from zip(batch, whisper.transcribe(sounds), strict=True)


def summary(hearings: dict[int, Hearing]) -> Iterator[str]:
    misses = {
        "nearest by the whole poem": [n for n, h in hearings.items() if h.nearest_by_whole != n],
        "nearest by the first half": [
            n for n, h in hearings.items() if h.nearest_by_first_half != n
        ],
        "first kana right": [n for n, h in hearings.items() if not h.first_kana_right],
        "deciding kana right": [n for n, h in hearings.items() if not h.deciding_kana_right],
        "whole kimariji right": [n for n, h in hearings.items() if not h.kimariji_right],
    }
    for measure, missed in misses.items():
        yield f"{measure}: {len(hearings) - len(missed)} of {len(hearings)}, missing {missed}"
    yield f"kana in common with the poem: {mean(h.likeness for h in hearings.values()):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.recognise", description=__doc__)
    add_selection(parser, speeds=["club"])
    options = parser.parse_args()
    poems = [number for number in options.poems if number != OPENING_POEM]
    if not poems:
        parser.error("the opening poem has no kimariji to recognise; name one of the hundred")
    whisper = Whisper()
    for speed in options.speeds:
        hearings = {}
        for number, transcript in transcripts(whisper, options.folder, speed, poems):
            print(f"{speed} {number:3} {transcript}", flush=True)
            hearings[number] = judge(number, transcript)
        print(*summary(hearings), sep="\n")


if __name__ == "__main__":
    main()
