"""Reads a file that a player names, and writes one for them to take away."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from game.refusal import Refusal

_USUAL_REASONS = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "forbidden",
    errno.ENOSPC: "full",
}


def typed_path(typed: str) -> Path:
    """As people paste one: in Windows' quotation marks, as a file manager's link, or from `~`."""
    text = typed.strip()
    if text[:1] in "\"'" and text[1:].endswith(text[:1]):
        text = text[1:-1]
    if text.startswith("file:///"):
        from urllib.request import url2pathname  # slow to import

        with suppress(OSError):  # Windows' own refuses a malformed drive
            text = url2pathname(text.removeprefix("file://"))
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown ~name)


def read_file(path: Path, most_bytes: int) -> bytes:
    """At most one byte past the limit, so that the parser can refuse a huge file at once."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise Refusal("store.cannot_read", file=path, reason=_reason(error)) from None


def write_file(path: Path, data: bytes) -> None:
    """Whole or not at all."""
    partial = path.with_name(path.name + ".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise Refusal("store.cannot_write", file=path, reason=_reason(error)) from None


def export(data_folder: Path, name: str, data: bytes) -> Path:
    """Into the data folder's `exports`, under a name that is safe anywhere and not yet taken."""
    safe = Path("".join("_" if c in '<>:"/\\|?*' or c < " " else c for c in name).lstrip(". "))
    path, number = data_folder / "exports" / safe, 1
    while os.path.lexists(path):  # Path's own raises on a name that is too long
        number += 1
        path = path.with_name(f"{safe.stem}-{number}{safe.suffix}")
    write_file(path, data)
    return path


def _reason(error: OSError | ValueError) -> Refusal | str:
    """The usual ones are told in the player's language."""
    if usual := _USUAL_REASONS.get(getattr(error, "errno", 0)):
        return Refusal(f"store.reason.{usual}")
    return getattr(error, "strerror", None) or str(error)
