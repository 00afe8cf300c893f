"""Renders scenes to PNG files: `python -m tools.gallery play menu-first --lang ja --size tall`."""

import argparse
import tempfile
from pathlib import Path

from game.words import LANGUAGES
from tools.gallery import SIZES, poses, topics
from tools.puppet import Puppet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="topics or scenes; all if none is given")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--size", nargs="+", choices=SIZES, default=["usual"])
    parser.add_argument("--text", choices=("normal", "large"), default="normal")
    parser.add_argument("--into", type=Path, default=Path("shots"))
    asked = parser.parse_args()
    asked.into.mkdir(parents=True, exist_ok=True)
    for topic in topics():
        if asked.names and not any(name.split("-")[0] == topic for name in asked.names):
            continue
        for name, pose in poses(topic).items():
            if asked.names and not {name, topic} & set(asked.names):
                continue
            for language in asked.lang:
                for size in asked.size:
                    with tempfile.TemporaryDirectory() as folder:
                        game = Puppet(Path(folder), SIZES[size], language)
                        game.app.change_settings(text_size=asked.text)
                        pose(game)
                        path = asked.into / f"{name}-{language}-{size}.png"
                        game.photograph(path)
                        print(path, *(f"OVERFLOWS: {text}" for text in game.app.canvas.overflowed))
                        game.close()


if __name__ == "__main__":
    main()
