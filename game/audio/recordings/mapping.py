"""Which file holds which poem, judged over the whole set. Doubts are flagged, not guessed."""

from collections import Counter
from collections.abc import Iterable
from posixpath import dirname

import msgspec

from game.audio.recordings.collection import PoemHalf, Problem
from game.audio.recordings.names import Clues, read_name
from game.audio.recordings.source import suffix_of
from game.audio.samples import FFMPEG_FORMATS
from game.poems.poem import ALL_POEMS, OPENING_POEM

_LAST_POEM = ALL_POEMS[-1]
_CD_TRACKS = 99


class Placement(msgspec.Struct, frozen=True):
    file: str
    poem: int
    half: int | None  # None for a whole poem, to be split

    @property
    def halves(self) -> tuple[PoemHalf, ...]:
        return tuple((self.poem, half) for half in (1, 2) if self.half in (None, half))


class _Numbering:
    """What the set as a whole says about the numbers in its names."""

    def __init__(self, clues: Iterable[Clues]) -> None:
        numbered = [each for each in clues if each.number is not None]
        titled = [each for each in numbered if each.titled is not None and not each.is_take]
        agrees = Counter(each.number == each.titled for each in titled)
        self._counts_tracks = agrees[False] > agrees[True]
        self._confirmed = agrees[True] > agrees[False] and agrees[True] > 1
        self._of_wholes = {each.number for each in numbered if each.half is None}
        takes = {each.number for each in numbered if each.is_take} - {OPENING_POEM}
        self._takes_are_poems = takes == set(ALL_POEMS)
        self._runs_over = {_LAST_POEM, _LAST_POEM + 1} <= {each.number for each in numbered}

    def poem_of(self, clues: Clues) -> int | str:
        """The poem's number, or the catalogue key of the reason why none can be given."""
        if clues.titled is not None:
            agrees = clues.number in (None, clues.titled) or clues.titled == OPENING_POEM
            if agrees or clues.is_track or clues.is_take or self._counts_tracks:
                return clues.titled
            return "recordings.disagree"
        if clues.number is None:
            return "recordings.tracks" if clues.is_track else "recordings.unnamed"
        if clues.is_take and not self._takes_are_poems:
            return "recordings.takes"
        if not self._is_poem_number(clues):
            return "recordings.tracks"
        return clues.number if clues.number <= _LAST_POEM else "recordings.unnamed"

    def _is_poem_number(self, clues: Clues) -> bool:
        if clues.is_track or self._counts_tracks:
            return False
        if self._confirmed:
            return True
        if self._runs_over and OPENING_POEM not in self._of_wholes and clues.half is None:
            return False
        if clues.half or _LAST_POEM in self._of_wholes:
            return True
        unlike_a_cd = clues.is_poem_number or OPENING_POEM in self._of_wholes
        return unlike_a_cd and not self._of_wholes.issuperset(ALL_POEMS[:_CD_TRACKS])


def map_files(names: Iterable[str], within: str = "") -> tuple[list[Placement], list[Problem]]:
    """Where each file belongs, the likeliest first. `within` names the folder that holds them."""
    clues = {name: read_name(f"{within}/{name}") for name in names}
    numbering = _Numbering(clues.values())
    placements, problems = [], []
    for name, each in clues.items():
        poem = numbering.poem_of(each)
        if isinstance(poem, str):
            problems.append(Problem(poem, (name,)))
        else:
            placements.append(Placement(name, poem, each.half))
    neighbours = Counter(dirname(each.file) for each in placements)

    def rank(each: Placement) -> tuple[object, ...]:
        """Of two files for one half: the fuller folder's, the plainer format, the original."""
        return (
            each.half is None,
            -neighbours[dirname(each.file)],
            dirname(each.file),
            clues[each.file].titled is None,
            suffix_of(each.file) in FFMPEG_FORMATS,
            len(each.file),
        )

    return sorted(placements, key=rank), problems
