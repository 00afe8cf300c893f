"""Where the clips and their table of onsets lie, and what the table holds."""

from pathlib import Path

import msgspec

from tools.voice.script import Half

FOLDER = Path(__file__).resolve().parents[2] / "sounds" / "voice"
LEAD_MS = 100


class Timing(msgspec.Struct, frozen=True, array_like=True):
    """When each beat begins and when the sound has ended, in ms from the half's first kana."""

    onsets: tuple[int, ...]
    ends_ms: int


class Table(msgspec.Struct, frozen=True):
    """The contents of onsets.json: by speed and poem, the timing of each half."""

    lead_ms: int
    speeds: dict[str, dict[int, list[Timing]]]

    def timing(self, speed: str, half: Half) -> Timing:
        return self.speeds[speed][half.poem][half.number - 1]


def clip_path(folder: Path, speed: str, half: Half) -> Path:
    return folder / speed / f"{half.poem:03}-{half.number}.ogg"


def read_table(folder: Path) -> Table:
    return msgspec.json.decode((folder / "onsets.json").read_bytes(), type=Table)


def write_table(folder: Path, table: Table) -> None:
    (folder / "onsets.json").write_bytes(msgspec.json.encode(table) + b"\n")
