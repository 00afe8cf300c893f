"""The cards as they lie: kept in step with the game, whichever way they are laid out."""

from collections.abc import Mapping, Sequence
from random import Random

from game.computers.senses import Move
from game.match.record import Reading
from game.match.setup import Deal, Setup
from game.table.field import Field
from game.table.grid import Grids
from game.table.home_layout import HomeLayout
from game.table.scatter import Scatter, in_rows, strewn
from game.table.spot import Spot
from game.table.territory import CLUSTERS, Place, Territory


class Tabletop:
    def __init__(self, setup: Setup, deal: Deal, layouts: Sequence[HomeLayout]) -> None:
        self._layouts = layouts
        self._dealt = deal.cards
        self._mat = _laid_out(setup, deal, layouts)
        self.moves: dict[int, Move] = {}
        if deal.positions:
            self.restore(deal.positions)

    @property
    def spots(self) -> Mapping[int, Spot]:
        """By card. A change makes a new mapping, so one that is held stays as it was."""
        return self._mat.spots

    @property
    def size(self) -> tuple[float, float]:
        return self._mat.size

    @property
    def field(self) -> tuple[Territory, ...]:
        return self._mat.territories if isinstance(self._mat, Field) else ()

    def restore(self, spots: Sequence[Spot]) -> None:
        if isinstance(self._mat, Field):
            self._mat = Field([Territory.lying_at(spots, seat) for seat in (0, 1)])
        elif isinstance(self._mat, Grids):
            self._mat = Grids(self._dealt, spots)
        else:
            self._mat = Scatter(spots, at_least=self._mat.size)

    def remove(self, card: int) -> None:
        if card in self.spots:
            self._mat.remove(card)

    def send(self, card: int, receiver: int) -> None:
        self._mat.remove(card)
        if isinstance(self._mat, Field):
            place = self._layouts[receiver].place_for(card, self._mat.territories[receiver])
            self._mat.put(card, receiver, place)
        elif isinstance(self._mat, Grids):
            self._mat.receive(card, receiver)

    def put(self, seat: int, card: int, place: Place) -> bool:
        """Moves one of the seat's own cards, if the row has room."""
        if not isinstance(self._mat, Field) or card not in self._mat.territories[seat]:
            return False
        if not self._mat.territories[seat].without(card).has_room(place.cluster // 2):
            return False
        self._mat.put(card, seat, place)
        return True

    def arrange(self, seat: int, territory: Territory) -> bool:
        if not isinstance(self._mat, Field) or len(territory.clusters) != CLUSTERS:
            return False
        if sorted(territory) != sorted(self._mat.territories[seat]) or territory.overfull:
            return False
        self._mat.arrange(seat, territory)
        return True

    def note_moves(self, so_far: Sequence[Reading], moved: Sequence[int]) -> None:
        """Where the cards just sent or moved used to lie, for fallible memories."""
        if so_far and (cards := {*so_far[-1].sends, *moved}):
            were = (spot for spot in so_far[-1].positions if spot.card in cards)
            self.moves = self.moves | {spot.card: Move(len(so_far), spot) for spot in were}


def _laid_out(setup: Setup, deal: Deal, layouts: Sequence[HomeLayout]) -> Scatter | Grids | Field:
    if setup.rules == "competition":
        return Field(
            [home.arranged(cards) for home, cards in zip(layouts, deal.cards, strict=True)]
        )
    if setup.format == "one-on-one":
        return Grids(deal.cards)
    cards = deal.cards[0]
    return Scatter(strewn(cards, Random(f"strew {setup.seed}")) if setup.strewn else in_rows(cards))
