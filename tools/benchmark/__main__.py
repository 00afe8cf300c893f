"""`python -m tools.benchmark [MEASURE ...]` prints the table of docs/timing.md. Linux only."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.measures import MEASURES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(MEASURES)}; all if none")
    names = parser.parse_args().measures or list(MEASURES)
    if unknown := set(names) - MEASURES.keys():
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    print(
        "| Measure | Game | Bare pygame | Result | Goal, at most | Met |\n|---|---|---|---|---|---|"
    )
    with TemporaryDirectory() as folder:
        for name in names:
            for row in MEASURES[name](Path(folder)):
                met = {True: "yes", False: "**no**", None: ""}[row.met]
                print("|", " | ".join((*row[:-1], met)), "|", flush=True)


if __name__ == "__main__":
    main()
