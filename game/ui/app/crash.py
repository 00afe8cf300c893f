"""An unexpected error goes to a log, and the player is told where."""

import sys
from contextlib import suppress
from pathlib import Path

import pygame

from game import __version__
from game.words import Words

LOG_NAME = "karuta-errors.log"


def report_crash(error: BaseException, folder: Path, words: Words) -> None:
    import tempfile
    import traceback
    from datetime import datetime

    entry = f"\n{datetime.now():%Y-%m-%d %H:%M:%S}, version {__version__} on {sys.platform}\n"
    entry += "".join(traceback.format_exception(error))
    where = entry  # if no log can be written, the box shows the error itself
    for find_place in (lambda: folder, tempfile.gettempdir):  # which raises on a full disk
        with suppress(OSError):
            place = Path(find_place())
            with (place / LOG_NAME).open("a", encoding="utf-8", errors="replace") as log:
                log.write(entry)
            where = str(place / LOG_NAME)
            break
    message = words("app.crashed", log=where)
    if sys.stderr:
        print(message, file=sys.stderr)
    with suppress(pygame.error):
        pygame.display.message_box(words("common.title"), message, message_type="error")
