"""Uses the game at random: `python -m tools.monkey --runs 1000`, or `--seed 17` to repeat one."""

import argparse
import sys
import time
import traceback

from tools.monkey.outing import USUAL_LENGTH, Tally, every_scene, outing, start_of, starts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="of the first run")
    parser.add_argument("--runs", type=int, default=1)
    parser.add_argument("--length", type=int, default=USUAL_LENGTH, help="actions in a run")
    parser.add_argument("--start", choices=starts(), metavar="POSE", help="else each in turn")
    asked = parser.parse_args()
    tally, runs, failures = Tally(), 0, 0
    try:
        for seed in range(asked.seed, asked.seed + asked.runs):
            start = asked.start or start_of(seed)
            try:
                outing(seed, start, asked.length, tally)
            except Exception:
                failures += 1
                print(f"FAILED: --seed {seed} --start {start} --length {asked.length}")
                print(traceback.format_exc(), flush=True)
            runs += 1
    except KeyboardInterrupt:
        print("Interrupted.")
    for kind, count in tally.inputs.most_common():
        print(f"{count:>10,} {kind.__name__}")
    unvisited = sorted(kind.__name__ for kind in every_scene() - tally.inputs.keys())
    print("Never visited:", ", ".join(unvisited) or "none")
    print(
        f"{runs} runs, {failures} failed: {tally.antics:,} actions, {tally.inputs.total():,} "
        f"input events, {time.process_time():.0f} s of processor time"
    )
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
