"""Where a line may break: between words in English, and between phrases in Japanese."""

import re
from collections.abc import Callable
from functools import cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from budoux import Parser

_WORD = re.compile("[^ \u3000]+[ \u3000]*|[ \u3000]+")
_LATIN_OR_LETTER = re.compile("[0-9A-Za-z]+(?:[.'][0-9A-Za-z]+)*|.")
_KEPT_WHOLE = re.compile("[上下]の句|決まり字|「[^「」]{1,10}」|" + _LATIN_OR_LETTER.pattern)
_NEVER_LAST = "（「『"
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
        if measure(word.rstrip()) <= width / 3 or not any(
            "ぁ" <= c <= "ヿ" or "一" <= c <= "鿿" for c in word
        ):
            phrases = [word]
        else:
            phrases = _phrases(word)
        for phrase in phrases:
            for piece in _fitting(phrase, width, measure):
                if pieces and (piece[0] in _NEVER_FIRST or pieces[-1][-1] in _NEVER_LAST):
                    pieces[-1] += piece
                else:
                    pieces.append(piece)
    return pieces


def _phrases(text: str) -> list[str]:
    """The parser knows neither kimariji nor Latin words, and would cut through them."""
    allowed = {whole.end() for whole in _KEPT_WHOLE.finditer(text)}
    ends = [end for end in accumulate(map(len, _parser().parse(text))) if end in allowed]
    return [text[start:end] for start, end in pairwise([0, *ends])]


def _fitting(text: str, width: int, measure: Callable[[str], int]) -> list[str]:
    """What is too wide for any line is cut, as coarsely as will do."""
    if len(text) == 1 or measure(text.rstrip()) <= width:
        return [text]
    cuts = _KEPT_WHOLE.findall(text), _LATIN_OR_LETTER.findall(text), list(text)
    parts = next(cut for cut in cuts if len(cut) > 1)
    return [piece for part in parts for piece in _fitting(part, width, measure)]


@cache
def _parser() -> "Parser":
    import budoux

    return budoux.load_default_japanese_parser()
