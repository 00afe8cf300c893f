"""The lost poems once more, each from the table as it stood, against the same touches."""

from collections.abc import Iterator

from game.coach.review import Moment, Review
from game.coach.review_retry import Retried, held_still, pressed
from game.poems.timeline import LEAD_IN_MS
from game.rules import Touch
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, GOLD, JADE, VERMILION
from game.ui.board.card_keys import CardKeys
from game.ui.board.narrator import Narrator
from game.ui.scenes.reading_line import ReadingLine
from game.ui.scenes.review.board import Board
from game.ui.scenes.review.playback import same_voice
from game.ui.scenes.review.sentences import exact, sentence_names
from game.ui.scenes.spelling import in_sentence
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget


class RetryScene(Scene):
    """Each poem has three stages: a look at the table, the reading, and the result."""

    takes_drops = False

    def __init__(self, app: App, review: Review, seat: int) -> None:
        super().__init__(app)
        self._review, self._seat = review, seat
        self._player = review.match.record.seats[seat]
        self._keys = CardKeys(review.moments[0].spots)
        self._queue = [review.moments[index] for index in review.lost(seat)]
        self._results: list[Retried] = []
        self._index = 0
        self._narrator: Narrator | None = None
        self._line: ReadingLine | None = None
        self.board = Board(app, review)

    @property
    def moment(self) -> Moment:
        return self._queue[self._index]

    @property
    def result(self) -> Retried | None:
        return self._results[self._index] if self._index < len(self._results) else None

    @property
    def timing(self) -> bool:
        return self._narrator is not None

    def build(self, area: Box) -> Iterator[Widget]:
        title = self.words("review.retry.title", number=self._index + 1, count=len(self._queue))
        body = yield from self.heading(area, title)
        strip, table = body.cut_top(150 if self.app.tall else 96, 10)
        self.board.show(self.moment, self._seat, table)
        yield Panel(strip)
        yield Painted(table, self._draw_table)
        inner = strip.inset(14, 8)
        button, line = inner.cut_bottom(50, 4) if self.app.tall else inner.cut_right(250, 14)
        button = button.middle(300, 54)
        if self._line:
            yield Painted(line, self._line.draw)
            yield Button(button, self.words("review.retry.pass"), self._pass, preferred=True)
            return
        if self.result:
            colour = JADE if self.result.won_back else CORAL
            yield Label(line, self._told(self.result), 21, colour, wrap=True)
        else:
            yield Label(line, self.words("review.retry.look"), 21, wrap=True)
        last = self._index + 1 == len(self._queue)
        if self.result is None:
            label, action = "review.retry.read", self._read
        elif not last:
            label, action = "common.next", self._next
        elif all(result.won_back for result in self._results):
            label, action = "review.retry.done", self.back
        else:
            label, action = "review.retry.again", self._again
        yield Button(button, self.words(label), action, "primary", size=19, preferred=True)

    def step(self) -> None:
        if narrator := self._narrator:
            narrator.step()
            ms = narrator.ms_at(self.app.clock())
            if self._line and self._line.changed():
                self.redraw()
            if ms >= self.moment.judged.closes_ms:
                self._conclude(held_still(self.moment))

    def presented(self, stamp: float) -> None:
        if self._narrator:
            self._narrator.presented(stamp)

    def handle(self, event: inputs.Input) -> None:
        narrator, table = self._narrator, self.board.table
        card = None
        if narrator and isinstance(event, inputs.FocusLost):
            self._stop_reading()
        elif narrator and isinstance(event, inputs.PointerDown) and event.button == inputs.LEFT:
            card = table.card_at(table.aimed_at(event.at))
        elif narrator and isinstance(event, inputs.KeyDown) and not event.repeat:
            card = self._keys.type(event.key, table.spots)
            self.redraw()
        if narrator is None or card is None:
            super().handle(event)
        elif (ms := narrator.ms_at(event.stamp)) >= 0:
            press = Touch(self._seat, card, ms)
            self._conclude(pressed(self.moment, press, self._player.delay_ms))

    def slept(self, since: float) -> bool:
        reading = self.timing
        if reading:
            self._stop_reading()
        return reading

    def suspend(self) -> None:
        self._stop_reading()

    def exit(self) -> None:
        self._stop_reading()

    def _read(self) -> None:
        voice, reading = (
            same_voice(self.app, self._review, self.moment),
            self.moment.judged.timeline,
        )
        self._narrator = Narrator(self.app.clock, voice, self.app.settings.sound_delay_ms)
        self._narrator.begin((reading.first, reading.second), self.app.clock() + LEAD_IN_MS)
        self._line = ReadingLine(
            self.app,
            self._narrator,
            self.words("review.retry.listen"),
            self._player.hints == "kimariji",
        )

    def _pass(self) -> None:
        if self._narrator and self._narrator.ms_at(self.app.clock()) >= 0:
            self._conclude(held_still(self.moment))

    def _conclude(self, result: Retried) -> None:
        self._results.append(result)
        self._stop_reading()
        if result.touch:
            self.app.speakers.effect("fault" if result.result == "wrong" else "slap")

    def _stop_reading(self) -> None:
        if self._narrator:
            self._narrator.stop()
        self._narrator, self._line, self._keys.begun = None, None, ""
        self.refocus()

    def _next(self) -> None:
        self._index += 1

    def _again(self) -> None:
        tried = zip(self._queue, self._results, strict=True)
        self._queue = [moment for moment, result in tried if not result.won_back]
        self._results, self._index = [], 0

    def _told(self, result: Retried) -> str:
        words, touch, rival = self.words, result.touch, result.rival
        names = sentence_names(self._review.match.record.seats, words)
        key: str = result.result
        if result.result == "taken" and rival:
            key = "ahead"
        elif result.result == "wrong" and self.moment.judged.verdict.dead:
            key = "dead"
        told = words(
            f"review.retry.{key}",
            kimariji=in_sentence(self.app, self.moment.judged.verdict.kimariji),
            time=exact(words, touch.ms - self.moment.decided_ms if touch else 0, signed=True),
            margin=exact(words, abs(touch.ms - rival.ms) if touch and rival else 0),
            name=names[rival.seat if rival else 0],
        )
        if len(self._results) < len(self._queue):
            return told
        won = sum(each.won_back for each in self._results)
        return f"{told}\n{words('review.retry.score', won=won, count=len(self._queue))}"

    def _draw_table(self, canvas: Canvas, box: Box) -> None:
        moment, result, hints = self.moment, self.result, self._player.hints
        if result:
            wrong = result.touch and result.touch.card
            rings = ({wrong: VERMILION} if wrong else {}) | {moment.poem: GOLD}
            self.board.draw_cards(canvas, rings, {}, {})
            self.board.draw_callouts(canvas, moment, rings, [])
            return
        keys = self._keys.shown() if self.app.keyboard_in_use else {}
        self.board.draw_cards(canvas, {}, self.board.hints(moment, hints), keys)
