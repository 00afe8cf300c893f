"""Renders scenes to PNG files: `python -m tools.gallery play menu-first --lang ja --size tall`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from game.words import LANGUAGES, Language
from tools.gallery import SIZES, Pose, poses, topics
from tools.puppet import Puppet

_README_PICTURES: dict[str, tuple[str, Language]] = {
    "play": ("play-newcomer", "en"),
    "menu": ("menu-first", "en"),
    "competition": ("play-why", "en"),
    "competition-ja": ("play-why", "ja"),
}


def render(
    pose: Pose, path: Path, language: Language, size: str = "usual", text: str = "normal"
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        game = Puppet(Path(folder), SIZES[size], language)
        game.app.change_settings(text_size=text)
        pose(game)
        game.photograph(path)
        print(path, *(f"OVERFLOWS: {text}" for text in game.app.canvas.overflowed))
        game.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="topics or scenes; all if none is given")
    parser.add_argument("--lang", nargs="+", choices=LANGUAGES, default=["en"])
    parser.add_argument("--size", nargs="+", choices=SIZES, default=["usual"])
    parser.add_argument("--text", choices=("normal", "large"), default="normal")
    parser.add_argument("--into", type=Path, default=Path("shots"))
    parser.add_argument("--readme", action="store_true", help="make the READMEs' pictures instead")
    asked = parser.parse_args()
    known = {name: pose for topic in topics() for name, pose in poses(topic).items()}
    if asked.readme:
        for picture, (name, language) in _README_PICTURES.items():
            render(known[name], Path("docs", "pictures", f"{picture}.png"), language)
        return
    if unknown := set(asked.names) - {*known, *topics()}:
        parser.error(f"no such topic or scene: {', '.join(sorted(unknown))}")
    wanted = [n for n in known if not asked.names or {n, n.split("-")[0]} & set(asked.names)]
    for name, language, size in product(wanted, asked.lang, asked.size):
        render(
            known[name], asked.into / f"{name}-{language}-{size}.png", language, size, asked.text
        )


if __name__ == "__main__":
    main()
