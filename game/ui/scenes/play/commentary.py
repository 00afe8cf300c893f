"""What is happening, in words."""

from game.match.view import View
from game.rules import Ruling, Verdict
from game.ui.app import App
from game.ui.board.names import names_in_sentences, seat_names, taker_name
from game.ui.scenes.play.bout import Bout

CLOSE_CALL_MS = 150
_WIDEST_MARGIN_MS = 5000


def is_close_call(verdict: Verdict) -> bool:
    return verdict.margin_ms is not None and verdict.margin_ms <= CLOSE_CALL_MS


def is_unmeisen(view: View) -> bool:
    one_each = all(len(cards) == 1 for cards in view.game.territories)
    return view.setup.format == "one-on-one" and one_each and view.game.sends is None


class Commentary:
    def __init__(self, app: App, bout: Bout) -> None:
        self._app, self._bout = app, bout

    @property
    def names(self) -> list[str]:
        return seat_names(self._bout.view.setup.seats, self._app.words, self._bout.me)

    @property
    def _subjects(self) -> list[str]:
        return names_in_sentences(self._bout.view.setup.seats, self.names, self._app.words)

    def verdict(self, verdict: Verdict) -> str:
        words = self._app.words
        if verdict.take is None:
            if self._bout.all_sat_out:
                return words("play.all_sat_out")
            return words("play.dead" if verdict.dead else "play.untaken")
        view, seat = self._bout.view, verdict.take.seat
        name = taker_name(
            self._subjects[seat], view.setup.seats[seat], view.controllers[seat], words
        )
        took = words("play.took", name=name, time=words.seconds(verdict.take.ms))
        margin = verdict.margin_ms
        if margin is None or margin > _WIDEST_MARGIN_MS:
            return took
        if margin == 0:
            return words(f"play.tie.{self._bout.view.setup.format}", took=took)
        return words("play.margin", took=took, margin=words.seconds(margin))

    def mistakes(self) -> list[str]:
        """One sentence for each seat that went wrong in this poem, this machine's first."""
        seats, names = self._bout.link.seats, self._subjects
        said = {
            ruling.touch.seat: self._app.words(self._mistake(ruling), name=names[ruling.touch.seat])
            for ruling in self._bout.mistakes
        }
        return [said[seat] for seat in sorted(said, key=lambda seat: (seat not in seats, seat))]

    def passed(self) -> str:
        """A slip of the thumb can pass a live card, so the player is told that they did."""
        view = self._bout.view
        live = view.verdict is not None and not view.verdict.dead
        mine = view.poem is not None and self._bout.me in view.poem.passes
        return self._app.words("play.you_passed") if live and mine else ""

    def others_at_fault(self) -> str:
        """Whom the first sentence of `mistakes` leaves out."""
        seats = {r.touch.seat for r in self._bout.mistakes if r.outcome == "fault"}
        others = sorted(seats, key=lambda seat: (seat not in self._bout.link.seats, seat))[1:]
        if not others or self._bout.view.setup.format != "scattered":
            return ""
        names = self._app.words("play.and").join(self._subjects[seat] for seat in others)
        return self._app.words("play.so_did", names=names)

    def sending(self) -> str:
        view, words = self._bout.view, self._app.words
        if sends := view.game.sends:
            key = "play.choose_send" if self._bout.me == sends.sender else "play.must_send"
            return words(key, name=self._subjects[sends.sender], count=sends.count)
        if view.arrivals and (receiver := view.game.territory_of(view.arrivals[0])) is not None:
            if view.phase == "placing":
                key = "play.place" if receiver in self._bout.link.seats else "play.placing"
                return words(key, name=self._subjects[receiver])
            return words("play.sent", name=self._subjects[1 - receiver], count=len(view.arrivals))
        return ""

    def seat_status(self, seat: int) -> str:
        view, words, poem = self._bout.view, self._app.words, self._bout.reading
        if view.controllers[seat] != view.setup.seats[seat].computer:
            return words("play.status.away")
        if seat in self._bout.link.dropped:
            return words("net.offline")
        if view.game.sends and view.game.sends.sender == seat:
            return words("play.status.sending", count=view.game.sends.count)
        if seat in view.game.sitting_out:
            return words("play.status.sitting_out")
        if poem and any(r.touch.seat == seat and r.outcome == "fault" for r in self._bout.mistakes):
            return words("play.status.fault")
        if poem and seat in poem.passes:
            return words("play.status.passed")
        if view.streaks[seat] >= 2:
            return words("play.status.streak", count=view.streaks[seat])
        return words("play.status.faults", count=view.faults[seat]) if view.faults[seat] else ""

    def notice(self) -> str:
        """While there is no reading card to show."""
        bout, words = self._bout, self._app.words
        view, poem = bout.view, bout.reading
        if view.paused_ms is not None:
            return words("play.paused_for_all")
        if poem is None:
            return (
                words(f"play.about.{view.phase}")
                if view.phase in ("arranging", "memorising")
                else ""
            )
        if mistakes := self.mistakes():
            return mistakes[0]
        if out := [self._subjects[seat] for seat in sorted(view.game.sitting_out)]:
            return words("play.sitting_out", names=words("play.and").join(out))
        if self.points_out_pass:
            return words("play.pass_tip")
        return words("play.unmeisen") if is_unmeisen(view) else ""

    @property
    def points_out_pass(self) -> bool:
        """Once the first half of a dead poem is over, until the player has tried the button."""
        bout, poem = self._bout, self._bout.reading
        if poem is None or self._app.settings.has_passed or bout.link.networked or not poem.active:
            return False
        first = poem.timeline.first
        dead = bout.view.game.territory_of(first.poem) is None
        return (
            dead
            and bout.narrator.ms_at(self._app.clock()) >= first.starts_ms + first.timing.onsets[-1]
        )

    def _mistake(self, ruling: Ruling) -> str:
        view, touch = self._bout.view, ruling.touch
        if ruling.outcome == "miss":
            return "play.fault.miss"
        if touch.card is None:
            return "play.fault.ran_out"
        if view.setup.format == "scattered":
            return "play.fault.scattered"
        if view.verdict and (view.verdict.take or view.verdict.dead or all(view.verdict.faults)):
            return f"play.fault.{view.verdict.fault_case(touch.seat)}"
        live = view.poem and view.poem.timeline.first.poem in view.game.on_table
        return "play.fault.wrong_side" if live else "play.fault.single"
