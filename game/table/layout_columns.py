"""Sheets that run down the page, turned into the labelled rows that a layout is read from."""

import csv
from collections.abc import Callable, Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

Cluster = tuple[str, str]  # its row and its side
_FEWEST_CARD_LINES = 30


class _Placed(NamedTuple):
    cluster: Cluster
    line: int
    card: str


def as_rows(
    lines: list[str],
    cluster_named: Callable[[str], Cluster | None],
    is_poem: Callable[[str], bool],
) -> list[tuple[int, str]]:
    """From a column for each cluster, or a line for each card, both listed from the edge inward.

    Anything else is given back as it is. Each piece comes with the number of its line.
    """
    delimiter = max("\t,;", key=lambda mark: sum(mark in line for line in lines))
    table = {
        number: [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
        for number, line in enumerate(lines, 1)
    }
    placed = list(_by_column(table, cluster_named)) or list(_by_line(table, cluster_named, is_poem))
    placed.sort(key=lambda each: -each.line if each.cluster[1] == "right" else each.line)
    rows = [(line, f"{row} {side}: {card}") for (row, side), line, card in placed]
    return rows or list(enumerate(lines, 1))


def _by_column(
    table: dict[int, list[str]], cluster_named: Callable[[str], Cluster | None]
) -> Iterator[_Placed]:
    headings: list[Cluster | None] = []
    for line, cells in table.items():
        if headings:
            under = zip(headings, cells, strict=False)
            yield from (_Placed(cluster, line, card) for cluster, card in under if cluster and card)
        elif len(set(filter(None, map(cluster_named, cells)))) > 2:
            headings = list(map(cluster_named, cells))


def _by_line(
    table: dict[int, list[str]],
    cluster_named: Callable[[str], Cluster | None],
    is_poem: Callable[[str], bool],
) -> Iterator[_Placed]:
    """The row and the side may have a cell each."""
    clusters = {
        line: cluster
        for line, cells in table.items()
        for cluster in map(cluster_named, [*map(" ".join, pairwise(cells)), *cells])
        if cluster
    }
    if len(clusters) < _FEWEST_CARD_LINES:
        return

    def names_the_cards(column: tuple[str, ...]) -> tuple[bool, bool]:
        """Kimariji are believed before numbers, which may only count the lines."""
        poems = set(filter(is_poem, filter(None, column)))
        return 2 * len(poems) > len(column), not all(map(str.isdecimal, poems))

    cards = max(zip_longest(*map(table.__getitem__, clusters), fillvalue=""), key=names_the_cards)
    for (line, cluster), card in zip(clusters.items(), cards, strict=True):
        yield _Placed(cluster, line, card)
