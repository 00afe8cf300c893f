"""How long a room waits between poems. At home a match can wait for ever; among friends, not."""

from game.match.commands import Command, Ready, Resume, Send
from game.match.view import View
from game.net.limits import Limits


class Patience:
    def __init__(self, limits: Limits, view: View, now: int) -> None:
        self._limits, self._view = limits, view
        self._since_ms = now
        self._paused_for_ms = 0  # since the last poem

    def follow(self, view: View, now: int) -> None:
        before, self._view = self._view, view
        if before.paused_ms is not None and view.paused_ms is None:
            self._paused_for_ms += now - before.paused_ms
            self._since_ms += now - before.paused_ms
        # Not by step: that also moves when a seat changes hands, which must not buy time.
        if _wait(view) != _wait(before):
            self._since_ms = now
        if view.phase == "reading":
            self._paused_for_ms = 0

    @property
    def may_pause(self) -> bool:
        return self._paused_for_ms < self._limits.pause_ms and self._view.phase != "finished"

    @property
    def ends_ms(self) -> int | None:
        limits, view = self._limits, self._view
        if view.paused_ms is not None:
            return view.paused_ms + limits.pause_ms - self._paused_for_ms
        lasts_ms = {
            "arranging": limits.arranging_ms,
            "sending": limits.send_ms,
            "placing": limits.placing_ms,
            "resting": limits.resting_ms,
        }.get(view.phase)
        return None if lasts_ms is None else self._since_ms + lasts_ms

    def overdue(self, now: int) -> list[Command]:
        """What is done for the players once the wait has run out."""
        view, ends_ms = self._view, self.ends_ms
        if ends_ms is None or now < ends_ms:
            return []
        if view.paused_ms is not None:
            return [Resume(0)]
        if view.game.sends and view.deadline_ms is None:
            return [Send(view.game.sends.sender, None)]
        return [Ready(seat, view.step) for seat in range(len(view.controllers))]


def _wait(view: View) -> tuple[str, int | None, int]:
    return view.phase, view.poem.reading if view.poem else None, len(view.arrivals)
