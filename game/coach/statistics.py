"""The figures behind the progress page, and the same as a spreadsheet."""

import csv
import io
from collections import Counter
from datetime import date, timedelta

from game.coach.learner import Learner
from game.coach.mastery import mastery
from game.poems import hundred
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from game.words import Words

_COLUMNS = (
    "player", "poem", "kimariji", "romaji", "text", "poet", "mastery", "right", "wrong",
    "recent_ms", "recall", "due", "mistaken_for",
)  # fmt: skip
_FORMULA_MARKS = tuple("=+-@＝＋－＠")


def weekly_times(learner: Learner, today: date, weeks: int) -> list[tuple[date, int]]:
    """(Monday, mean time after the kimariji) over so many weeks, up to the last with any play.

    So a week that a wrong clock dated decades away cannot squash the rest.
    """
    past = sorted(monday for monday in learner.weeks if monday <= today)
    recent = [monday for monday in past if (past[-1] - monday).days < 7 * weeks]
    return [(monday, learner.weeks[monday].mean_ms) for monday in recent]


def confused_pairs(learner: Learner) -> list[tuple[int, int, int]]:
    """(poem, poem, times), whichever way round they were mistaken, the most often first."""
    pairs: Counter[tuple[int, int]] = Counter()
    for number, standing in learner.poems.items():
        for other, times in standing.mistaken_for.items():
            pairs[min(number, other), max(number, other)] += times
    return [(*pair, pairs[pair]) for pair in sorted(pairs, key=lambda pair: (-pairs[pair], pair))]


def statistics_csv(name: str, learner: Learner, today: date, words: Words) -> bytes:
    """A row for each poem. Excel reads UTF-8 as such only after a byte-order mark."""
    sheet = io.StringIO()
    rows = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(words(f"coach.csv.{column}") for column in _COLUMNS)
    for each in hundred():
        standing, deciding = learner.standing(each.number), kimariji(each.number)
        memory, mistaken = standing.memory, Counter(standing.mistaken_for).most_common(3)
        wait = memory.interval - memory.days_since(today) if memory and not memory.due(today) else 0
        rows.writerow((
            _as_text(name), each.number, deciding, romaji(deciding), " ".join(each.text),
            each.poet, words(f"coach.mastery.{mastery(standing, today)}"),
            standing.right, standing.wrong, standing.recent_ms,
            round(memory.recall(today), 3) if memory else None,
            (today + timedelta(wait)).isoformat() if memory else None,
            " ".join(kimariji(other) for other, _ in mistaken),
        ))  # fmt: skip
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    numeric = name[:1].isdigit() or name.startswith((".", "(", "$", "¥"))
    return f"'{name}" if numeric or name.startswith(_FORMULA_MARKS) else name
