"""The saved matches, newest first. Only the page in view is read."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial

from game.match.record import encode_record
from game.match.replay import replay
from game.refusal import Refusal
from game.store.matches import Summary
from game.ui.app import Scene
from game.ui.app.exporting import offer_file
from game.ui.art.canvas import Canvas
from game.ui.art.lettering import Align
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.scenes.play.start import resume_match
from game.ui.scenes.review.scene import ReviewScene
from game.ui.scenes.review.sentences import sentence_names, short_names
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Widget

_A_PAGE = 7


class HistoryScene(Scene):
    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("review.history.title"))
        matches = self.app.store.matches
        if not (last_id := matches.last_id()):
            empty = self.words("review.history.empty")
            yield Label(body.middle(620), empty, 22, MIST, "centre", wrap=True)
            return
        foot, body = body.cut_bottom(46, 8)
        advice, body = body.cut_bottom(26, 8)
        shown = self.pages.shown(last_id, _A_PAGE)
        summaries = matches.between(last_id - shown[-1], last_id - shown[0])
        rows = body.stack(_A_PAGE, 124 if self.app.tall else 76, 8)
        for summary, row in zip(summaries, rows, strict=False):
            yield from self._row(row, summary, first=summary is summaries[0])
        yield Label(advice, self.words("review.history.advice"), 16, MIST, "centre")
        yield from self._paging(foot)

    def _paging(self, box: Box) -> Iterator[Widget]:
        words, pages = self.words, self.pages
        newest, steps, oldest = box.middle(660).columns([1, 3, 1], 8)
        if pages.count > 2:
            turn = partial(pages.turn, -pages.count)
            yield Button(newest, words("review.history.newest"), turn, "quiet", size=18)
        yield from pages.controls(steps, words)
        if pages.count > 2:
            turn = partial(pages.turn, pages.count)
            yield Button(oldest, words("review.history.oldest"), turn, "quiet", size=18)

    def _row(self, row: Box, summary: Summary, first: bool) -> Iterator[Widget]:
        words = self.words
        if self.app.tall:
            side, face = row.cut_right(124, 8)
            resume, export = side.rows(2, 6) if summary.resumable else (side, side)
        else:
            export, face = row.cut_right(124, 8)
            resume, face = face.cut_right(124, 8) if summary.resumable else (export, face)
        yield Button(
            face,
            words("review.history.match", number=summary.id),
            partial(self._attempt, self._open, summary.id),
            preferred=first,
            paint=partial(self._draw_summary, summary),
        )
        if summary.resumable:
            go_on = partial(resume_match, self.app, summary.id)
            yield Button(resume, words("review.history.resume"), go_on, "primary", size=18)
        save = partial(self._attempt, self._export, summary.id)
        yield Button(export, words("review.history.export"), save, "quiet", size=18)

    def _draw_summary(self, summary: Summary, canvas: Canvas, box: Box) -> None:
        words, names = self.words, short_names(summary.seats, self.words)
        inner = box.inset(16, 6)
        if self.app.tall:
            players, details, result = inner.rows([1.2, 1, 1])
        else:
            left, right = inner.cut_left(min(inner.w - 260, 720), 12)
            (players, details), result = left.rows([1.25, 1]), right
        scores = [
            words("review.history.score", name=name, taken=taken)
            for name, taken in zip(names, summary.taken, strict=False)
        ]
        canvas.text(
            words("review.history.taken", scores=" · ".join(scores)),
            players,
            20,
            overflow="allowed",
        )
        kind = summary.format if summary.rules == "classic" else summary.rules
        facts = [self._date(summary.date), words(f"review.history.kind.{kind}")]
        if any(seat.hints != "off" for seat in summary.seats):
            facts.append(words("review.history.hinted"))
        canvas.text("  ·  ".join(filter(None, facts)), details, 15, MIST)
        colour = GOLD if summary.finished else CREAM
        align: Align = "left" if self.app.tall else "right"
        canvas.text(self._result(summary), result, 19, colour, align, overflow="allowed")

    def _result(self, summary: Summary) -> str:
        words, names = self.words, sentence_names(summary.seats, self.words)
        if not summary.finished:
            return words("review.history.unfinished", count=summary.readings)
        if len(names) == 1:
            return words("review.history.solo")
        if len(summary.winners) == 1 and len(summary.left) == 2:
            winner = names[summary.winners[0]]
            return words("review.history.won_by", name=winner, count=max(summary.left))
        if len(summary.winners) == 1:
            return words("review.history.winner", name=names[summary.winners[0]])
        return words("review.history.shared" if summary.winners else "review.history.no_winner")

    def _date(self, written: str | None) -> str:
        """On the clock of the place where it was played."""
        try:
            when = datetime.fromisoformat(written or "")
        except ValueError:
            return ""
        return self.words(
            "review.history.date",
            year=when.year,
            month=when.month,
            day=when.day,
            time=f"{when:%H:%M}",
        )

    def _attempt(self, action: Callable[[int], object], match_id: int) -> None:
        try:
            action(match_id)
        except Refusal as refusal:
            self.app.tell(refusal)

    def _open(self, match_id: int) -> None:
        self.app.push(ReviewScene(self.app, replay(self.app.store.matches.load(match_id))))

    def _export(self, match_id: int) -> None:
        record = self.app.store.matches.load(match_id)
        offer_file(self.app, f"match-{match_id}.json", encode_record(record))
