"""`karuta recordings DIR`: what a folder or zip of readings holds."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game.store.store import Store
from game.words import Words

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # the banner would spoil the JSON

from game.audio.mixer import close_mixer, open_silent_mixer
from game.audio.recordings.collection import CACHE_FOLDER, Collection, CollectionCache
from game.audio.recordings.intake import take_in
from game.audio.recordings.report import problem_lines, summary
from game.audio.recordings.source import lasting_name
from game.refusal import Refusal


def run(path: str, as_json: bool, words: Words, data_folder: Path) -> None:
    """Makes the recordings the reader too, unless a program is only asking, with `as_json`."""
    if not path:
        raise Refusal("recordings.no_path")
    place = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises for an unknown ~name)
    open_silent_mixer()
    try:
        collection = take_in(place)
    finally:
        close_mixer()
    if as_json:
        print(_as_json(collection, words))
        return
    for clip in collection.clips:
        half = words(f"recordings.half_{clip.half}")
        print(f"{clip.poem:3}  {half}  {clip.start_ms:5} ms  {clip.file}")
    print(*problem_lines(collection, words), summary(collection, words), sep="\n")
    if collection.clips:
        _choose(place, collection, words, data_folder)


def _as_json(collection: Collection, words: Words) -> str:
    clips = [
        {"poem": clip.poem, "half": clip.half, "file": clip.file, "start_ms": clip.start_ms}
        for clip in collection.clips
    ]
    return json.dumps({"clips": clips, "problems": problem_lines(collection, words)})


def _choose(place: Path, collection: Collection, words: Words, data_folder: Path) -> None:
    name = lasting_name(place)
    with closing(Store(data_folder)) as store:
        CollectionCache(store.folder / CACHE_FOLDER).put(place, collection)
        before = store.settings.load()
        store.settings.save(before, replace(before, recordings=name))
        for notice in store.database.notices:
            print(words.explain(notice), file=sys.stderr)
        if not store.database.notices:
            print(words("recordings.chosen"))
