"""The guest's page. Every file is listed by name, so no request's path ever reaches the disk."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from game.assets import asset
from game.poems import ALL_POEMS, Poem, hundred
from game.poems.look_alikes import second_half_opening
from game.poems.romaji import romaji
from game.poems.timeline import KANA_MS, Speed
from game.words import LANGUAGES, Language, topic

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".ogg": "audio/ogg",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
    ".woff": "font/woff",
}
_TOPICS = ("common", "net", "page")
_EFFECTS = ("slap", "fault")
_OPENING_KANA = 3


class PageFile(msgspec.Struct, frozen=True):
    body: bytes
    content_type: str
    etag: str


class PageCard(msgspec.Struct, frozen=True):
    """A poem with everything about it that the page shows."""

    columns: tuple[str, str, str]
    voiced_columns: tuple[str, str, str]
    opening: tuple[str, str]  # how the second half begins, in kana and in romaji
    halves: tuple[list[tuple[str, str]], ...]  # each beat, in kana and in romaji
    text: tuple[str, str]
    romaji: tuple[str, str]
    poet: str
    poet_romaji: str
    meaning: str


def page_file(name: str) -> PageFile | None:
    """The reader's clips are too many to hold, and are read when they are asked for."""
    if clip := _clips().get(name):
        return _file(name, clip.read_bytes())
    return page_files().get(name)


def clip_name(speed: Speed, number: int, half: int) -> str:
    return f"voice/{speed}/{number:03}-{half}.ogg"


@cache
def page_files() -> dict[str, PageFile]:
    paths = [*asset("data", "page").iterdir(), *asset("fonts").glob("*.ttf")]
    paths += [asset("sounds", "effects", f"{name}.wav") for name in _EFFECTS]
    bodies = {path.name: path.read_bytes() for path in paths if path.suffix in _TYPES}
    bodies["words.json"] = msgspec.json.encode({each: page_words(each) for each in LANGUAGES})
    bodies["poems.json"] = msgspec.json.encode({each.number: _card(each) for each in hundred()})
    return {name: _file(name, body) for name, body in bodies.items()}


def page_words(language: Language) -> dict[str, str]:
    return {
        f"{name}.{key}": text for name in _TOPICS for key, text in topic(language, name).items()
    }


@cache
def _clips() -> dict[str, Path]:
    names = (clip_name(speed, n, half) for speed in KANA_MS for n in ALL_POEMS for half in (1, 2))
    sounds = asset("sounds")
    return {name: sounds / name for name in names}


def _file(name: str, body: bytes) -> PageFile:
    return PageFile(body, _TYPES[Path(name).suffix], f'"{hashlib.sha256(body).hexdigest()}"')


def _card(poem: Poem) -> PageCard:
    opening = poem.second_half[: max(_OPENING_KANA, len(second_half_opening(poem.number)))]
    return PageCard(
        columns=poem.card_columns(),
        voiced_columns=poem.card_columns(dakuten=True),
        opening=(opening, romaji(opening)),
        halves=tuple([(beat, romaji(beat)) for beat in poem.beats(half)] for half in (1, 2)),
        text=(" ".join(poem.text[:3]), " ".join(poem.text[3:])),
        romaji=(" ".join(map(romaji, poem.reading[:3])), " ".join(map(romaji, poem.reading[3:]))),
        poet=poem.poet,
        poet_romaji=poem.poet_romaji,
        meaning=poem.meaning,
    )
