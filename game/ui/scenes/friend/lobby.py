"""The lobby. The stay in the room lasts as long as this scene, and each match opens over it."""

import math
from collections.abc import Iterator
from functools import partial

from game.net.link import RoomLink
from game.net.messages import Chair, Lobby
from game.net.party import Party
from game.net.roster import HOST_SEAT
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, LINE, MIST, RAISED
from game.ui.scenes.friend.invitation import Invitation
from game.ui.scenes.friend.occasion import RoomMatch
from game.ui.scenes.friend.terms import describe
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.play.start import my_seat
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_RECENT_MATCHES = 5


class LobbyScene(Scene):
    takes_drops = False

    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self.party = party
        self._invitation = Invitation(app, party.invites)
        self._occasion: RoomMatch | None = None
        self._played = 0  # the number of the last match that was opened
        self._shown: object = None

    def step(self) -> None:
        guest = self.party.guest
        if guest.ended:
            self._close_with_the_reason()
        elif self._occasion and self._occasion.abandoned:
            self.app.close(self)
        elif not self._open_match() and (shown := (guest.lobby, self._status())) != self._shown:
            self._shown = shown
            if guest.lobby and guest.lobby.starts_ms is not None:
                self.app.speakers.effect("tick")  # the host may be away, sending the link
            self.refresh()

    def step_beneath(self) -> None:
        if isinstance(self.app.scene, Dialog) and self.app.scenes[-2] is self and self._match_due:
            self.app.pop()  # a question left open must not cost the first poem
        elif self.party.guest.ended and not self.party.left:
            self.party.leave()
            self.app.scene.refresh()  # the results no longer offer a rematch
        elif isinstance(self.app.scene, ResultsScene) and self.party.guest.lobby != self._shown:
            self._shown = self.party.guest.lobby
            self.app.scene.refresh()  # they say who is ready for one

    def exit(self) -> None:
        self.party.leave()

    def back(self) -> None:
        lobby, words = self.party.guest.lobby, self.words
        guests = lobby.chairs[1:] if lobby and self.party.is_host else ()
        if any(chair.state not in ("empty", "computer") for chair in guests):
            answers = {words("friend.stay"): None, words("friend.close"): super().back}
            self.app.push(Dialog(self.app, words("friend.close_room"), answers))
        else:
            super().back()

    def build(self, area: Box) -> Iterator[Widget]:
        words, lobby = self.words, self.party.guest.lobby
        body = yield from self.heading(area, words("friend.room"))
        if lobby is None:
            text = words("friend.opening" if self.party.hosting else "friend.connecting")
            yield Label(body.middle(600, 120), text, 28, MIST, "centre")
            return
        body = body.middle(body.w, 1100 if self.app.tall else 556)
        invitation, seats = body.cut_top(540, 14) if self.app.tall else body.cut_left(690, 20)
        yield from self._invitation.widgets(invitation)
        yield from self._seats(seats, lobby)

    @property
    def _match_due(self) -> bool:
        state = self.party.guest.state
        return state is not None and state.match != self._played

    def _open_match(self) -> bool:
        if not self._match_due:
            return False
        guest = self.party.guest
        assert guest.state
        numbers = range(1, len(guest.state.view.controllers) + 1)
        usual_names = [self.words("net.player", number=number) for number in numbers]
        link = RoomLink(guest, my_seat(self.app).profile, usual_names)
        self._played, self._occasion = link.number, RoomMatch(self.app, self.party, link)
        self.app.push(PlayScene(self.app, link, self._occasion, match_id=self._saved_as(link)))
        return True

    def _saved_as(self, link: RoomLink) -> int | None:
        """A match that is joined again goes on in the same entry of the history."""
        record = link.record()
        recent = self.app.store.matches.newest(_RECENT_MATCHES) if record.readings else ()
        same = (
            each.id for each in recent if (each.date, each.seats) == (record.date, record.seats)
        )
        return next(same, None)

    def _close_with_the_reason(self) -> None:
        guest, words = self.party.guest, self.words
        assert guest.ended
        news = words.explain(guest.ended)
        if guest.record and guest.record.readings:
            news += "\n" + words("friend.record_kept")
        self.app.close(self)
        self.app.tell(news)

    def _seats(self, box: Box, lobby: Lobby) -> Iterator[Widget]:
        words, seat = self.words, self.party.guest.seat or 0
        yield Panel(box)
        setup, rest = box.inset(22, 16).cut_top(62, 8)
        buttons, rest = rest.cut_bottom(58, 4)
        status, chairs = rest.cut_bottom(52, 4)
        yield Label(setup, describe(lobby.setup, words), 18, MIST, "centre", wrap=True)
        for index, row in enumerate(chairs.stack(len(lobby.chairs), 72, 8)):
            yield Painted(row, partial(self._draw_chair, seat=index, chair=lobby.chairs[index]))
        colour = CREAM if lobby.starts_ms is None else GOLD
        yield Label(status, self._status(), 20, colour, "centre")
        vacant = any(chair.state in ("empty", "away") for chair in lobby.chairs[1:])
        if lobby.chairs[seat].state == "playing" and self._played:
            yield Button(buttons, words("results.rematch"), self.party.again, "primary")
        elif self.party.is_host and vacant:
            yield Button(buttons, words("friend.fill"), self.party.fill)

    def _status(self) -> str:
        guest = self.party.guest
        lobby = guest.lobby
        if not guest.connected:
            return self.words("net.reconnecting")
        if lobby and any(chair.state == "playing" for chair in lobby.chairs):
            return self.words("net.waiting_for_rematch")
        if lobby is None or lobby.starts_ms is None:
            return self.words("net.waiting")
        left_ms = lobby.starts_ms - guest.clock() - guest.offset_ms
        return self.words("net.starting", seconds=max(1, math.ceil(left_ms / 1000)))

    def _draw_chair(self, canvas: Canvas, box: Box, seat: int, chair: Chair) -> None:
        words, state = self.words, self.words(f"net.chair.{chair.state}")
        mark, rest = box.inset(14, 4).cut_left(30, 12)
        if chair.state == "empty":
            canvas.outline(box, LINE, 2)
            canvas.text(state, rest, 19, MIST)
            return
        canvas.panel(box, RAISED)
        canvas.seat_mark(seat, mark.centre, 26)
        usual = words(
            "net.stand_in" if chair.state == "computer" else "net.player", number=seat + 1
        )
        notes = [
            *[words("common.you")] * (seat == self.party.guest.seat),
            *[words("net.host")] * (seat == HOST_SEAT),
            *[words("net.with_hints")] * (chair.hints != "off"),
        ]
        right, rest = rest.cut_right(170, 8)
        name, below = rest.rows([1.5, 1]) if notes else (rest, rest)
        canvas.text(chair.name or usual, name, 22, overflow="allowed")
        if notes:
            canvas.text(" · ".join(notes), below, 15, MIST)
        canvas.text(state, right, 17, JADE if chair.state == "ready" else MIST, "right")
