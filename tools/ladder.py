"""Each rank against the one below, in both rule sets, and how fast such matches are simulated.

python -m tools.ladder [--matches N]
"""

import time
from itertools import pairwise

from game.computers.levels import LADDER
from game.match.setup import Seat
from tools.balance import matches_asked_for, print_heading, print_row, series, usual_setup


def main() -> None:
    matches = matches_asked_for(__doc__, 400)
    competition = ["Competition: wins", "Cards", "Faults", "Matches a second"]
    print_heading(["Seats", *competition, "Classic: wins", "Cards"])
    ends = [(LADDER[0], LADDER[0]), (LADDER[-1], LADDER[-1])]
    for lower, upper in [*pairwise(LADDER), *ends]:
        seats = Seat("", upper), Seat("", lower)
        started = time.process_time()
        full = series(usual_setup(*seats, "competition", "one-on-one"), matches)
        speed = matches / (time.process_time() - started)
        classic = series(usual_setup(*seats, "classic", "scattered"), matches)
        print_row(
            f"{upper} v {lower}",
            f"{full.wins:.0%}",
            f"{full.cards:.0%}",
            "{:.1f}, {:.1f}".format(*full.faults),
            f"{speed:.0f}",
            f"{classic.wins:.0%}",
            f"{classic.cards:.0%}",
        )


if __name__ == "__main__":
    main()
