"""Cuts the fonts down to what the game shows.

    python -m tools.subset_fonts YujiSyuku_400Regular.ttf KleeOne-SemiBold.ttf \\
        NotoEmoji_600SemiBold.ttf

Klee is in Debian's fonts-klee, and the others in the npm packages @expo-google-fonts/yuji-syuku and
@expo-google-fonts/noto-emoji.
"""

import argparse
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.ttProgram import Program

from game.assets import asset
from game.poems import poem
from game.ui.art.fonts import EMOJI

_DROPOUT_CONTROL = bytes.fromhex("b801ff85b0048d")
_TITLES = "百人一首かるた競技運命戦礼勝負序歌暗記級段お手つき"


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


def brush_characters() -> str:
    poems = [poem(number) for number in range(101)]
    written = "".join("".join(each.text) + each.poet for each in poems)
    return written + _span(0x3041, 0x3096) + _span(0x20, 0x7E) + _TITLES


def interface_characters() -> str:
    """All of Windows' Japanese character set, so that any player's name can be shown."""
    japanese = "".join(c for c in _span(0x2010, 0xFFEF) if c.encode("cp932", "ignore"))
    return brush_characters() + japanese + _span(0xA0, 0x17F) + "–—‘’“”…〜−‹›"


def cut(source: Path, characters: str, target: Path) -> None:
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
    font = subset.load_font(source, options)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters)
    subsetter.subset(font)
    # FreeType hints a font with no program of its own by analysing every glyph, which is several
    # times slower. This one only turns on dropout control, and leaves the shapes as drawn.
    font["prep"] = newTable("prep")
    font["prep"].program = Program()
    font["prep"].program.fromBytecode(_DROPOUT_CONTROL * 2)
    subset.save_font(font, target, options)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("yuji", type=Path)
    parser.add_argument("klee", type=Path)
    parser.add_argument("emoji", type=Path)
    fonts = parser.parse_args()
    cut(fonts.yuji, brush_characters(), asset("fonts", "YujiSyuku.ttf"))
    cut(fonts.klee, interface_characters(), asset("fonts", "KleeOne.ttf"))
    cut(
        fonts.emoji, "".join(EMOJI.findall(_span(0x2000, 0x1FAFF))), asset("fonts", "NotoEmoji.ttf")
    )


if __name__ == "__main__":
    main()
