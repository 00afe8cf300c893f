"""One computer's thoughts through one reading: kana go in, intents come out."""

import math
from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import Literal

from game.computers.intent import Deed, Intent
from game.computers.memory import stale_spot
from game.computers.reflexes import reaction_ms
from game.computers.search import search
from game.computers.senses import Ear, Heard, Sight
from game.computers.skill import Skill
from game.poems import ALL_POEMS
from game.poems.kimariji import kimariji, opening_with, rivals
from game.poems.look_alikes import look_alikes
from game.table.spot import Spot, card_at

Slip = Literal[
    "guess",  # goes for a card a kana before it is decided; with no such chance, misreads
    "forget",  # takes it that the dead poems have all been read
    "misread",  # goes for a look-alike, or else the card next to the right one
]

_EVERY_POEM = frozenset(ALL_POEMS)
_WORTH_GUARDING = 5  # kana in the kimariji
_MOST_TO_CROSS = 3  # cards that one hand can cover in a safe territory
_TRUSTS_OLD_PLACE = 4  # times the fault rate: else it only hesitates over a moved card
_SECOND_THOUGHTS = 1.8  # times as long, when it has had to think again


class Listener:
    def __init__(
        self, skill: Skill, known: Container[int], seat: int, sight: Sight, chance: Random
    ) -> None:
        self._skill, self._known, self._seat = skill, known, seat
        self._sight, self._chance = sight, chance
        game = sight.game
        self._has_hand = not game.variant.one_press
        self._tracking = chance.random() < skill.tracks
        self._guarding = self._has_hand and chance.random() < skill.style.guards
        self._slip: Slip | None = None
        if chance.random() < skill.fault_rate:
            slips: list[Slip] = ["guess", "guess", "misread"]
            self._slip = chance.choice([*slips, "forget"] if game.variant.dead_cards else slips)
        self._candidates = game.candidates if self._tracking else _EVERY_POEM
        self._struck: set[int] = set()
        self._poised = False  # guarding or leaning

    def intents(self, ear: Ear) -> Iterator[Intent]:
        for heard in ear:
            possible = [n for n in opening_with(heard.kana) if n in self._candidates]
            if len(possible) == 1:
                yield from self._once_decided(possible[0], heard, ear)
                return
            if intent := self._before_decided(possible, heard):
                self._poised = intent.deed != "strike"
                if intent.deed == "strike":
                    self._struck.update(spot.card for spot in intent.spots)
                yield intent

    def _before_decided(self, possible: Sequence[int], heard: Heard) -> Intent | None:
        lying = [n for n in possible if n in self._sight.spots and n in self._known]
        if not lying or self._struck:
            return None
        if self._has_hand and self._tracking and self._safe(possible, lying):
            return self._intent("strike", sorted(lying, key=self._preference), heard)
        if tempting := self._tempting(lying, heard):
            self._slip = None
            return self._intent("strike", [self._chance.choice(tempting)], heard)
        if self._poised or not self._has_hand:
            return None
        if self._guarding and (card := self._to_guard(possible, lying)):
            return self._intent("guard", [card], heard)
        if self._tracking and len(possible) == len(lying) == 2:
            return self._intent("lean", [min(lying, key=self._preference)], heard)
        return None

    def _once_decided(self, card: int, heard: Heard, ear: Ear) -> Iterator[Intent]:
        if card in self._struck:
            return
        if card in self._known and card in self._sight.spots:
            yield from self._go_for(card, heard)
            return
        if self._slip and card not in self._sight.spots and (friend := self._mixed_up_with(card)):
            self._slip = None
            yield self._intent("strike", [friend], heard)
        elif self._poised:
            yield Intent("withdraw", (), heard.ms, self._reaction_ms(card))
        if card not in self._known and self._skill.scan_ms is not None:
            rash = self._slip is not None
            yield from search(self._skill.scan_ms, self._sight, ear, self._chance, rash)

    def _go_for(self, card: int, heard: Heard) -> Iterator[Intent]:
        takes_ms = self._reaction_ms(card)
        stale = stale_spot(self._skill, self._sight, card, self._chance)
        wrong = self._misread(card) if self._slip in ("guess", "misread") else None
        if stale and self._chance.random() < self._skill.fault_rate * _TRUSTS_OLD_PLACE:
            wrong = stale
        # With one press and nothing lying at the old place, the press is not spent on bare mat.
        if wrong and (self._has_hand or card_at(self._sight.spots.values(), wrong.centre)):
            yield Intent("strike", (wrong,), heard.ms, takes_ms)
        if stale or wrong or self._struck:
            takes_ms = round(takes_ms * _SECOND_THOUGHTS)
        yield Intent("strike", (self._sight.spots[card],), heard.ms, takes_ms)

    def _safe(self, possible: Sequence[int], lying: Sequence[int]) -> bool:
        if len(lying) != len(possible) or len(lying) > _MOST_TO_CROSS:
            return False
        if len({self._far(card) for card in lying}) > 1:
            return False
        return not any(stale_spot(self._skill, self._sight, n, self._chance) for n in lying)

    def _tempting(self, lying: Sequence[int], heard: Heard) -> Sequence[int]:
        if self._slip == "forget":
            return lying if len(lying) == 1 else ()
        if self._slip == "guess":
            return [n for n in lying if len(kimariji(n, self._candidates)) == len(heard.kana) + 1]
        return ()

    def _to_guard(self, possible: Sequence[int], lying: Sequence[int]) -> int | None:
        """A long card once only its friend is left; with one card each, its own."""
        territories = self._sight.game.territories
        if all(len(cards) == 1 for cards in territories):
            return next((card for card in lying if card in territories[self._seat]), None)
        if len(possible) == 2 and len(kimariji(lying[0], self._candidates)) >= _WORTH_GUARDING:
            return min(lying, key=self._preference)
        return None

    def _mixed_up_with(self, dead: int) -> int | None:
        """A card with the dead poem's first sound: it forgets which of the two is on the table."""
        lying = (rival for rival, _ in rivals(dead) if rival in self._sight.spots)
        return next((n for n in lying if n in self._known or dead in self._known), None)

    def _misread(self, card: int) -> Spot | None:
        spots = self._sight.spots
        alike = next((spots[other] for other in look_alikes(card) if other in spots), None)
        others = (spot for spot in spots.values() if spot.card != card)
        here = spots[card].centre
        return alike or min(others, key=lambda spot: math.dist(spot.centre, here), default=None)

    def _intent(self, deed: Deed, cards: Sequence[int], heard: Heard) -> Intent:
        spots = tuple(self._sight.spots[card] for card in cards)
        return Intent(deed, spots, heard.ms, self._reaction_ms(cards[0]))

    def _reaction_ms(self, card: int) -> int:
        return reaction_ms(self._skill, card, self._far(card), self._chance)

    def _preference(self, card: int) -> bool:
        """Sorts the side that its style favours first."""
        return self._far(card) != (self._skill.style.attack > 0)

    def _far(self, card: int) -> bool | None:
        territories = self._sight.game.territories
        return card not in territories[self._seat] if len(territories) == 2 else None
