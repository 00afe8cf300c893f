"""The strip below the board: the ticker during a poem, and the verdict after it."""

import math

from game.match.view import PoemView
from game.poems import poem
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from game.rules import Verdict
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, CREAM, GOLD, JADE, MIST, PANEL, mixed
from game.ui.board.names import gloss_of
from game.ui.board.ticker import beats_heard, draw_ticker, rehearse_ticker
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.commentary import Commentary
from game.ui.shell.box import Box


class Strip:
    def __init__(self, app: App, bout: Bout, commentary: Commentary) -> None:
        self._app, self._bout, self._commentary = app, bout, commentary
        self._rehearsed: object = None
        hints = {bout.view.setup.seats[seat].hints for seat in bout.link.seats}
        self._keeps_opening = "kimariji" in hints and "opening" not in hints
        self._last_read: int | None = None

    @property
    def state(self) -> object:
        """What changes the strip without changing the match's view."""
        narrator = self._bout.narrator
        if self._bout.reading:
            return beats_heard(narrator.verses, narrator.shown_ms()), self._bout.held
        return (
            math.ceil(self._bout.memorising_left_ms / 1000)
            if self._bout.view.phase == "memorising"
            else None
        )

    def draw(self, canvas: Canvas, box: Box) -> None:
        view, words = self._bout.view, self._app.words
        box = box.inset(18, 6).moved(0, -2)
        if self._bout.reading:
            self._draw_reading(canvas, box)
        elif view.verdict:
            self._draw_verdict(canvas, box, view.verdict)
        elif view.phase == "memorising":
            minutes, seconds = divmod(math.ceil(self._bout.memorising_left_ms / 1000), 60)
            advice = "play.practise" if self._bout.practising else "play.memorise"
            self._two_lines(
                canvas, box, words("play.memorising", time=f"{minutes}:{seconds:02}"), words(advice)
            )
        elif view.phase in ("arranging", "bowing"):
            self._two_lines(
                canvas, box, words(f"play.{view.phase}"), words(f"play.{view.phase}_how")
            )
        else:
            self._two_lines(canvas, box, self._commentary.sending() or words("play.dealing"), "")

    def _two_lines(self, canvas: Canvas, box: Box, headline: str, advice: str) -> None:
        above, below = box.rows(2) if advice else (box, box)
        canvas.text(headline, above, 30, GOLD, "centre")
        canvas.text(advice, below, 19, MIST, "centre", wrap=True)

    def _draw_reading(self, canvas: Canvas, box: Box) -> None:
        bout, settings, words = self._bout, self._app.settings, self._app.words
        verses, ms = bout.narrator.verses, bout.narrator.shown_ms()
        if self._rehearsed != (verses, box, canvas.scale, settings):
            self._rehearsed = verses, box, canvas.scale, settings
            rehearse_ticker(canvas, box, verses, settings.romaji, self._keeps_opening)
            self._draw_poem(canvas.unseen(), box, verses[-1].poem)
        if bout.view.paused_ms is not None or bout.reading is None:
            return
        if not settings.ticker and bout.heard:
            canvas.text(words("play.listen"), box, 24, MIST, "centre")
        elif ms < 0 and (not bout.reading.lead_in or not verses[0].starts_ms <= ms):
            self._draw_coming(canvas, box, bout.reading)
        else:
            draw_ticker(canvas, box, verses, ms, settings.romaji, self._keeps_opening)

    def _draw_coming(self, canvas: Canvas, box: Box, coming: PoemView) -> None:
        """The last poem's meaning stays where it was, since three seconds are too few for it."""
        words = self._app.words
        if self._last_read is not None and not coming.lead_in:
            gloss = self._parts(box)[3]
            self._draw_gloss(canvas, gloss, self._last_read)
            box = box._replace(h=gloss.y - box.y)
        canvas.text(words("play.coming", number=coming.reading + 1), box, 30, GOLD, "centre")

    def _draw_verdict(self, canvas: Canvas, box: Box, verdict: Verdict) -> None:
        commentary = self._commentary
        outcome, _, sentence, _ = self._parts(box)
        mine = verdict.taker in self._bout.link.seats
        canvas.text(commentary.verdict(verdict), outcome, 25, JADE if mine else CREAM, wrap=True)
        mistakes = commentary.mistakes()
        colour = GOLD if self._bout.sender is not None else CORAL if mistakes else CREAM
        said = " ".join(
            [
                *(mistakes[:1] or [commentary.passed()]),
                commentary.sending() or commentary.others_at_fault(),
            ]
        ).strip()
        canvas.text(said, sentence, 19, colour, wrap=True)
        self._draw_poem(canvas, box, verdict.poem)
        self._last_read = verdict.poem

    def _draw_poem(self, canvas: Canvas, box: Box, number: int) -> None:
        """Known before the verdict, so it is set unseen in the lead-in, when there is time."""
        words, view = self._app.words, self._bout.view
        _, chip, _, gloss = self._parts(box)
        kana = view.verdict.kimariji if view.verdict else kimariji(number, view.game.candidates)
        if self._app.settings.romaji or words.language == "en":
            kana = f"{kana} {romaji(kana)}"
        canvas.panel(chip.inset(0, 2), PANEL, 8)
        canvas.text(
            words("play.kimariji", kana=kana), chip.inset(8, 0), 20, GOLD, "centre", wrap=True
        )
        self._draw_gloss(canvas, gloss, number)

    def _draw_gloss(self, canvas: Canvas, gloss: Box, number: int) -> None:
        words = self._app.words
        about = words("play.poem", number=number, **gloss_of(poem(number), words.language))
        canvas.text(
            about, gloss, 17 if words.language == "en" else 20, mixed(MIST, CREAM, 0.5), wrap=True
        )

    def _parts(self, box: Box) -> tuple[Box, Box, Box, Box]:
        first, second, third = (
            box.rows([1, 1.25, 1.35], 6) if self._app.tall else box.rows([1.15, 0.9, 1.4])
        )
        chip, outcome = first.cut_right(min(330, box.w * 0.42), 10)
        return outcome, chip, second, third
