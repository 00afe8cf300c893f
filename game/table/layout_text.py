"""A home layout as plain text: a row a line, read as people type it. See docs/layouts.md."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.poems.kana import plain
from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS
from game.poems.typed import parse_poem_list, poem_opening_with
from game.refusal import Refusal
from game.table.home_layout import HomeLayout
from game.table.territory import ROWS, Territory

VERSION = 1
MAX_LAYOUT_BYTES = 32_000
MAX_WORDS = 500

_MOST_NAMED = 8
_ROW_NAMES = (("top", "上", "upper"), ("middle", "中", "mid"), ("bottom", "下", "lower"))
_SIDE_NAMES = (("left", "左"), ("right", "右"))
_ROW = "|".join(name for names in _ROW_NAMES for name in names)
_SIDE = "|".join(name for names in _SIDE_NAMES for name in names)
_LABEL = re.compile(rf"\W*(?:自陣)?({_SIDE})?\W*({_ROW})(?:段|\W?row)?(?:\W*({_SIDE}))?(?![a-z])")
_NUMBERING = re.compile(r"\W*(?:row\W?[1-6]\b|[1-6][段行]目|[1-6](?:[:)]|\.\s))")
_VERSION_LINE = re.compile(r"\W*karuta\W?layout\W*(?:version|v)?\W*([0-9]{1,9})")
_COMMENT = re.compile(r"(?:#(?![0-9])|//|※).*")
_WORD = re.compile(r"([0-9]+(?:\.[0-9]+|[-~〜–][0-9]+)(?!\w)|[^\W_]+)")
_BARS = "|/‖│"


class _Line(NamedTuple):
    number: int
    row: int | None
    side: int | None
    words: list[str]
    gaps: list[str]  # before each word, and after the last


def format_layout(layout: HomeLayout) -> str:
    lines = [f"karuta-layout {VERSION}"]
    for row, names in enumerate(_ROW_NAMES):
        left, right = layout.homes.clusters[2 * row : 2 * row + 2]
        cards = (*map(kimariji, left), "|", *map(kimariji, reversed(right)))
        lines.append(f"{names[0]}: {' '.join(cards)}")
    return "\n".join(lines) + "\n"


def decode_layout(data: bytes) -> HomeLayout:
    """From UTF-8, Shift-JIS, or the UTF-16 that Notepad and Excel call Unicode."""
    if len(data) > MAX_LAYOUT_BYTES:
        raise _too_long()
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if marked else ("utf-8-sig", "cp932"):
        try:
            return parse_layout(data.decode(encoding))
        except UnicodeDecodeError:
            continue
    raise Refusal("layouts.refused.not_text")


def parse_layout(text: str) -> HomeLayout:
    if len(text) > MAX_LAYOUT_BYTES or len(_WORD.findall(text)) > MAX_WORDS:
        raise _too_long()
    if "\0" in text:
        raise Refusal("layouts.refused.not_text")
    lines = list(_lines_of_cards(text))
    if not lines:
        raise Refusal("layouts.refused.empty")
    as_seen: list[list[int]] = [[] for _ in range(2 * ROWS)]
    for line in _with_rows(lines):
        assert line.row is not None
        cards = [_cards(word, line.number) for word in line.words]
        on_left = _words_on_left(line)
        for side, part in enumerate((cards[:on_left], cards[on_left:])):
            as_seen[2 * line.row + side] += [card for span in part for card in span]
    clusters = (tuple(cards[:: -1 if index % 2 else 1]) for index, cards in enumerate(as_seen))
    homes = Territory(tuple(clusters))
    check_whole(homes)
    return HomeLayout(homes)


def check_whole(homes: Territory) -> None:
    """Refuses unless every poem has exactly one home."""
    counts = Counter(homes)
    missing = [card for card in ALL_POEMS if card not in counts]
    doubled = [card for card in ALL_POEMS if counts[card] > 1]
    if missing or doubled:
        code = "both" if missing and doubled else "missing" if missing else "doubled"
        raise Refusal(f"layouts.refused.{code}", missing=_named(missing), doubled=_named(doubled))


def _too_long() -> Refusal:
    return Refusal("layouts.refused.too_long", kilobytes=MAX_LAYOUT_BYTES // 1000, words=MAX_WORDS)


def _named(cards: Sequence[int]) -> str:
    named = ", ".join(f"{kimariji(card)} ({card})" for card in cards[:_MOST_NAMED])
    return named + (f" … +{len(cards) - _MOST_NAMED}" if len(cards) > _MOST_NAMED else "")


def _lines_of_cards(text: str) -> Iterator[_Line]:
    """Titles and notes are passed over. A label holds until the next, so a row may be wrapped."""
    row = side = None
    for number, typed in enumerate(plain(text).splitlines(), 1):
        if version := _VERSION_LINE.match(typed):
            if int(version[1]) > VERSION:
                raise Refusal("layouts.refused.newer", version=version[1])
            continue
        rest = _COMMENT.sub("", typed)
        label = _LABEL.match(rest)
        if label:
            row, side = _index(label[2], _ROW_NAMES), _index(label[1] or label[3], _SIDE_NAMES)
        if prefix := label or _NUMBERING.match(rest):
            rest = rest[prefix.end() :]
        parts = _WORD.split(rest)
        words, gaps = parts[1::2], parts[::2]
        if 2 * sum(map(_names_a_poem, words)) > len(words):
            yield _Line(number, row, side, words, gaps)


def _index(name: str | None, choices: Sequence[Sequence[str]]) -> int | None:
    return next((index for index, names in enumerate(choices) if name in names), None)


def _with_rows(lines: list[_Line]) -> list[_Line]:
    if lines[0].row is not None:
        return lines
    if len(lines) != ROWS:
        raise Refusal("layouts.refused.rows", count=len(lines))
    return [line._replace(row=row) for row, line in enumerate(lines)]


def _words_on_left(line: _Line) -> int:
    """Up to the bar, or else the one widest gap, or else the middle."""
    if line.side is not None:
        return 0 if line.side else len(line.words)
    inner = range(1, len(line.words))
    widths = [
        (sum(map(gap.count, _BARS)), len(gap.replace('"', "")) if index in inner else 0)
        for index, gap in enumerate(line.gaps)
    ]
    widest = max(widths)
    return widths.index(widest) if widths.count(widest) == 1 else len(line.words) // 2


def _names_a_poem(word: str) -> bool:
    try:
        _poems(word)
    except Refusal as refusal:
        return refusal.code == "poems.undecided"
    return True


def _cards(word: str, line: int) -> tuple[int, ...]:
    try:
        return _poems(word)
    except Refusal as cause:
        raise Refusal("layouts.refused.line", line=line, cause=cause) from None


def _poems(word: str) -> tuple[int, ...]:
    if word[0].isdecimal():
        # A spreadsheet may write 17 as 17.0.
        return parse_poem_list(re.sub(r"\.0+$", "", word[:40]))
    return (poem_opening_with(word),)
