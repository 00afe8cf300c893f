"""Judges one reading from its touches' times, never from frames or order of arrival."""

from collections.abc import Iterable
from operator import attrgetter

from game.poems.kimariji import kimariji
from game.refusal import Refusal
from game.rules.game import Game
from game.rules.touch import Outcome, Ruling, Touch
from game.rules.verdict import Verdict


def judge(game: Game, poem: int, touches: Iterable[Touch], closes_ms: int) -> Verdict:
    """The verdict if these are all the touches. One seat's in one millisecond count as listed."""
    in_order = sorted(touches, key=attrgetter("ms"))
    _check(game, poem, in_order)
    counted = _counted(game, in_order, closes_ms)
    territory = game.territory_of(poem)
    take = min(
        (
            touch
            for touch, counts in zip(in_order, counted, strict=True)
            if counts and touch.card == poem
        ),
        key=lambda touch: (touch.ms, _place_in_a_tie(game, touch.seat, territory)),
        default=None,
    )
    last_ms = take.ms + game.variant.follow_through_ms if take else closes_ms
    faulted: list[set[int | None]] = [set() for _ in game.taken]
    on_live_card: set[int] = set()
    rulings = []
    for touch, counts in zip(in_order, counted, strict=True):
        outcome: Outcome = "ignored"
        if counts and touch.card == poem:
            if take and touch.seat not in on_live_card:
                outcome = "take" if touch.seat == take.seat else "beaten"
            on_live_card.add(touch.seat)
        elif counts and touch.ms <= last_ms:
            touched = game.territory_of(touch.card)
            safe = game.variant.format == "one-on-one" and touched == territory is not None
            outcome = "miss" if safe or touched in faulted[touch.seat] else "fault"
            if not safe:
                faulted[touch.seat].add(touched)
        rulings.append(Ruling(touch, outcome))
    faults = tuple(map(len, faulted))
    return Verdict(poem, kimariji(poem, game.candidates), territory, take, faults, tuple(rulings))


def _counted(game: Game, in_order: list[Touch], closes_ms: int) -> list[bool]:
    """Which touches the rules look at, whatever card they land on."""
    barred = set(game.sitting_out)
    counted = []
    for touch in in_order:
        counts = 0 <= touch.ms < closes_ms and touch.seat not in barred
        if counts and game.variant.one_press:
            barred.add(touch.seat)
        counted.append(counts)
    return counted


def _place_in_a_tie(game: Game, seat: int, territory: int | None) -> tuple[int, int]:
    if game.variant.format == "one-on-one":
        return int(seat != territory), seat
    return game.taken[seat], seat


def _check(game: Game, poem: int, touches: list[Touch]) -> None:
    if game.finished:
        raise Refusal("rules.after_the_end", poem=poem)
    if game.sends:
        raise Refusal("rules.sends_missing", count=game.sends.count, seat=game.sends.sender)
    if poem not in game.unread:
        raise Refusal("rules.not_unread", poem=poem)
    if not game.variant.dead_cards and game.territory_of(poem) is None:
        raise Refusal("rules.no_dead_poems", poem=poem)
    for touch in touches:
        if not 0 <= touch.seat < len(game.taken):
            raise Refusal("rules.no_such_seat", seat=touch.seat)
        if touch.card is not None and game.territory_of(touch.card) is None:
            raise Refusal("rules.not_on_table", card=touch.card)
