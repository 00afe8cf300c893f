"""Times the menu and the progress page with thousands of saved matches, and with none.

    python -m tools.saved_benchmark [--matches 10000] [--runs 9]

Each figure is from a fresh process, to the first drawn frame, with the imports included.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

_DIFFERENT_MATCHES = 30
_A_DAY = 10


def fill(folder: Path, matches: int) -> None:
    """Computers' matches, in all three styles, saved and learned from as if a person had played."""
    from msgspec.structs import replace

    from game.match.replay import replay
    from game.match.setup import Seat, Setup
    from game.match.simulate import play_out
    from game.store.progress import Progress
    from game.store.store import Store

    scattered = Setup(seats=(Seat("", "medium"), Seat("", "medium")), seed=0)
    classic = replace(scattered, format="one-on-one", cards=(10,))
    styles = scattered, classic, replace(classic, rules="competition", cards=(25,))
    played = []
    for seed in range(min(matches, _DIFFERENT_MATCHES)):
        record = play_out(replace(styles[seed % len(styles)], seed=seed)).record()
        played.append(replay(replace(record, seats=(Seat("", profile=1), record.seats[1]))))
    with closing(Store(folder)) as store:
        settings = store.settings.load()
        store.settings.save(settings, replace(settings, welcomed=True))
        store.database.rows("PRAGMA synchronous = OFF")
        for index in range(matches):
            when = datetime(2023, 1, 1, tzinfo=UTC) + timedelta(days=index / _A_DAY)
            match = played[index % len(played)]
            match = replace(match, record=replace(match.record, date=when.isoformat()))
            match_id = store.matches.save(match)
            assert match_id
            Progress(store).learn_from(match_id, match, when)


def open_pages(folder: Path) -> None:
    """Prints the milliseconds to the menu, and from there to the progress page."""
    began = time.perf_counter()
    from tools.puppet import Puppet  # first, since it chooses the windowless drivers

    game = Puppet(folder)
    from game.ui.scenes.menu.scene import open_menu

    open_menu(game.app, welcome=False)
    game.app.draw()
    at_menu = time.perf_counter()
    from game.ui.scenes.coach.progress import ProgressScene

    game.app.push(ProgressScene(game.app))
    game.app.draw()
    print(1000 * (at_menu - began), 1000 * (time.perf_counter() - at_menu))
    game.close()


def _timed(folder: Path) -> list[float]:
    command = [sys.executable, "-m", "tools.saved_benchmark", "--open", str(folder)]
    return [float(ms) for ms in subprocess.check_output(command).split()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--open", type=Path, help="time this data folder once")
    asked = parser.parse_args()
    if asked.open:
        open_pages(asked.open)
        return
    with tempfile.TemporaryDirectory() as temporary:
        empty, full = Path(temporary, "empty"), Path(temporary, "full")
        fill(empty, 0)
        fill(full, asked.matches)
        megabytes = sum(file.stat().st_size for file in full.iterdir()) / 1e6
        print(f"{asked.matches} matches, {megabytes:.0f} MB; medians of {asked.runs} runs")
        # In turn, so that a busy machine slows both alike.
        runs = [(_timed(empty), _timed(full)) for _ in range(asked.runs)]
    for index, page in enumerate(("menu", "progress")):
        without, among = (median(run[side][index] for run in runs) for side in (0, 1))
        print(
            f"{page:9}{without:5.0f} ms with none,{among:5.0f} ms with all: {among / without:.2f}×"
        )


if __name__ == "__main__":
    main()
