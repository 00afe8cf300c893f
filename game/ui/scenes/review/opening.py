"""Opens a record file for review."""

from pathlib import Path

from game.match.record import MAX_RECORD_BYTES, decode_record
from game.match.replay import replay
from game.store.files import read_file
from game.ui.app import App
from game.ui.scenes.review.scene import ReviewScene


def open_record_file(app: App, path: Path) -> None:
    """Refuses a file that is not a lawful record, and then nothing opens."""
    app.push(ReviewScene(app, replay(decode_record(read_file(path, MAX_RECORD_BYTES)))))
