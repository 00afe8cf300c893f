"""Japanese file names that were read in the wrong encoding, as zips made on Windows are."""

import re

_MISREAD_AS = ("cp437", "cp850", "cp1252", "latin-1", "mac_roman", "ascii")
_WRITTEN_IN = ("utf-8", "cp932")
_JAPANESE = re.compile("[ぁ-ん上下序首]|[ァ-ヶ]{2}")


def legible(name: str) -> str:
    """The name as it was written, if that was Japanese; otherwise as it is."""
    for misread in _MISREAD_AS:
        for written in _WRITTEN_IN:
            try:
                mended = name.encode(misread, "surrogateescape").decode(written)
            except UnicodeError:
                continue
            if _JAPANESE.search(mended):
                return mended
    return printable(name)


def printable(name: str) -> str:
    """With a mark for each byte that the system could not read as text."""
    return name.encode(errors="replace").decode()
