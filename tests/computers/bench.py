"""A computer in seat 1, facing a table that a test lays out."""

from game.computers.computer import Computer
from game.computers.senses import Ear, Sight
from game.poems import ALL_POEMS
from game.poems.timeline import SteadyReader, timeline
from game.rules import Game, Variant
from game.table.field import Field
from game.table.hand import Hand
from game.table.territory import Territory

KANA_MS = 200
SEAT = 1


def side(left=(), right=()):
    """A bottom row, each cluster from its edge inward."""
    return Territory(((), (), (), (), tuple(left), tuple(right)))


def table(near, far, rules="competition", read=(), moves=None, reading=0):
    """`near` is the computer's own territory."""
    unread = set(ALL_POEMS) - set(read)
    game = Game.start(Variant(rules, "one-on-one", True), 2, [list(far), list(near)], unread)
    return Sight(game, Field([far, near]).spots, moves or {}, reading)


def ear(number):
    return Ear(timeline(SteadyReader(KANA_MS), number))


def presses(skill, sight, number, seed=0):
    return list(Computer(skill, seed, SEAT).presses(sight, ear(number)))


def aims(skill, sight, number, seed=0):
    return list(Computer(skill, seed, SEAT).aims(sight, ear(number)))


def contacts(skill, sight, number, seed=0):
    hand = Hand(SEAT, sight.spots)
    return [contact for aim in aims(skill, sight, number, seed) for contact in hand.follow(aim)]
