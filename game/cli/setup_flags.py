"""The SETUP flags as a match's set-up."""

import re
from argparse import Namespace
from random import SystemRandom

from game.computers.levels import LEVELS
from game.match.setup import MAX_SEED, Seat, Setup, usual_cards, usual_format, usual_speed
from game.poems.kana import plain
from game.poems.typed import parse_poem_list
from game.refusal import Refusal
from game.rules import Format

_HUMAN = "human"


def setup_from(
    flags: Namespace, usual_seats: str, usual_voice: bool
) -> tuple[Setup, Refusal | None]:
    """Also gives what to tell the player, if the range has lowered the count."""
    format: Format = flags.format or usual_format(flags.rules)
    if format == "scattered" and flags.dead_cards in ("on", "all"):
        raise Refusal("rules.scattered_dead")
    asked = Setup(
        seats=tuple(map(_seat, _parts(flags.seats if flags.seats is not None else usual_seats))),
        seed=SystemRandom().randrange(MAX_SEED) if flags.seed is None else flags.seed,
        rules=flags.rules,
        format=format,
        cards=(usual_cards(flags.rules, format),) if flags.cards is None else _counts(flags.cards),
        poems=parse_poem_list(flags.range),
        speed=flags.speed or usual_speed(flags.rules),
        dead_cards=flags.dead_cards or "on",
        voice=flags.voice == "on" if flags.voice else usual_voice,
    )
    setup = asked.fitted()
    if set(setup.cards) == set(asked.cards):
        return setup, None
    return setup, Refusal(
        "cli.lowered", poems=len(setup.poems), cards=", ".join(map(str, setup.cards))
    )


def _parts(typed: str) -> list[str]:
    return [part for part in re.split(r"[\s,、]+", plain(typed)) if part]


def _seat(name: str) -> Seat:
    if name != _HUMAN and name not in LEVELS:
        raise Refusal("cli.no_such_seat", name=name[:40])
    return Seat("", None if name == _HUMAN else name)


def _counts(typed: str) -> tuple[int, ...]:
    parts = _parts(typed)
    if not parts or not all(re.fullmatch("[0-9]{1,6}", part) for part in parts):
        raise Refusal("cli.bad_cards", cards=typed[:40])
    return tuple(map(int, parts))
