"""What a folder of readings was found to hold, and the cache that spares finding it again."""

import hashlib
import os
from pathlib import Path
from typing import Literal

import msgspec

from game.poems.timeline import Half

CACHE_FOLDER = "recordings"  # within the data folder

PoemHalf = tuple[int, int]  # the poem's number, and 1 or 2


class Clip(msgspec.Struct, frozen=True):
    poem: int
    half: int
    file: str
    size: int  # of the file when it was measured
    start_ms: int  # where the voice begins in the file
    gain: float
    timing: Half


class Problem(msgspec.Struct, frozen=True):
    """Why these files are not used: a catalogue key and its details."""

    code: str
    files: tuple[str, ...] = ()
    details: dict[str, str] = {}


class Collection(msgspec.Struct, frozen=True):
    clips: tuple[Clip, ...]
    problems: tuple[Problem, ...]
    version: Literal[1] = 1


class CollectionCache:
    """Keeps collections for this run even where the folder cannot be written."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept: dict[Path, Collection] = {}

    def get(self, path: Path) -> Collection | None:
        file = self._file(path)
        try:
            return self._kept.get(file) or msgspec.json.decode(file.read_bytes(), type=Collection)
        except (OSError, ValueError, msgspec.DecodeError):
            return None

    def put(self, path: Path, collection: Collection) -> None:
        file = self._file(path)
        self._kept[file] = collection
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_bytes(msgspec.json.encode(collection))
            draft.replace(file)
        except OSError:
            return

    def _file(self, path: Path) -> Path:
        name = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]
        return self._folder / f"recordings-{name}.json"
