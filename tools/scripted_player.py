"""A player for trials of rooms, who presses at stated times after its own first kana."""

from collections.abc import Callable

from game.match.commands import Clock, Press, Ready, Send
from game.match.events import Event
from game.match.view import PoemView, View
from game.net.guest import Guest
from game.net.link import RoomLink

Script = Callable[[View, PoemView], tuple[int, int] | None]  # the card, and when


def takes_at(ms: int) -> Script:
    def script(view: View, poem: PoemView) -> tuple[int, int] | None:
        number = poem.timeline.first.poem
        return (number, ms) if number in view.game.on_table else None

    return script


def watches(view: View, poem: PoemView) -> None:
    return None


class ScriptedPlayer:
    """Call `frame` as the play scene would be stepped."""

    def __init__(self, guest: Guest, script: Script, hurries: bool = True) -> None:
        """One who `hurries` sends and goes on at once; any other leaves that to the room."""
        self.guest, self.script, self.hurries = guest, script, hurries
        self.link: RoomLink | None = None
        self.events: list[Event] = []
        self.first_kana_ms: dict[int, int] = {}  # by reading, on this player's own clock
        self._pressed: set[int] = set()
        self._answered_step = 0

    @property
    def finished(self) -> bool:
        return self.link is not None and self.link.view.phase == "finished"

    def frame(self) -> None:
        state = self.guest.state
        if state is None:
            return
        if self.link is None or self.link.number != state.match:
            self.link = RoomLink(self.guest)
            self.first_kana_ms, self._pressed, self._answered_step = {}, set(), 0
        link = self.link
        self.events += link.poll()
        view, seat = link.view, link.seats[0]
        if view.phase == "reading" and view.poem:
            self._listen(link, view.poem)
        elif self.hurries and self._answered_step != view.step:
            self._answered_step = view.step
            sends = view.game.sends
            link.send(
                Send(seat, None) if sends and sends.sender == seat else Ready(seat, view.step)
            )

    def _listen(self, link: RoomLink, poem: PoemView) -> None:
        if link.now_ms() < poem.starts_ms:
            return
        now, seat = self.guest.clock(), link.seats[0]
        ms = now - self.first_kana_ms.setdefault(poem.reading, now)
        press = self.script(link.view, poem)
        if press and ms >= press[1] and seat in poem.active and poem.reading not in self._pressed:
            self._pressed.add(poem.reading)
            link.send(Press(seat, poem.reading, *press))
        link.send(Clock(seat, poem.reading, ms))
