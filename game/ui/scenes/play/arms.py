"""Both hands in a Competition poem, followed from their aims for drawing."""

from collections.abc import Iterator

from game.table.hand import Aim, Contact, Hand
from game.ui.scenes.play.bout import Bout


class Arms:
    def __init__(self, bout: Bout) -> None:
        self._bout = bout
        self._reading: int | None = None
        self._unshown: list[Contact] = []
        self._landed_on: dict[int, int] = {}  # by seat: the card under a hand that may yet sweep
        self.hands = [Hand(seat, {}) for seat in (0, 1)]

    def moving(self, ms: float) -> bool:
        return any(hand.legs and hand.legs[-1].arrives_ms > ms - 50 for hand in self.hands)

    def swept(self, ms: float) -> Iterator[Contact]:
        """Takes in new aims, and gives the cards that have been swept since the last call."""
        bout, poem = self._bout, self._bout.view.poem
        if poem is None:
            return
        if poem.reading != self._reading:
            spots = {spot.card: spot for spot in poem.spots}
            self._reading, self._unshown = poem.reading, []
            self.hands = [Hand(seat, spots) for seat in (0, 1)]
        for hand, judged in zip(self.hands, poem.aims, strict=False):
            # A player's own hand moves at once, without waiting to hear back from a host.
            own = bout.aims.get(hand.seat, ()) if bout.link.networked else ()
            for aim in (own or judged)[len(hand.legs) :]:
                self._follow(hand, aim)
        due = [contact for contact in self._unshown if contact.ms <= ms]
        self._unshown = [contact for contact in self._unshown if contact.ms > ms]
        yield from (contact for contact in due if contact.heading)

    def _follow(self, hand: Hand, aim: Aim) -> None:
        contacts = hand.follow(aim)
        leg = hand.legs[-1]
        across = leg.end[0] - leg.start[0]
        if leg.grip != "drag":
            self._landed_on[hand.seat] = contacts[0].card if contacts else 0
        elif across and (card := self._landed_on.pop(hand.seat, 0)):
            contacts.append(Contact(card, round(leg.leaves_ms), 1 if across > 0 else -1))
        self._unshown += contacts
