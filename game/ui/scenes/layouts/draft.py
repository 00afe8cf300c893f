"""A layout being edited: the card under the cursor, the one in hand, and what can be undone."""

from game.table.territory import ROWS, Place, Territory


class Draft:
    def __init__(self, homes: Territory) -> None:
        self.homes = self.settled = homes  # they differ only while a card is in hand
        self.card = next(iter(homes))
        self.holding = False
        self._undone: list[tuple[Territory, int]] = []
        self._done: list[tuple[Territory, int]] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def pick_up(self) -> None:
        self.holding = True

    def carry_to(self, place: Place) -> None:
        self.homes = self.homes.with_card(self.card, place)

    def put_down(self) -> None:
        if self.homes != self.settled:
            self._done.append((self.settled, self.card))
            self._undone.clear()
        self.settled, self.holding = self.homes, False

    def put_back(self) -> None:
        self.homes, self.holding = self.settled, False

    def undo(self) -> None:
        if self.holding:
            self.put_back()
        else:
            self._travel(self._done, self._undone)

    def redo(self) -> None:
        self.put_back()
        self._travel(self._undone, self._done)

    def step(self, across: int, down: int) -> bool:
        """Moves the cursor, or the card in hand, as the player sees the rows. False at an edge."""
        place = self._beside(across) if across else self._over_or_under(down)
        if place is None:
            return False
        if self.holding:
            self.carry_to(place)
        else:
            self.card = self.homes.clusters[place.cluster][place.index]
        return True

    def _places(self, row: int) -> list[Place]:
        """From left to right: the cards, or where the card in hand could go."""
        lying = self.homes.without(self.card) if self.holding else self.homes
        left, right = (
            [Place(cluster, index) for index in range(len(lying.clusters[cluster]) + self.holding)]
            for cluster in (2 * row, 2 * row + 1)
        )
        return left + right[::-1]

    def _beside(self, across: int) -> Place | None:
        """A row's ends join, so that the far edge is one key away."""
        here = self.homes.place_of(self.card)
        places = self._places(here.cluster // 2)
        return places[(places.index(here) + across) % len(places)]

    def _over_or_under(self, down: int) -> Place | None:
        here = self.homes.place_of(self.card)
        for row in range(here.cluster // 2 + down, ROWS if down > 0 else -1, down):
            if places := self._places(row):
                return min(
                    places,
                    key=lambda p: ((p.cluster - here.cluster) % 2, abs(p.index - here.index)),
                )
        return None

    def _travel(
        self, source: list[tuple[Territory, int]], trail: list[tuple[Territory, int]]
    ) -> None:
        if source:
            homes, self.card = source.pop()
            trail.append((self.settled, self.card))
            self.homes = self.settled = homes
