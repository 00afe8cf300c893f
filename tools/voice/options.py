"""The flags that the builder and the measurements share."""

import argparse
from pathlib import Path

from game.poems import ALL_POEMS, OPENING_POEM
from game.poems.timeline import KANA_MS
from tools.voice.clips import FOLDER


def add_selection(parser: argparse.ArgumentParser, speeds: list[str]) -> None:
    """Adds --folder, --speeds (by default `speeds`) and --poems."""
    every_poem = [OPENING_POEM, *ALL_POEMS]
    parser.add_argument("--folder", type=Path, default=FOLDER, help="default: sounds/voice")
    parser.add_argument("--speeds", nargs="+", choices=list(KANA_MS), default=speeds)
    parser.add_argument(
        "--poems",
        nargs="+",
        type=int,
        choices=every_poem,
        default=every_poem,
        metavar="N",
        help="default: all, with 0 for the opening poem",
    )
