"""Letters that take cards: one for each of a few cards, two for each of many."""

import math
from collections.abc import Collection, Iterable

from game.table.spot import CARD_HEIGHT, Spot

_LETTERS = "QWERTYUIOPASDFGHJKLZXCVBNM"
_ROW_LETTERS = "ASDFGHJKLZ"


class CardKeys:
    """Dealt in reading order. A card keeps its letters for the match, even when it is sent."""

    def __init__(self, spots: Iterable[Spot]) -> None:
        cards = [
            s.card for s in sorted(spots, key=lambda s: (math.floor(s.y / (CARD_HEIGHT / 2)), s.x))
        ]
        if len(cards) <= len(_LETTERS):
            self.keys = dict(zip(cards, _LETTERS, strict=False))
        else:
            self.keys = {
                card: _ROW_LETTERS[i // 10] + _LETTERS[i % 10] for i, card in enumerate(cards)
            }
        self.begun = ""

    def type(self, key: int, on_table: Collection[int]) -> int | None:
        """The card that this key completes, if any. A key that fits nothing starts over."""
        letter = chr(key).upper() if ord("a") <= key <= ord("z") else "?"
        live = {keys: card for card, keys in self.keys.items() if card in on_table}
        typed, self.begun = self.begun + letter, ""
        if typed in live:
            return live[typed]
        if any(keys.startswith(letter) for keys in live):
            self.begun = letter
        return None

    def shown(self) -> dict[int, str]:
        """After a first key, only the cards that it leads to."""
        return {card: keys for card, keys in self.keys.items() if keys.startswith(self.begun)}
