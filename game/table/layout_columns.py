"""Sheets that run down the page, turned into the labelled rows that a layout is read from."""

import csv
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

Cluster = tuple[str, str]  # its row and its side, as the sheet names them
_FEWEST_CARD_LINES = 30


def as_rows(
    lines: list[str],
    cluster_named: Callable[[str], Cluster | None],
    is_poem: Callable[[str], bool],
) -> list[str]:
    """A column for each cluster, or a line for each card, both listed from the edge inward.

    Anything else is given back as it is.
    """
    delimiter = max("\t,;", key=lambda mark: sum(mark in line for line in lines))
    table = [_cells(line, delimiter) for line in lines]
    placed = list(_by_column(table, cluster_named))
    if not placed:
        placed = list(_by_line(table, cluster_named, is_poem))
        if len(placed) < _FEWEST_CARD_LINES:
            return lines
    clusters: dict[Cluster, list[str]] = {}
    for cluster, card in placed:
        clusters.setdefault(cluster, []).append(card)
    return [
        f"{row} {side}: {' '.join(reversed(cards) if side == 'right' else cards)}"
        for (row, side), cards in clusters.items()
    ]


def _cells(line: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _by_column(
    table: Sequence[list[str]], cluster_named: Callable[[str], Cluster | None]
) -> Iterator[tuple[Cluster, str]]:
    headings: list[Cluster | None] = []
    for cells in table:
        if headings:
            yield from ((each, c) for each, c in zip(headings, cells, strict=False) if each and c)
        elif len(set(filter(None, map(cluster_named, cells)))) > 2:
            headings = list(map(cluster_named, cells))


def _by_line(
    table: Sequence[list[str]],
    cluster_named: Callable[[str], Cluster | None],
    is_poem: Callable[[str], bool],
) -> Iterator[tuple[Cluster, str]]:
    """The row and the side may have a cell each. A kimariji is believed before a number."""
    for cells in table:
        pairs = map(" ".join, pairwise(cells))
        cluster = next(filter(None, map(cluster_named, [*cells, *pairs])), None)
        cards = sorted(filter(is_poem, filter(None, cells)), key=str.isdecimal)
        if cluster and cards:
            yield cluster, cards[0]
