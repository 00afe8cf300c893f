"""A name as it is kept, whatever was typed or pasted."""

import unicodedata


def tidy_name(typed: str, most: int | None = None) -> str:
    """One line of printable text: nothing that could reorder or hide what stands beside it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return "".join(filter(str.isprintable, spaced)).strip()[:most].strip()
