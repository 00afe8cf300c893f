"""Plays a whole match in the built game, in a real window under Xvfb, with real clicks.

python -m tools.play_executable dist/karuta
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.executable.matches import host_a_room, play_first_match
from tools.executable.program import Failure, Program
from tools.executable.rehearsal import prepare, rehearse
from tools.executable.sitting import DESKTOP, sit_down
from tools.xvfb import Display, virtual_display


def play(program: Program, display: Display, thorough: bool) -> None:
    """`thorough` adds what a busy machine could upset: the voice's output, and a hosted room."""
    program.check_size()
    # On Windows, SDL reads its own variables in the old code page, so the sound's path is plain.
    with TemporaryDirectory(prefix="かるた trial ") as name, TemporaryDirectory() as plain:
        folder = Path(name)
        data, sound = folder / "data", Path(plain, "sound.raw")
        rehearsal = rehearse(folder / "rehearsal")
        prepare(data)
        to_file = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)} if thorough else {}
        with sit_down(display, program, data, rehearsal, to_file) as sitting:
            play_first_match(sitting)
        program.check_last_match(data)
        if thorough:
            _check_voice(sound)
            with sit_down(display, program, data, rehearsal) as sitting:
                host_a_room(sitting)
            program.check_last_match(data)


def _check_voice(sound: Path) -> None:
    samples = memoryview(sound.read_bytes() if sound.exists() else b"").cast("h")
    peak = max(samples, default=0) / 2**15
    print(f"The voice peaked at {peak:.0%} of full scale")
    if peak < 0.05:
        raise Failure("the voice did not sound")


def main() -> None:
    parser = ArgumentParser(description="Plays a match in the built game, with real clicks.")
    parser.add_argument("executable", type=Path)
    parser.add_argument(
        "--thorough", action="store_true", help="also measure the voice, and host a room"
    )
    flags = parser.parse_args()
    if not flags.executable.is_file():
        parser.error(f"there is no {flags.executable}; `python run.py build` makes it")
    try:
        with virtual_display(DESKTOP) as display:
            play(Program(flags.executable.resolve()), display, flags.thorough)
    except Failure as failure:
        sys.exit(str(failure))


if __name__ == "__main__":
    main()
