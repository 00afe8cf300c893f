"""Progress in pictures: the hundred, speed by week and by place, mix-ups, and the rating."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from game.coach.mastery import MASTERIES, Mastery, mastery
from game.coach.statistics import confused_pairs, statistics_csv, weekly_times
from game.computers.levels import LADDER
from game.match.setup import Seat
from game.poems import ALL_POEMS
from game.poems.kimariji import kimariji, taught_order
from game.store.progress import Progress
from game.ui.app import App, Scene
from game.ui.app.exporting import offer_file
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.board.names import level_name
from game.ui.scenes.coach import charts
from game.ui.scenes.coach.players import current_player, shown_name
from game.ui.scenes.play.start import my_seat, start_match, usual_setup
from game.ui.scenes.spelling import briefly, said
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_WEEKS, _PAIRS = 26, 5


class _Square(Widget):
    focusable = True

    def __init__(self, box: Box, number: int, level: Mastery, label: str) -> None:
        super().__init__(box, str(number))
        self.number, self._level, self._label = number, level, label

    def draw(self, canvas: Canvas, hovered: bool) -> None:
        charts.draw_mastery(self._level, self._label, canvas, self.box.inset(-1.5 * hovered))


class ProgressScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._load()

    def resume(self) -> None:
        self._load()

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        body = yield from self.heading(area, words("coach.progress.title"))
        export, bar = self.beside_title(body, body.w).cut_right(170, 14)
        name = shown_name(self._player, words)
        yield Label(bar.cut_right(bar.w * 0.3)[0], name, 20, MIST, "right", overflow="allowed")
        yield Button(export, words("coach.progress.csv"), self._export, "quiet", size=18)
        hundred, rest = body.rows([1.25, 1], 12) if self.app.tall else body.columns([1, 1.1], 12)
        rating, weeks, pairs, zones = rest.grid(2, 2, 12)
        learner = self._learner
        yield from self._rating(rating)
        times = weekly_times(learner, self.app.today().date(), _WEEKS)
        yield from self._chart(
            weeks, "weeks", bool(times), partial(charts.draw_weeks, times, words)
        )
        confused = [
            (f"{self._short(one)} / {self._short(other)}", count)
            for one, other, count in confused_pairs(learner)[:_PAIRS]
        ]
        yield from self._chart(pairs, "pairs", bool(confused), partial(charts.draw_pairs, confused))
        yield from self._chart(
            zones, "zones", bool(learner.zones), partial(charts.draw_zones, learner.zones)
        )
        yield from self._hundred(hundred)

    def _load(self) -> None:
        self._player = current_player(self.app)
        self._learner = Progress(self.app.store).learner(self._player.id)

    def _chart(
        self, box: Box, key: str, filled: bool, paint: Callable[[Canvas, Box], None]
    ) -> Iterator[Widget]:
        yield Panel(box)
        title, body = box.inset(14, 12).cut_top(28, 8)
        yield Label(title, self.words(f"coach.progress.{key}"), 19, GOLD)
        if filled:
            note, body = body.cut_bottom(22, 4)
            yield Painted(body, paint)
            yield Label(note, self.words(f"coach.progress.{key}_note"), 14, MIST, "centre")
        else:
            yield Label(
                body, self.words(f"coach.progress.{key}_empty"), 17, MIST, "centre", wrap=True
            )

    def _rating(self, box: Box) -> Iterator[Widget]:
        words, rating = self.words, self._learner.rating
        yield Panel(box)
        title, body = box.inset(14, 12).cut_top(34, 6)
        yield Label(title.cut_top(28)[0], words("coach.progress.rating"), 19, GOLD)
        points = str(round(rating.points)) if rating.cards else words("common.none")
        yield Label(title, points, 32, CREAM, "right")
        play, body = body.cut_bottom(76, 8)
        yield Painted(body, partial(charts.draw_ladder, rating))
        level = LADDER[rating.next_rank - 1]
        yield Button(
            play, words("coach.progress.play", name=level_name(level, words)),
            partial(self._play, level), "primary", size=19, note=words("coach.progress.suggested"),
        )  # fmt: skip

    def _hundred(self, box: Box) -> Iterator[Widget]:
        today = self.app.today().date()
        levels = {n: mastery(self._learner.standing(n), today) for n in ALL_POEMS}
        yield Panel(box)
        legend, body = box.inset(14, 12).cut_top(54, 6)
        detail, grid = body.cut_bottom(50, 6)
        counts = Counter(levels.values())
        for level, cell in zip(MASTERIES, legend.columns(5, 6), strict=True):
            swatch, name = cell.rows([1.8, 1])
            yield Painted(
                swatch.middle(56), partial(charts.draw_mastery, level, str(counts[level]))
            )
            yield Label(name, self.words(f"coach.mastery.{level}"), 14, MIST, "centre")
        for number, cell in zip(taught_order(), grid.grid(10, 10, 2), strict=True):
            yield _Square(cell, number, levels[number], self._label(number))
        yield Painted(detail, self._draw_detail)

    def _draw_detail(self, canvas: Canvas, box: Box) -> None:
        words, form = self.words, self.form
        square = form.focus if self.app.keyboard_in_use else form.hovered or form.focus
        if not isinstance(square, _Square):
            canvas.text(words("coach.progress.point"), box, 16, MIST, "centre")
            return
        standing = self._learner.standing(square.number)
        level = words(f"coach.mastery.{mastery(standing, self.app.today().date())}")
        time = (
            words("common.none")
            if standing.recent_ms is None
            else words.seconds(standing.recent_ms)
        )
        above, below = box.rows(2)
        canvas.text(
            f"{square.number}  {said(self.app, kimariji(square.number))}", above, 19, GOLD, "centre"
        )
        figures = words(
            "coach.progress.detail",
            level=level,
            right=standing.right,
            wrong=standing.wrong,
            time=time,
        )
        canvas.text(figures, below, 16, CREAM, "centre")

    def _label(self, number: int) -> str:
        kana = kimariji(number)
        if len(self._short(number)) <= (6 if self.app.settings.romaji else 3):
            return self._short(number)
        half = (len(kana) + 1) // 2
        return "\n".join(briefly(self.app, part) for part in (kana[:half], kana[half:]))

    def _short(self, number: int) -> str:
        return briefly(self.app, kimariji(number))

    def _export(self) -> None:
        name = shown_name(self._player, self.words)
        sheet = statistics_csv(name, self._learner, self.app.today().date(), self.words)
        offer_file(self.app, f"karuta-{name}.csv", sheet)

    def _play(self, level: str) -> None:
        start_match(self.app, usual_setup(self.app, (my_seat(self.app), Seat("", level))))
