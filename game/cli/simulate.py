"""`karuta simulate`."""

from argparse import Namespace
from pathlib import Path

from game.cli.output import complain, print_json
from game.cli.setup_flags import setup_from
from game.match.record import encode_record
from game.match.simulate import Totals, simulate
from game.refusal import Refusal
from game.store.files import write_file
from game.words import Words

MAX_MATCHES = 1_000_000


def run(flags: Namespace, words: Words) -> None:
    if not 1 <= flags.matches <= MAX_MATCHES:
        raise Refusal("cli.bad_matches", most=MAX_MATCHES)
    setup, lowered = setup_from(flags, "hard,medium", usual_voice=False)
    if lowered:
        complain(words.explain(lowered))
    totals = Totals.of_nothing(setup)
    for number, match in enumerate(simulate(setup, flags.matches), start=1):
        totals.add(match.view())
        if flags.save:
            name = f"match-{number:0{len(str(flags.matches))}}.json"
            write_file(Path(flags.save) / name, encode_record(match.record()))
    if flags.json:
        print_json(totals.summary())
        return
    print(words("cli.simulated", count=totals.matches, seed=totals.seed, ties=totals.ties))
    for level, wins, taken, faults in zip(
        totals.seats, totals.wins, totals.taken, totals.faults, strict=True
    ):
        each = {
            "taken": f"{taken / totals.matches:.1f}",
            "faults": f"{faults / totals.matches:.1f}",
        }
        print(words("cli.seat_totals", name=level, wins=wins, **each))
