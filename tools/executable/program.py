"""The built game as a program to run, and what it says afterwards about a match."""

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.match.record import decode_record

LIMIT_S = 300  # for anything awaited; it is only there so that a hang ends
MOST_BYTES = 60_000_000


class Failure(Exception):
    """The game did not do what a player would expect."""


@dataclass(frozen=True)
class Program:
    file: Path
    runs_with: Sequence[str] = ()
    opens_with: Sequence[str] = ()  # as a double-click would
    variables: Mapping[str, str] = field(default_factory=dict)

    def check_size(self) -> None:
        size = self.file.stat().st_size
        print(f"{self.file.name} is {size / 1e6:.1f} MB")
        if size > MOST_BYTES:
            raise Failure(f"that is over {MOST_BYTES / 1e6:.0f} MB")

    def ask(self, *arguments: object) -> Any:
        answer = subprocess.run(
            [*self.runs_with, str(self.file), *map(str, arguments), "--json"],
            env={**os.environ, **self.variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=LIMIT_S,
        )
        if answer.returncode:
            raise Failure(f"karuta {arguments[0]}: {answer.stderr.decode(errors='replace')}")
        return json.loads(answer.stdout)

    def check_last_match(self, data: Path) -> None:
        """A busy machine may lose a card, but each click that counted must be on the right one."""
        exported = data.parent / "records"
        self.ask("history", "--data-dir", data, "--export", exported)
        file = max(exported.iterdir())
        verdict = self.ask("replay", file)
        readings = decode_record(file.read_bytes()).readings
        taken = verdict["taken"][0]
        print(f"The clicks took {taken} of {len(readings)} cards")
        missed = [
            (reading.poem, touch.card)
            for reading in readings
            for touch in reading.touches
            if touch.seat == 0 and touch.card != reading.poem
        ]
        if missed or not taken or not verdict["finished"]:
            raise Failure(f"wrong cards {missed} in {verdict}")
