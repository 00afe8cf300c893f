"""Easy, Medium and Hard against each other in Classic, and a newcomer against Easy.

python -m tools.balance [--matches N]
"""

import argparse
from collections.abc import Iterable

import msgspec

from game.computers.skill import Skill
from game.match.setup import Seat, Setup, usual_cards, usual_speed
from game.match.simulate import simulate
from game.rules import Format, Rules

NEWCOMER = Seat("", "custom", Skill(known=0, reaction_ms=(0, 0), scan_ms=250))
SEED = 1


class Series(msgspec.Struct, frozen=True):
    """How the first seat fared against the second. A shared win counts as half."""

    wins: float
    cards: float  # its share of those taken
    faults: tuple[float, float]  # a match, by seat


def usual_setup(first: Seat, second: Seat, rules: Rules, format: Format) -> Setup:
    return Setup(
        seats=(first, second),
        seed=SEED,
        rules=rules,
        format=format,
        cards=(usual_cards(rules, format),),
        speed=usual_speed(rules),
    )


def series(setup: Setup, matches: int) -> Series:
    wins, taken, faults = 0.0, [0, 0], [0, 0]
    for match in simulate(setup, matches):
        view = match.view()
        winners = view.game.winners
        wins += 0.5 if len(winners) != 1 else winners == (0,)
        for seat in (0, 1):
            taken[seat] += view.game.taken[seat]
            faults[seat] += view.faults[seat]
    return Series(wins / matches, taken[0] / sum(taken), (faults[0] / matches, faults[1] / matches))


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(cells: Iterable[str]) -> None:
    names = list(cells)
    print_row(*names)
    print("|" + "---|" * len(names))


def matches_asked_for(description: str | None, usual: int) -> int:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--matches", type=int, default=usual, help="for each figure")
    matches: int = parser.parse_args().matches
    if matches < 1:
        parser.error("--matches must be 1 or more")
    return matches


def main() -> None:
    matches = matches_asked_for(__doc__, 1000)
    easy, medium, hard = (Seat("", level) for level in ("easy", "medium", "hard"))
    pairs = {
        "Medium v Easy": (medium, easy),
        "Hard v Medium": (hard, medium),
        "Easy v Easy": (easy, easy),
        "Medium v Medium": (medium, medium),
        "Hard v Hard": (hard, hard),
        "Knows no poems v Easy": (NEWCOMER, easy),
    }
    print_heading(["Seats", "Scattered: first wins", "Faults", "One-on-one: first wins", "Faults"])
    formats: tuple[Format, ...] = ("scattered", "one-on-one")
    for name, seats in pairs.items():
        cells = []
        for format in formats:
            result = series(usual_setup(*seats, "classic", format), matches)
            cells += [f"{result.wins:.1%}", "{:.1f}, {:.1f}".format(*result.faults)]
        print_row(name, *cells)


if __name__ == "__main__":
    main()
