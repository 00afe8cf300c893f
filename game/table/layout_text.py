"""A home layout as plain text: a row a line, read as people type it. See docs/layouts.md."""

import codecs
import csv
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
from game.table.layout_columns import Cluster, as_rows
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
_ASIDE = re.compile(r"(?:#(?![0-9])|//|※).*|\(?[0-9]{1,3}枚\)?")
_WORD = re.compile(r"([0-9]+(?:\.[0-9]+|[-~〜–][0-9]+)(?!\w)|[^\W_]+)")
_BARS = "|/‖│"
_REMARKS_HEADING = re.compile(
    r'([,;\t]) *"?(?:備考|めも|こめんと|remarks?|notes?|memo|comments?)\W*$'
)


class _Label(NamedTuple):
    row: int
    side: int | None


class _Run(NamedTuple):
    """Cards written one after another, on one line or several."""

    cards: list[tuple[int, ...]]  # a word each, since a span holds many
    gaps: list[str]  # before each word, and after the last

    def then(self, more: "_Run") -> "_Run":
        gap = f"{self.gaps[-1]}\n{more.gaps[0]}"
        return _Run(self.cards + more.cards, [*self.gaps[:-1], gap, *more.gaps[1:]])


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
    for (row, side), run in _labelled(lines).items():
        on_left = _divide(run) if side is None else 0 if side else len(run.cards)
        for index, span in enumerate(run.cards):
            as_seen[2 * row + (index >= on_left)] += span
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


def _lines_of_cards(text: str) -> Iterator[tuple[_Label | None, _Run]]:
    """Titles and notes are passed over. A label holds until the next, so a row may be wrapped."""
    label = None
    rows = as_rows(list(_without_remarks(plain(text).splitlines())), _cluster_named, _names_a_poem)
    for number, typed in rows:
        if version := _VERSION_LINE.match(typed):
            if int(version[1]) > VERSION:
                raise Refusal("layouts.refused.newer", version=version[1])
            continue
        line = _ASIDE.sub("", typed)
        named = _LABEL.match(line)
        prefix = named or _NUMBERING.match(line)
        parts = _WORD.split(line[prefix.end() if prefix else 0 :])
        words, gaps = parts[1::2], parts[::2]
        mostly_poems = 2 * sum(map(_names_a_poem, words)) > len(words)
        if words and not mostly_poems and not (named and ":" in gaps[0]):
            continue
        if named:
            side = named[1] or named[3]
            label = _Label(
                _index(named[2], _ROW_NAMES), _index(side, _SIDE_NAMES) if side else None
            )
        if words:
            yield label, _Run([_cards(word, number) for word in words], gaps)


def _without_remarks(lines: list[str]) -> Iterator[str]:
    """A sheet's last column is dropped if its heading says that it holds remarks."""
    delimiter, columns = "", 0
    for line in lines:
        if delimiter:
            cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter))
            yield delimiter.join(cells[:columns])
        elif (heading := _REMARKS_HEADING.search(line)) and not _ASIDE.search(line):
            delimiter, columns = heading[1], line.count(heading[1], 0, heading.end(1))
            yield line[: heading.start()]
        else:
            yield line


def _cluster_named(cell: str) -> Cluster | None:
    named = _LABEL.fullmatch(cell)
    if named is None or not (side := named[1] or named[3]):
        return None
    return _ROW_NAMES[_index(named[2], _ROW_NAMES)][0], _SIDE_NAMES[_index(side, _SIDE_NAMES)][0]


def _index(name: str, choices: Sequence[Sequence[str]]) -> int:
    return next(index for index, names in enumerate(choices) if name in names)


def _labelled(lines: list[tuple[_Label | None, _Run]]) -> dict[_Label, _Run]:
    if len(lines) == 2 * ROWS and not any(label or _has_divide(run) for label, run in lines):
        return {_Label(*divmod(index, 2)): run for index, (_, run) in enumerate(lines)}
    runs: dict[_Label, _Run] = {}
    for row, (written, run) in enumerate(lines):
        if written is None and len(lines) != ROWS:
            raise Refusal("layouts.refused.rows", count=len(lines))
        label = written or _Label(row, None)
        runs[label] = runs[label].then(run) if label in runs else run
    return runs


def _has_divide(run: _Run) -> bool:
    """One bar marks a whole row. Many are only what lies between its cards."""
    return sum(any(bar in gap for bar in _BARS) for gap in run.gaps) == 1


def _divide(run: _Run) -> int:
    """How many words are on the left: up to the bar, the one widest gap, or else the middle."""
    inner = range(1, len(run.cards))
    widths = [
        (sum(map(gap.count, _BARS)), "\n" in gap, _width(gap) * (index in inner))
        for index, gap in enumerate(run.gaps)
    ]
    widest = max(widths)
    return widths.index(widest) if widths.count(widest) == 1 else len(run.cards) // 2


def _width(gap: str) -> float:
    """A cell's edge is a little wider than a space."""
    return len(gap.replace('"', "")) + 0.5 * any(edge in gap for edge in ",;\t")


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
