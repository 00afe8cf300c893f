"""The commands that open the window."""

from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from game.cli.output import print_json
from game.cli.setup_flags import setup_from
from game.match.record import MAX_RECORD_BYTES, decode_record
from game.match.replay import replay
from game.store.files import read_file
from game.words import Language


def play(flags: Namespace, language: Language | None, folder: Path) -> int:
    setup, lowered = setup_from(flags, "human,easy", usual_voice=flags.rules == "competition")

    from game.ui.app import App
    from game.ui.launch import launch
    from game.ui.scenes.play.start import my_seat, start_match

    def start(app: App) -> None:
        seats = setup.seats
        if sum(seat.computer is None for seat in seats) == 1:
            seats = tuple(seat if seat.computer else my_seat(app) for seat in seats)
        start_match(app, replace(setup, seats=seats))
        if lowered:
            app.toast(app.words.explain(lowered))

    return launch(folder, language, start)


def watch_or_judge(flags: Namespace, language: Language | None, folder: Path) -> int:
    match = replay(decode_record(read_file(Path(flags.file), MAX_RECORD_BYTES)))
    if flags.json:
        print_json(match.summary())
        return 0

    from game.ui.launch import launch
    from game.ui.scenes.review.scene import ReviewScene

    return launch(folder, language, lambda app: app.push(ReviewScene(app, match, playing=True)))
