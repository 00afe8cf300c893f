"""Sheets that run down the page, turned into the labelled rows that a layout is read from."""

import csv
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

Cluster = tuple[str, str]  # its row and its side
_FEWEST_CARD_LINES = 30


class _Placed(NamedTuple):
    cluster: Cluster
    order: int  # from the edge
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
    placed.sort(key=lambda each: -each.order if each.cluster[1] == "right" else each.order)
    rows = [(line, f"{row} {side}: {card}") for (row, side), _, line, card in placed]
    return rows or list(enumerate(lines, 1))


def _by_column(
    table: dict[int, list[str]], cluster_named: Callable[[str], Cluster | None]
) -> Iterator[_Placed]:
    headings: list[Cluster | None] = []
    above: list[str] = []
    for line, cells in table.items():
        if headings:
            under = zip(headings, cells, strict=False)
            yield from (_Placed(each, line, line, card) for each, card in under if each and card)
            continue
        # A heading may take two lines, the first of merged cells, which a file leaves empty.
        spread: Iterator[str] = accumulate(above, lambda before, cell: cell or before)
        for names in (cells, list(map(" ".join, zip(spread, cells, strict=False)))):
            if len(set(filter(None, map(cluster_named, names)))) > 2:
                headings = list(map(cluster_named, names))
        above = cells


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

    def gives_the_order(column: tuple[str, ...]) -> bool:
        """It counts each cluster from 1."""
        counts = Counter(clusters.values())
        wanted = {(each, str(n + 1)) for each, count in counts.items() for n in range(count)}
        return set(zip(clusters.values(), column, strict=True)) == wanted

    columns = list(zip_longest(*map(table.__getitem__, clusters), fillvalue=""))
    cards = max(columns, key=names_the_cards)
    orders = next((map(int, each) for each in columns if gives_the_order(each)), iter(clusters))
    for (line, cluster), order, card in zip(clusters.items(), orders, cards, strict=True):
        yield _Placed(cluster, order, line, card)
