"""A home layout (teiichi): a fixed place for each of the hundred poems."""

from collections.abc import Iterable
from functools import cache
from random import Random

import msgspec

from game.poems import ALL_POEMS
from game.poems.kimariji import kimariji, taught_order
from game.table.territory import CLUSTERS, ROWS, Place, Territory

# The share of poems for each cluster: the bottom row fullest.
_SHARES = (13, 13, 17, 17, 20, 20)


class HomeLayout(msgspec.Struct, frozen=True):
    homes: Territory

    def __post_init__(self) -> None:
        if len(self.homes.clusters) != CLUSTERS or tuple(sorted(self.homes)) != ALL_POEMS:
            raise ValueError("a home layout holds each of the hundred once")

    def arranged(self, cards: Iterable[int]) -> Territory:
        held = set(cards)
        territory = Territory()
        for card in self.homes:
            if card in held:
                territory = territory.with_card(card, self.place_for(card, territory))
        return territory

    def place_for(self, card: int, territory: Territory) -> Place:
        """The card's home among those already lying there, or the nearest row with room."""
        home = self.homes.place_of(card)
        row, side = divmod(home.cluster, 2)
        if not territory.has_room(row):
            roomy = (other for other in range(ROWS) if territory.has_room(other))
            cluster = 2 * min(roomy, key=lambda other: abs(other - row)) + side
            return Place(cluster, len(territory.clusters[cluster]))
        outer = self.homes.clusters[home.cluster][: home.index]
        lying = territory.clusters[home.cluster]
        after = [index for index, other in enumerate(lying) if other in outer]
        return Place(home.cluster, after[-1] + 1 if after else 0)


@cache
def beginners_layout() -> HomeLayout:
    return generated_layout(Random(0), split_friends=False)


def generated_layout(chance: Random, split_friends: bool) -> HomeLayout:
    """One-kana cards at the edges of the bottom row, short kimariji near and long ones far.

    Beginners keep friend cards together, so that one sweep takes either. Stronger players split
    them between left and right, so that the opponent's cannot.
    """
    groups: dict[str, list[int]] = {}
    for card in taught_order():
        opening = kimariji(card)
        groups.setdefault(opening[:2] if len(opening) > 2 else opening[0], []).append(card)
    shuffled = list(groups.values())
    chance.shuffle(shuffled)
    clusters: list[list[int]] = [[] for _ in range(CLUSTERS)]
    for group in sorted(shuffled, key=lambda cards: max(len(kimariji(card)) for card in cards)):
        for part in (group[::2], group[1::2]) if split_friends else (group,):
            roomy = [i for i in range(CLUSTERS) if len(clusters[i]) + len(part) <= _SHARES[i] + 1]
            apart = [i for i in roomy if not set(group) & set(clusters[i])]
            nearest = min(apart or range(CLUSTERS), key=lambda i: (-(i // 2), len(clusters[i])))
            clusters[nearest] += part
    return HomeLayout(Territory(tuple(map(tuple, clusters))))
