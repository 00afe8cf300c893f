"""`karuta recordings DIR`: what a folder or zip of readings holds."""

from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game.audio.mixer import close_mixer, open_silent_mixer
from game.audio.recordings.collection import CACHE_FOLDER, Collection, CollectionCache
from game.audio.recordings.intake import take_in
from game.audio.recordings.report import problem_lines, summary
from game.audio.recordings.source import lasting_name
from game.cli.output import complain, print_json
from game.refusal import Refusal
from game.store.files import typed_path
from game.store.store import Store
from game.words import Words


def run(path: str, as_json: bool, words: Words, data_folder: Path) -> None:
    """Makes the recordings the reader too, unless a program is only asking, with `as_json`."""
    if not path:
        raise Refusal("recordings.no_path")
    place = typed_path(path)
    open_silent_mixer()
    try:
        collection = take_in(place)
    finally:
        close_mixer()
    if as_json:
        print_json(_findings(collection, words))
        return
    for clip in collection.clips:
        half = words(f"recordings.half_{clip.half}")
        print(f"{clip.poem:3}  {half}  {clip.start_ms:5} ms  {clip.file}")
    print(*problem_lines(collection, words), summary(collection, words), sep="\n")
    if collection.clips:
        _choose(place, collection, words, data_folder)


def _findings(collection: Collection, words: Words) -> dict[str, object]:
    clips = [
        {"poem": clip.poem, "half": clip.half, "file": clip.file, "start_ms": clip.start_ms}
        for clip in collection.clips
    ]
    return {"clips": clips, "problems": problem_lines(collection, words)}


def _choose(place: Path, collection: Collection, words: Words, data_folder: Path) -> None:
    name = lasting_name(place)
    with closing(Store(data_folder)) as store:
        CollectionCache(store.folder / CACHE_FOLDER).put(place, collection)
        before = store.settings.load()
        store.settings.save(before, replace(before, recordings=name))
        for notice in store.database.notices:
            complain(words.explain(notice))
        if not store.database.notices:
            print(words("recordings.chosen"))
