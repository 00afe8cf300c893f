"""A table written as text: `"1 2 | 3 4"` is two territories, and `"A3@900"` is a touch."""

from game.rules import Game, Touch, Variant
from game.rules.referee import judge

CLOSES_MS = 10_000


def table(text, rules="classic", seats=2):
    cards = [[int(card) for card in side.split()] for side in text.split("|")]
    format = "scattered" if len(cards) == 1 else "one-on-one"
    return Game.start(Variant(rules, format, dead_cards=len(cards) == 2), seats, cards)


def touch(text):
    card, ms = text[1:].split("@")
    return Touch("ABCD".index(text[0]), int(card) if card else None, int(ms))


def read(game, poem, touches=""):
    verdict = judge(game, poem, map(touch, touches.split()), CLOSES_MS)
    return verdict, game.after(verdict)


def outcomes(verdict):
    return [ruling.outcome for ruling in verdict.rulings]
