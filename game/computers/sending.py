"""Which card a computer sends."""

from collections.abc import Container

from game.computers.reflexes import likings
from game.computers.skill import Style
from game.poems.kimariji import friends, kimariji
from game.rules import Game
from game.rules.sending import longest_kimariji


def card_to_send(game: Game, seat: int, style: Style, known: Container[int]) -> int:
    """A beginner sends a long card, and one that it does not know if it can.

    A club player first splits friend cards. After that an attacker sends a short card that it
    likes, to go and take it back, and a defender keeps those and sends the opposite.
    """
    held, candidates = game.territories[seat], game.candidates
    if not style.splits_friends:
        return longest_kimariji([card for card in held if card not in known] or held, candidates)
    liking = likings(style.habits)
    paired = [card for card in held if not held.isdisjoint(friends(card, candidates))]
    choose = max if style.attack > 0 else min
    return choose(sorted(paired or held), key=lambda n: liking[n] - len(kimariji(n, candidates)))
