"""Moving one's own cards on the Competition field, by dragging or by keys."""

from game.match import commands
from game.match.events import Sent
from game.table.home_layout import HomeLayout, beginners_layout
from game.table.spot import Point
from game.table.territory import Place
from game.ui.app import App
from game.ui.scenes.play.bout import Bout


class Arranging:
    def __init__(self, app: App, bout: Bout) -> None:
        self._bout = bout
        name = app.settings.home_layout
        self._home: HomeLayout | None = app.store.layouts.get(name) if name else None
        self._chosen: int | None = None

    @property
    def chosen(self) -> int | None:
        """The card that the arrow keys, or the next click on the mat, will move."""
        view = self._bout.view
        if self._chosen is not None and self.owner(self._chosen) is not None:
            return self._chosen
        self._chosen = None
        waiting = view.arrivals if view.phase == "placing" else ()
        return next((card for card in waiting if self.owner(card) is not None), None)

    def owner(self, card: int | None) -> int | None:
        """The person at this machine who may move the card now."""
        bout, view = self._bout, self._bout.view
        if (
            not view.field
            or view.phase in ("reading", "bowing", "finished")
            or bout.sender is not None
        ):
            return None
        seat = view.game.territory_of(card)
        return seat if seat in bout.link.seats else None

    def choose(self, card: int) -> bool:
        if (seat := self.owner(card)) is not None:
            self._chosen = card
            self._bout.link.send(commands.Wait(seat))
        return seat is not None

    def put_at(self, point: Point) -> bool:
        """Says whether a card was waiting to be put down."""
        card = self.chosen
        if card is None or (seat := self.owner(card)) is None:
            return False
        rest = self._bout.view.field[seat].without(card)
        own_side = point[1] * (1 - 2 * seat) > 0
        self._put(
            seat,
            card,
            rest.place_near(*point, seat)
            if own_side
            else self._bout.view.field[seat].place_of(card),
        )
        self._chosen = None
        return True

    def nudge(self, across: int, down: int) -> None:
        card = self.chosen
        if card is not None and (seat := self.owner(card)) is not None:
            facing = 1 if seat == self._bout.link.seats[0] else -1
            self._put(
                seat,
                card,
                self._bout.view.field[seat].place_beside(card, facing * across, facing * down),
            )

    def by_home_layout(self) -> None:
        bout = self._bout
        for seat in bout.link.seats if bout.view.field else ():
            cards = bout.view.game.territories[seat]
            bout.link.send(
                commands.Arrange(seat, (self._home or beginners_layout()).arranged(cards))
            )

    def received(self, sent: Sent) -> None:
        """A sent card goes to its home first, and can be moved on from there."""
        seat, view = 1 - sent.sender, self._bout.view
        if self._home and view.field and seat == self._bout.me and sent.card in view.field[seat]:
            self._put(
                seat,
                sent.card,
                self._home.place_for(sent.card, view.field[seat].without(sent.card)),
            )

    def _put(self, seat: int, card: int, place: Place) -> None:
        self._bout.link.send(commands.Put(seat, card, place))
