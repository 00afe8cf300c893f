"""A collection's problems as sentences."""

from game.audio.recordings.collection import Collection, Problem
from game.poems.poem import ALL_POEMS, OPENING_POEM
from game.poems.typed import format_poem_list
from game.words import Words


def summary(collection: Collection, words: Words) -> str:
    halves = sum(clip.poem != OPENING_POEM for clip in collection.clips)
    opening = sum(clip.poem == OPENING_POEM for clip in collection.clips) == 2
    key = "recordings.found_with_opening" if opening else "recordings.found"
    return words(key, halves=halves, all=2 * len(ALL_POEMS))


def problem_lines(collection: Collection, words: Words, most_files: int | None = None) -> list[str]:
    lines = [_line(problem, words, most_files) for problem in collection.problems]
    return lines + _missing(collection, words) if collection.clips else lines


def _line(problem: Problem, words: Words, most_files: int | None) -> str:
    named = problem.files[:most_files]
    files = ", ".join(named)
    if more := len(problem.files) - len(named):
        files = words("recordings.and_more", files=files, count=more)
    return words("recordings.problem", files=files, cause=words(problem.code, **problem.details))


def _missing(collection: Collection, words: Words) -> list[str]:
    held = {(clip.poem, clip.half) for clip in collection.clips}
    lacking: dict[str, list[int]] = {}
    for number in ALL_POEMS:
        if halves := "".join(str(half) for half in (1, 2) if (number, half) not in held):
            lacking.setdefault(halves, []).append(number)
    lines = [
        words(f"recordings.missing_{halves}", poems=format_poem_list(tuple(numbers)))
        for halves, numbers in sorted(lacking.items())
    ]
    if not held >= {(OPENING_POEM, 1), (OPENING_POEM, 2)}:
        lines.append(words("recordings.missing_opening"))
    return lines
