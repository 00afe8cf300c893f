"""Render the reader's clips and their table of onsets."""

import argparse
import shutil
from collections.abc import Sequence
from pathlib import Path

from game.poems.timeline import KANA_MS, Speed
from tools.voice.chant import chant
from tools.voice.clips import LEAD_MS, Table, clip_path, write_table
from tools.voice.melody import melody
from tools.voice.options import add_selection
from tools.voice.rhythm import timing
from tools.voice.script import Half, read_script
from tools.voice.speech import Speaker
from tools.voice.vocoder import synthesise, write_clip

_PROGRAMS = {"hts_engine": "htsengine", "oggenc": "vorbis-tools"}


def onset_table(script: Sequence[Half]) -> Table:
    table = Table(LEAD_MS, {speed: {} for speed in KANA_MS})
    for speed, kana_ms in KANA_MS.items():
        for half in script:
            table.speeds[speed].setdefault(half.poem, []).append(timing(half, kana_ms))
    return table


def render(speaker: Speaker, half: Half, speeds: Sequence[Speed], folder: Path) -> None:
    """Writes the half's clip at each speed."""
    spoken = speaker.speak(half)
    for speed in speeds:
        times = timing(half, KANA_MS[speed])
        path = clip_path(folder, speed, half)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_clip(path, synthesise(chant(half, spoken, speaker.vowels, times), melody(times)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.voice.build", description=__doc__)
    parser.add_argument(
        "--voice", type=Path, default=Path("mei_normal.htsvoice"), help="Mei's voice file"
    )
    add_selection(parser, speeds=list(KANA_MS))
    options = parser.parse_args()
    if not options.voice.is_file():
        parser.error(f"{options.voice} does not exist; docs/voice.md says where to get it")
    for program, package in _PROGRAMS.items():
        if not shutil.which(program):
            parser.error(f"{program} is not on the PATH; Debian has it in {package}")
    script = read_script()
    speaker = Speaker(options.voice)
    for half in script:
        if half.poem in options.poems:
            render(speaker, half, options.speeds, options.folder)
    write_table(options.folder, onset_table(script))


if __name__ == "__main__":
    main()
