"""The beginner's choice of a card to send."""

from collections.abc import Container, Iterable

from game.poems.kimariji import kimariji


def longest_kimariji(cards: Iterable[int], candidates: Container[int]) -> int:
    """The card with the longest current kimariji; the lowest number on a tie."""
    return max(cards, key=lambda card: (len(kimariji(card, candidates)), -card))
