"""What one file's name says about the poem in it."""

import re
from functools import cache
from pathlib import PurePosixPath

import msgspec

from game.audio.recordings.garbled import legible
from game.poems.kana import plain, shared_opening
from game.poems.poem import OPENING_POEM, hundred
from game.poems.typed import poem_opening_with
from game.refusal import Refusal

_WORDS = re.compile(r"1st|2nd|[0-9]+|[a-z]+|[^\W_0-9a-z]+")
_COPY_MARK = re.compile(r"(?<=\S) \([0-9]\)$")
_HALF_WORDS = {
    **dict.fromkeys(("上の句", "上句", "上のく", "かみのく", "上", "かみ", "前半"), 1),
    **dict.fromkeys(("下の句", "下句", "下のく", "しものく", "下", "しも", "後半"), 2),
    **dict.fromkeys(("kami", "kaminoku", "first", "1st", "upper"), 1),
    **dict.fromkeys(("shimo", "shimonoku", "simo", "second", "2nd", "lower"), 2),
}
_JOINED_HALF_WORDS = ("上の句", "下の句", "上", "下")
_HALF_LETTERS = {"a": 1, "b": 2}
_HALF_DIGITS = {"1": 1, "2": 2}
_HALF_NOUNS = {"verse", "verses", "half", "halves", "part", "no", "ku"}
_POEM_NOUNS = {"poem", "waka", "uta", "番", "番歌", "首"}
_TRACK_WORDS = {"track", "audiotrack", "trk", "とらっく", "piste", "pista", "titel", "spur"}
_RECORDER_WORDS = {
    "rec", "record", "recording", "voice", "memo", "zoom", "tascam", "audio", "untitled",
    "録音", "新規録音", "ぼいす", "ぼいすめも", "音声", "名称未設定",
}  # fmt: skip
_OPENING = re.compile("序歌|^(序|じょか|jy?oka)$|^(難波津|なに[はわ][づず]|naniwa[zd]u)")


class Clues(msgspec.Struct, frozen=True):
    number: int | None
    titled: int | None  # the poem that the words name
    half: int | None
    is_track: bool  # the number is called a track's
    is_take: bool  # it may be only a recorder's count of its files
    is_poem_number: bool  # it is called a poem's, or has three digits, as no CD's has


def read_name(name: str) -> Clues:
    """The clues in a path such as `first-verse/poem-1.mp3`."""
    path = PurePosixPath(*(plain(legible(part)) for part in name.split("/")))
    words = _words(_COPY_MARK.sub("", path.stem))
    if len(words) == 1 and _is_half_in_poem_folder(words[0], path.parent.name):
        words = _words(path.parent.name) + words
    half, words = _take_half(words)
    half = half or _folder_half(path)
    digits = _poem_digits(words)
    # Two letters of romaji turn up in any name, so romaji counts only where there is no number.
    text = [word for word in words if not word.isascii() or (digits is None and word.isalpha())]
    titled = _title(text, romaji_too=half is not None)
    return Clues(
        number=None if digits is None else int(digits),
        titled=OPENING_POEM if any(map(_OPENING.search, words)) else titled,
        half=half,
        is_track=not _TRACK_WORDS.isdisjoint(words),
        is_take=half is None and not _RECORDER_WORDS.isdisjoint(words),
        is_poem_number=len(digits or "") == 3 or not _POEM_NOUNS.isdisjoint(words),
    )


def _words(text: str) -> list[str]:
    return [part for word in _WORDS.findall(text) for part in _half_set_apart(word)]


def _half_set_apart(word: str) -> tuple[str, ...]:
    """あきか上 is two words, but 読み上げ and the poet 坂上是則 are one each."""
    for mark in _JOINED_HALF_WORDS:
        for rest in (word.removesuffix(mark), word.removeprefix(mark)):
            if rest not in ("", word) and (rest in _POEM_NOUNS or _poem_called(rest) is not None):
                return rest, mark
    return (word,)


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit()


def _is_half_in_poem_folder(word: str, folder: str) -> bool:
    if word in _HALF_DIGITS:
        return any(_is_number(each) and len(each) == 3 for each in _words(folder))
    return word in _HALF_WORDS or word in _HALF_LETTERS


def _take_half(words: list[str]) -> tuple[int | None, list[str]]:
    """The half that the words name, and the words that are left."""
    for at in reversed(range(len(words))):
        word, rest = words[at], words[:at] + words[at + 1 :]
        before = words[at - 1] if at else ""
        after = words[at + 1] if at + 1 < len(words) else ""
        follows_poem = _is_number(before) or (before != "" and _poem_called(before) is not None)
        if word in _HALF_WORDS:
            return _HALF_WORDS[word], rest
        if word in _HALF_LETTERS and (follows_poem or (_is_number(after) and len(after) == 3)):
            return _HALF_LETTERS[word], rest
        # 1-02 is a disc and a track, but 009_02 is a poem and a half.
        digit = word.removeprefix("0") if len(before) == 3 else word
        if digit in _HALF_DIGITS and not after and follows_poem:
            return _HALF_DIGITS[digit], rest
    return None, words


def _folder_half(path: PurePosixPath) -> int | None:
    for folder in path.parents:
        words = [
            word for word in _words(folder.name) if word not in _HALF_NOUNS and not word.isdigit()
        ]
        if len(words) == 1 and words[0] in _HALF_WORDS:
            return _HALF_WORDS[words[0]]
    return None


def _poem_digits(words: list[str]) -> str | None:
    """The one number that could be a poem's, passing over years and the like."""
    numbers = [word for word in words if _is_number(word) and int(word[:9]) < 1000]
    numbers = [word for word in numbers if len(word) <= 4]
    likely = [word for word in numbers if len(word) >= 3] or numbers
    return likely[0] if len({int(word) for word in likely}) == 1 else None


def _title(words: list[str], romaji_too: bool) -> int | None:
    words = [word for word in words if romaji_too or not word.isascii()]
    if words and (whole := _poem_called("".join(words))) is not None:
        return whole
    called = {_poem_called(word) for word in words} - {None}
    return called.pop() if len(called) == 1 else None


def _poem_called(word: str) -> int | None:
    if _OPENING.search(word):
        return OPENING_POEM
    try:
        return poem_opening_with(word)
    except Refusal:
        return _poem_written(word)


def _poem_written(word: str) -> int | None:
    """Editions differ in their kanji, so it is enough to share the first phrase, and the most."""
    shared = [
        (shared_opening(word, text), number)
        for number, (first_phrase, text) in _written().items()
        if word.startswith(first_phrase)
    ]
    best = [number for count, number in shared if count == max(shared)[0]]
    return best[0] if len(best) == 1 else None


@cache
def _written() -> dict[int, tuple[str, str]]:
    return {each.number: (each.text[0], "".join(each.text)) for each in hundred()}
