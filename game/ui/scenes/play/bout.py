"""This machine's side of a match: it reads each poem out, and times what its players do."""

from game.match import commands
from game.match.events import Event, Judged
from game.match.link import Link
from game.match.view import HURRY, PRACTICE_MS, PoemView, View
from game.poems.timeline import LEAD_IN_MS, SILENCE_MS
from game.rules import Ruling
from game.table.hand import Aim, Grip
from game.table.spot import Point
from game.ui.app import App
from game.ui.board.narrator import Narrator

AFTERMATH_MS = 500  # a press this soon after a verdict was meant for the poem, not for a send
_JOINED_LATE_MS = 1000


class Bout:
    def __init__(self, app: App, link: Link) -> None:
        self.link = link
        self._clock = app.clock
        setup = link.view.setup
        # Everyone in a room hears the built-in reader, since its timing is the room's.
        recordings = None if link.networked else app.settings.recordings
        voice = app.speakers.voice(setup.speed, recordings) if setup.voice else None
        self.heard = setup.voice and app.speakers.available
        self.narrator = Narrator(app.clock, voice, app.settings.sound_delay_ms if self.heard else 0)
        self.held = False  # by a buzzer
        self.all_sat_out = False  # of the poem being read, or the last
        self.pressed: dict[int, int] = {}  # by seat: shown at once, before any verdict
        self.aims: dict[int, list[Aim]] = {}
        self._scheduled: tuple[int, int] | None = None  # (reading, starts_ms)
        self._paused = False
        self._judged_at = -float(AFTERMATH_MS)

    @property
    def view(self) -> View:
        return self.link.view

    @property
    def me(self) -> int | None:
        """The one person at this machine, if there is just one."""
        return self.link.seats[0] if len(self.link.seats) == 1 else None

    @property
    def near_seat(self) -> int:
        """Whose territory lies at the bottom of the screen."""
        return (self.me or 0) if self.view.setup.format == "one-on-one" else 0

    @property
    def memorising_left_ms(self) -> int:
        view = self.view
        return max(0, (view.deadline_ms or 0) - (view.paused_ms or self.link.now_ms()))

    @property
    def practising(self) -> bool:
        return self.view.phase == "memorising" and self.memorising_left_ms <= PRACTICE_MS

    @property
    def reading(self) -> PoemView | None:
        return self.view.poem if self.view.phase == "reading" else None

    @property
    def open(self) -> bool:
        """The first kana is out, and there is no verdict yet."""
        return self.reading is not None and self.narrator.ms_at(self._clock()) >= 0

    @property
    def leading_in(self) -> bool:
        """What is read before the poem in club order, up to just short of the silence."""
        poem, ms = self.reading, self.narrator.ms_at(self._clock())
        return poem is not None and bool(poem.lead_in) and ms < -SILENCE_MS - 200

    @property
    def sender(self) -> int | None:
        """The person at this machine who must send now."""
        sends = self.view.game.sends if self.view.phase == "sending" else None
        return sends.sender if sends and sends.sender in self.link.seats else None

    @property
    def mistakes(self) -> list[Ruling]:
        """In one-on-one a fault tells where the card is not, so none is told while a person here
        could still act on that."""
        poem, variant = self.view.poem, self.view.game.variant
        in_play = (
            self.reading
            and variant.format == "one-on-one"
            and any(map(self.can_touch, self.link.seats))
        )
        if poem is None or in_play:
            return []
        told = ("fault", "miss") if variant.one_press else ("fault",)
        return [ruling for ruling in poem.rulings if ruling.outcome in told]

    def can_touch(self, seat: int) -> bool:
        poem = self.view.poem
        spent = self.view.game.variant.one_press and seat in self.pressed
        return poem is not None and seat in poem.active and not spent and not self._paused

    def takes_presses(self, stamp: float) -> bool:
        return self.reading is not None or stamp - self._judged_at < AFTERMATH_MS

    def step(self) -> list[Event]:
        now = self._clock()
        self.narrator.step()
        if (poem := self.reading) and (ms := self.narrator.ms_at(now)) >= 0:
            for seat in self.link.seats:
                self.link.send(commands.Clock(seat, poem.reading, ms))
        events = self.link.poll()
        if any(isinstance(event, Judged) for event in events):
            self._judged_at = now
        self._follow()
        return events

    def press(self, seat: int, card: int | None, ms: int) -> None:
        poem = self.view.poem
        if poem is None or ms < 0 or not self.can_touch(seat):
            return
        spot = next((spot for spot in poem.spots if spot.card == card), None)
        if spot and not self.view.game.variant.one_press:
            self.reach(seat, spot.centre, "press", ms)
            return
        self.link.send(commands.Press(seat, poem.reading, card, ms))
        self.pressed[seat] = card or 0

    def reach(self, seat: int, point: Point, grip: Grip, ms: int) -> None:
        if self.view.poem and ms >= 0 and self.can_touch(seat):
            aim = Aim(ms, round(point[0], 1), round(point[1], 1), grip)
            self.link.send(commands.Reach(seat, self.view.poem.reading, aim))
            self.aims.setdefault(seat, []).append(aim)

    def pass_poem(self) -> None:
        if (poem := self.reading) and self.open and not self.held:
            for seat in self.link.seats:
                self.link.send(
                    commands.Pass(seat, poem.reading, self.narrator.ms_at(self._clock()))
                )

    def send_card(self, card: int | None) -> None:
        if self.sender is not None:
            self.link.send(commands.Send(self.sender, card))

    def ready(self) -> None:
        for seat in self.link.seats or (0,):
            self.link.send(commands.Ready(seat, self.view.step))

    def hold_the_reader(self) -> None:
        """Until the player is ready. A room's reader waits for nobody in particular."""
        view, link = self.view, self.link
        counting = view.phase == "resting" and view.deadline_ms is not None
        if counting and link.seats and not (link.networked or view.game.finished):
            link.send(commands.Wait(link.seats[0], until_ready=True))

    def wait_for_a_press(self, from_ms: int) -> None:
        if not self._paused and self.narrator.ms_at(self._clock()) >= from_ms:
            if any(map(self.can_touch, self.link.seats)):
                self.narrator.freeze(self._clock())
            else:
                self.narrator.thaw()

    def pause(self, stamp: float) -> None:
        if not self.link.networked:
            self.narrator.freeze(stamp)
        self.link.send(commands.Pause(next(iter(self.link.seats), 0)))

    def resume(self) -> None:
        self.link.send(commands.Resume(next(iter(self.link.seats), 0)))
        self._paused |= self.narrator.frozen

    def hold(self, stamp: float) -> None:
        self.held = True
        self.narrator.freeze(stamp)

    def let_go(self) -> None:
        self.held = False
        self.narrator.thaw()

    def _follow(self) -> None:
        """Keeps the narrator in step with the view."""
        narrator, poem = self.narrator, self.reading
        was_paused, self._paused = self._paused, self.view.paused_ms is not None
        new = poem is not None and (self._scheduled is None or self._scheduled[0] != poem.reading)
        if self._paused and not new:
            narrator.freeze(self._clock())
            return
        if poem is None:
            narrator.finish()
            return
        due = self._clock() + poem.starts_ms - self.link.now_ms()
        if new or not self._scheduled:
            narrator.begin((*poem.lead_in, poem.timeline.first, poem.timeline.second), due)
            self.pressed, self.aims = {}, {}
            self.all_sat_out = len(self.view.game.sitting_out) == len(self.view.controllers)
            if self.link.networked and self._clock() - due > _JOINED_LATE_MS:
                narrator.join(due)
            if self._paused:  # in the same frame as the reading was called
                narrator.freeze(self._clock())
        elif not self.open and (was_paused or self._scheduled[1] != poem.starts_ms):
            if was_paused and not self.link.networked:  # the match cannot tell a sleep from a poem
                due = max(due, self._clock() + LEAD_IN_MS)
            narrator.reschedule(due)
        elif was_paused and not self.held:
            narrator.thaw()
        self._scheduled = poem.reading, poem.starts_ms
        if poem.hurried and self.open and not self.held:
            narrator.hurry(HURRY)
