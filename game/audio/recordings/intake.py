"""Takes in a folder or zip: maps its files, and listens to each. The mixer must be open."""

from collections.abc import Iterable
from pathlib import Path
from statistics import median

from game.audio.recordings.collection import Clip, Collection, PoemHalf, Problem
from game.audio.recordings.garbled import printable
from game.audio.recordings.kana_times import FASTEST_KANA_MS, estimate, even_pace
from game.audio.recordings.mapping import Placement, map_files
from game.audio.recordings.source import Source
from game.audio.recordings.speech import Passage, Speech
from game.refusal import Refusal


class Intake:
    """A file at a time, so that the caller can show progress and stop early."""

    def __init__(self, path: Path) -> None:
        self._source = Source(path)
        if not self._source.sizes:
            raise Refusal("recordings.no_sound_files", path=printable(str(path)))
        self.placements, self._problems = map_files(self._source.sizes, path.name)
        self._found: dict[PoemHalf, tuple[str, Passage]] = {}

    def listen(self, placement: Placement) -> None:
        try:
            for each, passage in zip(placement.halves, self._passages(placement), strict=True):
                self._found.setdefault(each, (placement.file, passage))
        except Refusal as refusal:
            details = {name: str(detail) for name, detail in refusal.details.items()}
            self._problems.append(Problem(refusal.code, (placement.file,), details))

    def collection(self) -> Collection:
        paces = {each: _pace(each, passage) for each, (_, passage) in self._found.items()}
        first_halves = [pace for (_, half), pace in paces.items() if half == 1]
        usual = median(first_halves or [max(paces.values(), default=0)])
        clips = []
        for (number, half), (file, passage) in sorted(self._found.items()):
            # A second half ends on a hold of seconds, which says nothing of its pace.
            pace = paces[number, half] if half == 1 else min(usual, paces[number, half])
            timing = estimate(number, half, passage.end_ms - passage.start_ms, pace)
            size = self._source.sizes[file]
            clips.append(Clip(number, half, file, size, passage.start_ms, passage.gain, timing))
        return Collection(tuple(clips), _gathered(self._problems))

    def _passages(self, placement: Placement) -> tuple[Passage, ...]:
        if all(each in self._found for each in placement.halves):
            raise Refusal("recordings.duplicate")
        speech = Speech(self._source.samples(placement.file))
        passages = (speech.whole(),) if placement.half else speech.halves()
        if min(map(_pace, placement.halves, passages)) < FASTEST_KANA_MS:
            raise Refusal("recordings.too_short")
        return passages


def take_in(path: Path) -> Collection:
    intake = Intake(path)
    for placement in intake.placements:
        intake.listen(placement)
    return intake.collection()


def _pace(poem_half: PoemHalf, passage: Passage) -> float:
    return even_pace(*poem_half, passage.read_ms)


def _gathered(problems: Iterable[Problem]) -> tuple[Problem, ...]:
    """One problem for each cause, with all its files."""
    files: dict[tuple[str, tuple[tuple[str, str], ...]], list[str]] = {}
    for problem in problems:
        files.setdefault((problem.code, tuple(problem.details.items())), []).extend(problem.files)
    return tuple(
        Problem(code, tuple(sorted(names)), dict(details))
        for (code, details), names in files.items()
    )
