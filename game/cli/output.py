"""Printing, which must survive a double-click (no streams at all) and a narrow console encoding."""

import io
import sys


def allow_any_character() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_json(value: object) -> None:
    import json  # not on the way to the menu

    utf8 = (getattr(sys.stdout, "encoding", None) or "").lower() == "utf-8"
    print(json.dumps(value, ensure_ascii=not utf8))


def complain(text: str) -> None:
    """One line, whatever the player's own text holds."""
    if sys.stderr:
        print("karuta:", one_line(text), file=sys.stderr)


def one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
