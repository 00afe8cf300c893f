"""Takes recordings in on a thread, so that the window stays alive."""

import threading
from pathlib import Path

from game.audio.recordings.collection import Collection
from game.audio.recordings.intake import Intake
from game.refusal import Refusal


class IntakeJob:
    """`outcome` is None until the work ends. The mixer must stay open till then, or `cancel`."""

    def __init__(self, path: Path) -> None:
        self.done = self.total = 0
        self.outcome: Collection | Refusal | None = None
        self._cancelled = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(path,), daemon=True)
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def cancel(self) -> None:
        """Returns once the file in hand is finished with."""
        self._cancelled.set()
        self.wait()

    def _run(self, path: Path) -> None:
        try:
            intake = Intake(path)
        except Refusal as refusal:
            self.outcome = refusal
            return
        self.total = len(intake.placements)
        for placement in intake.placements:
            if self._cancelled.is_set():
                return
            intake.listen(placement)
            self.done += 1
        self.outcome = intake.collection()
