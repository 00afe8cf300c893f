"""The commands and their flags. Bad flags become refusals, so that they are told like all else."""

import argparse
from typing import NoReturn

from game import __version__
from game.net.address import DEFAULT_PORT
from game.poems.timeline import KANA_MS
from game.refusal import Refusal
from game.words import LANGUAGES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("cli.usage", reason=message, command=self.prog)


def parser() -> argparse.ArgumentParser:
    # Suppressed defaults let these stand before the command as well as after it.
    common = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    common.add_argument("--data-dir", metavar="DIR", help="where saved data is kept")
    common.add_argument("--lang", choices=LANGUAGES, help="the language")
    as_json = _Parser(add_help=False)
    as_json.add_argument("--json", action="store_true", help="print JSON, and open no window")

    karuta = _Parser(
        prog="karuta", description="With no command, opens the menu.", parents=[common]
    )
    karuta.add_argument("--version", action="version", version=f"karuta {__version__}")
    commands = karuta.add_subparsers(dest="command", metavar="COMMAND")

    commands.add_parser("play", help="go straight into a match", parents=[common, _setup()])
    simulate = commands.add_parser(
        "simulate", help="computers only, no window", parents=[common, as_json, _setup()]
    )
    simulate.add_argument("--matches", type=int, default=100, metavar="N")
    simulate.add_argument("--save", metavar="DIR", help="write a record of each match")
    replay = commands.add_parser(
        "replay", help="watch a record, or judge it afresh", parents=[common, as_json]
    )
    replay.add_argument("file", metavar="FILE")
    recordings = commands.add_parser(
        "recordings", help="what a folder of readings holds", parents=[common, as_json]
    )
    recordings.add_argument("folder", metavar="DIR")
    history = commands.add_parser("history", help="saved matches", parents=[common, as_json])
    history.add_argument("--export", metavar="DIR", help="write a record of each match")
    serve = commands.add_parser("serve", help="a room server, no window", parents=[common])
    serve.add_argument("--host", default="127.0.0.1", metavar="H")
    serve.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="P")
    return karuta


def _setup() -> _Parser:
    setup = _Parser(add_help=False)
    setup.add_argument("--format", choices=("scattered", "one-on-one"))
    setup.add_argument("--rules", choices=("classic", "competition"), default="classic")
    setup.add_argument(
        "--seats", help="such as human,easy: also medium, hard, rank1 to rank10, empty"
    )
    setup.add_argument("--cards", help="such as 20, or 8,4 for uneven sides")
    setup.add_argument(
        "--range", default="all", help="all, 21-40, short, blue, or a list: 1,5,17-20"
    )
    setup.add_argument("--speed", choices=KANA_MS)
    setup.add_argument("--dead-cards", choices=("on", "all", "off"))
    setup.add_argument("--seed", type=int, metavar="N", help="repeats a deal and its reading order")
    setup.add_argument("--voice", choices=("on", "off"), help="the synthesised reader")
    return setup
