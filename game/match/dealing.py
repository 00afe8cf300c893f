"""Shuffles and draws. The seed alone fixes the deal and the reading order."""

from random import Random

from game.match.setup import Deal, Setup


def deal(setup: Setup) -> Deal:
    """For a fitted set-up."""
    if setup.deal:
        return setup.deal
    chance = Random(f"deal {setup.seed}")
    pack = list(setup.poems)
    chance.shuffle(pack)
    cards = []
    for count in setup.cards:
        cards.append(tuple(pack[:count]))
        del pack[:count]
    order = [card for territory in cards for card in territory]
    if setup.variant.dead_cards:
        order += pack if setup.dead_cards == "all" else pack[: len(order)]
    chance.shuffle(order)
    return Deal(tuple(cards), tuple(order))
