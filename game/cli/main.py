"""`karuta`. Each command imports only what it needs, so headless ones never load the window."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.output import allow_any_character, complain
from game.refusal import Refusal
from game.store.database import data_folder
from game.words import Language, Words
from game.words.system import system_language

if TYPE_CHECKING:
    from argparse import Namespace

BAD_INPUT = 2
_INTERRUPTED = 130


def run() -> None:
    sys.exit(main(sys.argv[1:]))


def main(arguments: Sequence[str]) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    allow_any_character()
    language: Language | None = None
    try:
        flags = _parsed(arguments) if arguments else None
        language = getattr(flags, "lang", None)
        status = _obey(flags, language, data_folder(getattr(flags, "data_dir", None)))
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        complain(Words(language or system_language()).explain(refusal))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parsed(arguments: Sequence[str]) -> "Namespace":
    from game.cli.flags import parser

    return parser().parse_args(arguments)


def _obey(flags: "Namespace | None", language: Language | None, folder: Path) -> int:
    words = Words(language or system_language())
    if flags is None or flags.command is None:
        from game.ui.launch import launch

        return launch(folder, language)
    if flags.command in ("play", "replay"):
        from game.cli.windowed import play, watch_or_judge

        return (play if flags.command == "play" else watch_or_judge)(flags, language, folder)
    if flags.command == "simulate":
        from game.cli import simulate

        simulate.run(flags, words)
    elif flags.command == "history":
        from game.cli import history

        history.run(flags, words, folder)
    elif flags.command == "recordings":
        from game.cli import recordings

        recordings.run(flags.folder, flags.json, words, folder)
    else:
        from game.cli import serve

        serve.run(flags.host, flags.port, words)
    return 0
