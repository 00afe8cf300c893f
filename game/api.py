"""What other programs may rely on. See docs/api.md. Every other module is internal."""

from collections.abc import Collection, Sequence
from typing import Any

import msgspec

from game.match import simulate as simulation
from game.match.record import decode_record
from game.match.replay import replay as _replay
from game.match.setup import DeadCards, Seat, Setup, usual_cards, usual_format, usual_speed
from game.poems import ALL_POEMS, Poem, hundred
from game.poems import kimariji as _kimariji
from game.poems.timeline import Speed
from game.poems.typed import parse_poem_list
from game.refusal import Refusal
from game.rules import Format, Rules
from game.words import Language, Words

__all__ = [
    "Poem",
    "Refusal",
    "explain",
    "kimariji",
    "parse_poem_list",
    "poem",
    "poems",
    "replay",
    "simulate",
]


def poems() -> tuple[Poem, ...]:
    """The hundred, in order."""
    return hundred()


def poem(number: int) -> Poem:
    if number not in ALL_POEMS:
        raise Refusal("rules.no_such_poem", poem=number)
    return hundred()[number - 1]


def kimariji(number: int, candidates: Collection[int] = ALL_POEMS) -> str:
    """The shortest opening of the poem, as it sounds, that no other candidate shares."""
    return _kimariji.kimariji(poem(number).number, candidates)


def replay(record: bytes | str | dict[str, Any]) -> dict[str, Any]:
    """The referee: judges a match record, and gives what `karuta replay --json` prints."""
    if isinstance(record, dict):
        record = msgspec.json.encode(record)
    return _replay(decode_record(record.encode() if isinstance(record, str) else record)).summary()


def simulate(
    seats: Sequence[str],
    matches: int,
    *,
    seed: int = 0,
    rules: Rules = "classic",
    format: Format | None = None,
    cards: Sequence[int] | None = None,
    range: Collection[int] = ALL_POEMS,
    speed: Speed | None = None,
    dead_cards: DeadCards = "on",
) -> dict[str, Any]:
    """Plays computers against each other, and gives what `karuta simulate --json` prints."""
    format = format or usual_format(rules)
    asked = Setup(
        seats=tuple(Seat("", level) for level in seats),
        seed=seed,
        rules=rules,
        format=format,
        cards=(usual_cards(rules, format),) if cards is None else tuple(cards),
        poems=tuple(range),
        speed=speed or usual_speed(rules),
        dead_cards=dead_cards,
    )
    try:
        setup = msgspec.convert(msgspec.to_builtins(asked), Setup).fitted()
    except msgspec.ValidationError as error:
        raise Refusal("match.bad_setup", reason=error) from None
    totals = simulation.Totals.of_nothing(setup)
    for match in simulation.simulate(setup, matches):
        totals.add(match.view())
    return totals.summary()


def explain(refusal: Refusal, language: Language = "en") -> str:
    """The refusal's cause, as a sentence."""
    return Words(language).explain(refusal)
