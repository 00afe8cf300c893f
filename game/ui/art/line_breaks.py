"""Where a line may break: between words in English, and between phrases in Japanese."""

import re
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from budoux import Parser

_JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
_WORD = re.compile("[^ \u3000]+[ \u3000]*|[ \u3000]+")
_NEVER_FIRST = "、。，．）」』！？ーゃゅょっャュョッ…：・"


def wrapped(text: str, width: int, measure: Callable[[str], int]) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in (
            [paragraph] if measure(paragraph) <= width else _pieces(paragraph, width, measure)
        ):
            if line and measure(line + piece.rstrip()) > width:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line.rstrip())
    return lines


def _pieces(paragraph: str, width: int, measure: Callable[[str], int]) -> list[str]:
    pieces: list[str] = []
    for word in _WORD.findall(paragraph):
        if measure(word.rstrip()) <= width / 3 or not _JAPANESE.search(word):
            phrases = [word]
        else:
            phrases = _parser().parse(word)
        for phrase in phrases:
            for piece in [phrase] if measure(phrase.rstrip()) <= width else phrase:
                if pieces and piece[0] in _NEVER_FIRST:
                    pieces[-1] += piece
                else:
                    pieces.append(piece)
    return pieces


@cache
def _parser() -> "Parser":
    import budoux

    return budoux.load_default_japanese_parser()
