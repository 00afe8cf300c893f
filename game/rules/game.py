"""The state of a match between poems. Each step gives a new game, or a named refusal."""

from collections.abc import Collection, Iterable, Sequence

import msgspec
from msgspec.structs import replace

from game.poems import ALL_POEMS
from game.refusal import Refusal
from game.rules.variant import MAX_SEATS, Variant
from game.rules.verdict import Verdict


class Sends(msgspec.Struct, frozen=True):
    sender: int
    count: int


class Game(msgspec.Struct, frozen=True):
    variant: Variant
    territories: tuple[frozenset[int], ...]  # one a seat, or one for all in scattered play
    unread: frozenset[int]
    taken: tuple[int, ...]
    sitting_out: frozenset[int] = frozenset()
    sends: Sends | None = None

    @classmethod
    def start(
        cls,
        variant: Variant,
        seats: int,
        cards: Sequence[Sequence[int]],
        poems: Collection[int] = ALL_POEMS,
    ) -> "Game":
        _check_seats(variant, seats, territories=len(cards))
        _check_cards(cards, poems)
        return cls(variant, tuple(map(frozenset, cards)), frozenset(poems), (0,) * seats)

    @property
    def on_table(self) -> frozenset[int]:
        return self.territories[0].union(*self.territories[1:])

    @property
    def candidates(self) -> frozenset[int]:
        """What a player must still think possible."""
        return self.unread if self.variant.dead_cards else self.on_table

    @property
    def finished(self) -> bool:
        return self.sends is None and not all(self.territories)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.finished:
            return ()
        if self.variant.format == "one-on-one":
            return tuple(seat for seat, cards in enumerate(self.territories) if not cards)
        most = max(self.taken)
        return tuple(seat for seat, count in enumerate(self.taken) if count == most > 0)

    def territory_of(self, card: int | None) -> int | None:
        for index, cards in enumerate(self.territories):
            if card in cards:
                return index
        return None

    def after(self, verdict: Verdict) -> "Game":
        """The live card leaves, and the reading's penalties fall due."""
        territories = tuple(cards - {verdict.poem} for cards in self.territories)
        taker = verdict.taker
        taken = tuple(count + (seat == taker) for seat, count in enumerate(self.taken))
        unread = self.unread - {verdict.poem}
        if self.variant.format == "scattered":
            faulted = frozenset(seat for seat, faults in enumerate(verdict.faults) if faults)
            return Game(self.variant, territories, unread, taken, sitting_out=faulted)
        return Game(self.variant, territories, unread, taken, sends=_sends(verdict, territories))

    def send(self, card: int) -> "Game":
        if self.sends is None:
            raise Refusal("rules.no_send_due", card=card)
        sender, count = self.sends.sender, self.sends.count
        if card not in self.territories[sender]:
            raise Refusal("rules.send_not_held", card=card, seat=sender)
        territories = tuple(
            cards - {card} if seat == sender else cards | {card}
            for seat, cards in enumerate(self.territories)
        )
        still_due = Sends(sender, count - 1) if count > 1 else None
        return replace(self, territories=territories, sends=still_due)


def _sends(verdict: Verdict, territories: Sequence[frozenset[int]]) -> Sends | None:
    credit = [verdict.faults[1], verdict.faults[0]]
    if verdict.take and verdict.take.seat != verdict.territory:
        credit[verdict.take.seat] += 1
    sender = int(credit[1] > credit[0])
    count = min(abs(credit[0] - credit[1]), len(territories[sender]))
    return Sends(sender, count) if count else None


def _check_seats(variant: Variant, seats: int, territories: int) -> None:
    if variant.format == "one-on-one":
        if seats != 2 or territories != 2:
            raise Refusal("rules.one_on_one_seats")
    elif variant.rules == "competition":
        raise Refusal("rules.competition_scattered")
    elif not 1 <= seats <= MAX_SEATS or territories != 1:
        raise Refusal("rules.scattered_seats", most=MAX_SEATS)
    elif variant.dead_cards:
        raise Refusal("rules.scattered_dead")


def _check_cards(cards: Iterable[Sequence[int]], poems: Collection[int]) -> None:
    for number in poems:
        if number not in ALL_POEMS:
            raise Refusal("rules.no_such_poem", poem=number)
    seen: set[int] = set()
    for territory in cards:
        if not territory:
            raise Refusal("rules.no_cards")
        for card in territory:
            if card not in poems:
                raise Refusal("rules.out_of_range", poem=card)
            if card in seen:
                raise Refusal("rules.dealt_twice", card=card)
            seen.add(card)
