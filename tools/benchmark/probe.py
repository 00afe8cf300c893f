"""The real game in a real window, with a script for a player and a stopwatch on each frame.

`python -m tools.benchmark.probe SCRIPT WIDTH HEIGHT SECONDS REPORT`
"""

import gc
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import msgspec

from game.store.store import Store
from game.ui.app import App
from game.ui.scenes.dropped import open_dropped
from game.ui.scenes.menu.scene import open_menu
from game.ui.scenes.play.scene import PlayScene
from game.ui.shell import inputs, loop
from game.ui.shell.window import Window
from tools.benchmark.report import Report, peak_megabytes
from tools.benchmark.scripts import SCRIPTS


class Probe:
    def __init__(self, app: App, script: Iterator[bool], seconds: float) -> None:
        """The script has a turn before each frame, and says whether to time that frame's work."""
        self.report = Report()
        self._app, self._script = app, script
        self._ends = app.clock() + seconds * 1000
        self._last_open_frame: float | None = None

    @property
    def running(self) -> bool:
        return self._app.running and self._app.clock() < self._ends

    @property
    def timing(self) -> bool:
        return self._app.timing

    def handle(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.PointerDown):
            self.report.clicks.append(event.stamp if self._poem_open else None)
        self._app.handle(event)

    def frame(self) -> bool:
        began, poem_open = self._app.clock(), self._poem_open
        if poem_open and self._last_open_frame is not None:
            self.report.gaps.append(began - self._last_open_frame)
        self._last_open_frame = began if poem_open else None
        timed = next(self._script, None)
        if timed is None:
            self._app.quit()
            return False
        drew = self._app.frame()
        if drew and timed:
            self.report.work.append(self._app.clock() - began)
        return drew

    @property
    def _poem_open(self) -> bool:
        return isinstance(scene := self._app.scene, PlayScene) and scene.bout.open


def main(script: str, width: str, height: str, seconds: str, report: str) -> None:
    window, store = Window((int(width), int(height))), Store(Path(report).with_suffix(".data"))
    app = App(
        window,
        store,
        loop.clock_ms,
        lambda: datetime.now(UTC),
        count(1).__next__,
        open_dropped,
        "en",
    )
    open_menu(app, welcome=False)
    gc.freeze()
    probe = Probe(app, SCRIPTS[script](app), float(seconds))
    loop.run(probe, window.poll)
    app.quit()
    probe.report.peak_megabytes = peak_megabytes()
    Path(report).write_bytes(msgspec.json.encode(probe.report))


if __name__ == "__main__":
    main(*sys.argv[1:])
