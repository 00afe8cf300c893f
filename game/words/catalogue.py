"""Keys into sentences. `menu.easy` is the entry `easy` of `data/words/<language>/menu.toml`."""

import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from game.assets import asset
from game.refusal import Refusal

Language = Literal["en", "ja"]
LANGUAGES: tuple[Language, ...] = ("en", "ja")


@cache
def topic(language: Language, name: str) -> dict[str, str]:
    """One file's entries. Files are read as they are needed, which keeps the launch short."""
    text = asset("data", "words", language, f"{name}.toml").read_text(encoding="utf-8")
    return dict(_flattened(tomllib.loads(text), ""))


def _flattened(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class Words:
    def __init__(self, language: Language) -> None:
        self.language: Language = language

    def __call__(self, key: str, /, **details: object) -> str:
        """The entry with its details filled in. When `count` is 1, `<key>_one` is preferred."""
        name, _, entry = key.partition(".")
        entries = topic(self.language, name)
        if details.get("count") == 1 and f"{entry}_one" in entries:
            entry += "_one"
        return entries[entry].format(**details)

    def explain(self, refusal: Refusal) -> str:
        details = {
            name: self.explain(detail) if isinstance(detail, Refusal) else detail
            for name, detail in refusal.details.items()
        }
        return self(refusal.code, **details)

    def seconds(self, ms: float) -> str:
        """Hundredths, or thousandths for a margin that would otherwise read as nothing."""
        digits = 3 if 0 < abs(ms) < 10 else 2
        return self("common.seconds", seconds=f"{ms / 1000:.{digits}f}")
