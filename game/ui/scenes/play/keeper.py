"""Saves the match after each poem, and hands it to the coach at the end."""

from game.match.link import Link
from game.match.replay import Replay, replay
from game.store.progress import Progress
from game.ui.app import App
from game.ui.scenes.play.occasion import Occasion


class Keeper:
    def __init__(self, app: App, link: Link, occasion: Occasion, match_id: int | None) -> None:
        self._app, self._link, self._occasion = app, link, occasion
        self.match_id = match_id
        self._saved: object = None

    def save_changes(self) -> None:
        """Slow, so never while a poem is open."""
        view = self._link.view
        state = view.game, view.spots
        if state != self._saved and view.phase != "arranging":
            self._saved = state
            self._save()

    def close(self) -> Replay:
        self._link.leave()
        match = self._save()
        if self.match_id is not None:
            Progress(self._app.store).learn_from(self.match_id, match, self._app.today())
        return match

    @property
    def begun(self) -> bool:
        """Whether there is anything to keep."""
        record, phase = self._link.record(), self._link.view.phase
        heard = record.readings or record.unsettled or record.interrupted
        return bool(heard or self.match_id) or phase in ("memorising", "bowing")

    def _save(self) -> Replay:
        match = replay(self._link.record())
        if self._occasion.saved and self.begun:
            resumable = self._occasion.resumable and bool(self._link.seats)
            self.match_id = self._app.store.matches.save(match, self.match_id, resumable)
        return match
