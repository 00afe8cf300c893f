"""A match as part of a stay in a room."""

from functools import partial

from game.match.link import Link
from game.match.replay import Replay
from game.match.view import View
from game.net.link import RoomLink
from game.net.party import Party
from game.ui.app import App
from game.ui.scenes.friend.chairs import chair_name
from game.ui.scenes.play.occasion import Action, Occasion

_WARNS_S = 30


class RoomMatch(Occasion):
    done_label = "friend.to_the_room"

    def __init__(self, app: App, party: Party, link: RoomLink) -> None:
        super().__init__(app)
        self._party, self._link = party, link
        self.abandoned = False
        self.leave_question = "friend.leave_match"
        if party.is_host:
            self.leave_question = "friend.end_or_close" if party.hosting else "friend.end_or_leave"
            self.leave_answer = "friend.close" if party.hosting else "page.leave"
            self.instead_of_leaving = "friend.end", partial(party.end, link.number)

    def caption(self, view: View) -> str:
        link, words = self._link, self.app.words
        if not self._party.guest.connected:
            return words("net.reconnecting")
        if view.phase == "reading" and link.pauser is not None and link.pauser not in link.seats:
            return words("net.pause_coming", name=link.view.setup.seats[link.pauser].name)
        wait: str = "paused" if view.paused_ms is not None else view.phase
        if wait == "resting" and view.poem is None and view.setup.rules == "classic":
            wait = "looking"
        sends = view.game.sends
        mine = wait in ("paused", "arranging", "looking") or (sends and sends.sender in link.seats)
        if not mine or link.deadline_ms is None:
            return ""
        left_ms = link.deadline_ms - link.now_ms()
        seconds = max(0, round(left_ms / 1000))
        near = seconds <= _WARNS_S or wait == "looking"
        return words(f"friend.hurry.{wait}", seconds=seconds) if near else ""

    def over(self, link: Link) -> bool:
        return self._party.guest.ended is not None or self._link.left_behind

    def remark(self, match: Replay) -> str:
        guest, words = self._party.guest, self.app.words
        if guest.ended:
            return words.explain(guest.ended)
        chairs = guest.lobby.chairs if guest.lobby else ()
        named = [(chair_name(chair, index, words), chair) for index, chair in enumerate(chairs)]
        listed = words("net.between_names").join
        if ready := [name for name, chair in named if chair.state == "ready" and not chair.benched]:
            return words("net.want_rematch", names=listed(ready))
        wins = [f"{name} {chair.wins}" for name, chair in named if chair.wins]
        return words("net.wins_so_far", wins=listed(wins)) if wins and self._link.number > 1 else ""

    def again(self, match: Replay) -> tuple[str, Action] | None:
        if self._party.guest.ended:
            return None
        return self.app.words("net.count_me_in"), self._party.again

    def left(self) -> None:
        self.abandoned = not self.over(self._link)
