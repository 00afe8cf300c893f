"""The lobby. The stay in the room lasts as long as this scene, and each match opens over it."""

from collections.abc import Iterator

from game.match.setup import Setup
from game.net.gathering import check_suits
from game.net.link import RoomLink
from game.net.party import Party
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.palette import MIST
from game.ui.scenes.friend.chair_options import ChairOptions
from game.ui.scenes.friend.chairs import Chairs
from game.ui.scenes.friend.invitation import Invitation
from game.ui.scenes.friend.memory import Memory, Terms
from game.ui.scenes.friend.occasion import RoomMatch
from game.ui.scenes.friend.terms import TermsScene
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.play.start import my_seat
from game.ui.shell.box import Box
from game.ui.widgets import Label, Widget

_RECENT_MATCHES = 5


class LobbyScene(Scene):
    takes_drops = False

    def __init__(self, app: App, party: Party, memory: Memory | None = None) -> None:
        super().__init__(app)
        self.party, self._memory = party, memory or Memory(app)
        self._chairs = Chairs(app, party, self._change_terms)
        self._terms_before: Terms | None = None  # while others are being chosen
        self._invitation = Invitation(app, party.invites)
        self._occasion: RoomMatch | None = None
        self._played = 0  # the number of the last match that was opened
        self._shown: object = None
        self._turned_away = 0  # as last told to the host

    def step(self) -> None:
        guest = self.party.guest
        if guest.ended:
            self._close_with_the_reason()
        elif self._occasion and self._occasion.abandoned:
            self.app.close(self)
        elif (
            not self._open_match()
            and (shown := (guest.lobby, self._chairs.status())) != self._shown
        ):
            self._shown = shown
            if guest.lobby and guest.lobby.starts_ms is not None:
                self.app.speakers.effect("tick")  # the host may be away, sending the link
            self._tell_of_callers()
            self.refresh()

    def step_beneath(self) -> None:
        asking = isinstance(self.app.scene, Dialog | TermsScene | ChairOptions)
        if asking and self.app.scenes[-2] is self and self._match_due:
            self.app.pop()  # a question left open must not cost the first poem
        elif self.party.guest.ended and not self.party.left:
            self.party.leave()
            self.app.scene.refresh()  # the results no longer offer a rematch
        elif isinstance(self.app.scene, ResultsScene) and self.party.guest.lobby != self._shown:
            self._shown = self.party.guest.lobby
            self.app.scene.refresh()  # they say who is ready for one

    def resume(self) -> None:
        before, terms = self._terms_before, self._memory.now.terms
        self._terms_before = None
        if before:
            if terms != before:
                self.party.change(terms.setup(self.app))
            self.party.release()

    def exit(self) -> None:
        self.party.leave()

    def back(self) -> None:
        lobby, words = self.party.guest.lobby, self.words
        guests = lobby.chairs[1:] if lobby and self.party.is_host else ()
        if any(chair.device for chair in guests):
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
        body = body.middle(body.w, 1140 if self.app.tall else 580)
        invitation, seats = body.cut_top(540, 14) if self.app.tall else body.cut_left(690, 20)
        yield from self._invitation.widgets(invitation)
        yield from self._chairs.widgets(seats, lobby)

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

    def _tell_of_callers(self) -> None:
        lobby = self.party.guest.lobby
        if lobby and self.party.is_host and lobby.turned_away > self._turned_away:
            self._turned_away = lobby.turned_away
            self.app.toast(self.words("friend.turned_away"))

    def _close_with_the_reason(self) -> None:
        guest, words = self.party.guest, self.words
        assert guest.ended
        news = words.explain(guest.ended)
        if guest.record and guest.record.readings:
            news += "\n" + words("friend.record_kept")
        self.app.close(self)
        self.app.tell(news)

    def _change_terms(self) -> None:
        self._terms_before = self._memory.now.terms
        self.party.hold()
        self.app.push(TermsScene(self.app, self._memory, self._check))

    def _check(self, setup: Setup) -> None:
        lobby = self.party.guest.lobby
        check_suits(setup, lobby.chairs if lobby else ())
