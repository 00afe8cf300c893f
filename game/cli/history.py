"""`karuta history`."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

import msgspec

from game.cli.output import complain, one_line, print_json
from game.match.record import encode_record
from game.refusal import Refusal
from game.store.files import write_file
from game.store.matches import Summary
from game.store.store import Store
from game.words import Words


def run(flags: Namespace, words: Words, folder: Path) -> None:
    with closing(Store(folder)) as store:
        summaries = store.matches.newest()
        for summary in summaries if flags.export else ():
            try:
                record = store.matches.load(summary.id)
            except Refusal as refusal:
                complain(words.explain(refusal))
                continue
            write_file(Path(flags.export) / f"match-{summary.id:05}.json", encode_record(record))
        for notice in store.database.notices:
            complain(words.explain(notice))
    if flags.json:
        print_json({"matches": msgspec.to_builtins(summaries)})
        return
    for summary in summaries:
        print(one_line(_line(summary, words)))
    print(
        words(
            "cli.exported" if flags.export else "cli.saved",
            count=len(summaries),
            folder=flags.export,
        )
    )


def _line(summary: Summary, words: Words) -> str:
    names = [seat.name or seat.computer or words("common.you") for seat in summary.seats]
    scores = ", ".join(
        f"{name} {summary.taken[seat]}{'*' * (seat in summary.winners)}"
        for seat, name in enumerate(names)
    )
    notes = [words("cli.unfinished")] * (not summary.finished)
    notes += [words("cli.hinted")] * any(seat.hints != "off" for seat in summary.seats)
    date = (summary.date or "")[:16].replace("T", " ")
    return "  ".join([f"{summary.id:5}", date, summary.rules, summary.format, scores, *notes])
