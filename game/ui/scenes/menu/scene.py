"""The menu: a match in one click, its settings beside it, and the way to everything else."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.cards import card_sprite
from game.ui.art.palette import CORAL, CREAM, GOLD, MIST
from game.ui.scenes import destinations
from game.ui.scenes.menu.options import lowered_count, match_settings
from game.ui.scenes.menu.preferences import LANGUAGE_NAMES, PreferencesScene
from game.ui.scenes.menu.setting import choices
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.ui.widgets.button import Style

_FAN = ((87, -14), (9, 0), (17, 14))


class MenuScene(Scene):
    def back(self) -> None:
        answers = {self.words("common.cancel"): None, self.words("menu.quit"): self.app.quit}
        self.app.push(Dialog(self.app, self.words("menu.really_quit"), answers))

    def build(self, area: Box) -> Iterator[Widget]:
        page = area.middle(1300, 1160 if self.app.tall else 740).inset(32, 22)
        foot, page = page.cut_bottom(44, 18)
        if self.app.tall:
            options, page = page.cut_bottom(440, 16)
        else:
            options, page = page.cut_right(410, 28)
        title, page = page.cut_top(140 if self.app.tall else 170, 12)
        quick, ways = page.rows([1, 1.35], 18)
        yield Painted(title, self._draw_title)
        yield from self._quick_matches(quick)
        yield from self._other_ways(ways)
        yield from self._options(options)
        yield from self._foot(foot)

    def _draw_title(self, canvas: Canvas, box: Box) -> None:
        fan, words = box.cut_left(box.h * 1.35, 14)
        for place, (number, angle) in enumerate(_FAN):
            centre = fan.centre[0] + (place - 1) * box.h * 0.33, fan.centre[1] + abs(place - 1) * 7
            canvas.image(card_sprite(number, canvas.px(box.h * 0.53), angle), centre)
        name, below = words.middle(words.w, 140).rows([2, 1])
        canvas.text("百人一首かるた", name, 72, CREAM, brush=True)
        canvas.text(self.words("menu.subtitle"), below.inset(4, 0), 25, GOLD)

    def _quick_matches(self, box: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        line, row = box.cut_top(42, 8)
        unfinished = app.store.match_to_resume()
        resume, line = line.cut_right(270 if unfinished else 0, 10)
        yield Label(line, words("menu.play"), 20, MIST)
        for cell, level in zip(row.columns(4, 12), ("easy", "medium", "hard", None), strict=True):
            name = level or "solo"
            start = partial(destinations.quick_match, app, level)
            style: Style = "primary" if level else "plain"
            yield Button(
                cell,
                words(f"menu.{name}"),
                start,
                style,
                note=words(f"menu.note.{name}"),
                size=27,
                preferred=level == "easy",
            )
        if unfinished:
            yield Button(
                resume,
                words("menu.resume"),
                partial(destinations.resume, app, unfinished),
                "chosen",
                size=18,
            )

    def _other_ways(self, box: Box) -> Iterator[Widget]:
        ways: dict[str, Callable[[App], None]] = {
            "competition": destinations.competition,
            "challenge": destinations.challenge,
            "coach": destinations.coach,
            "together": partial(destinations.custom, together=True),
            "friend": destinations.friend,
            "poems": destinations.poems,
        }
        for cell, (name, go) in zip(box.grid(3, 2, 12), ways.items(), strict=True):
            yield Button(
                cell,
                self.words(f"menu.{name}"),
                partial(go, self.app),
                note=self.words(f"menu.note.{name}"),
                size=23,
            )

    def _options(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        title, rows = box.inset(14, 10).cut_top(40, 4)
        custom, rows = rows.cut_bottom(46, 6)
        lowered = lowered_count(self.app)
        yield Label(
            title.inset(8, 0),
            lowered or self.words("menu.options"),
            17 if lowered else 21,
            CORAL if lowered else GOLD,
            wrap=True,
        )
        yield from choices(self.app, rows, match_settings(self.app), 48)
        yield Button(
            custom, self.words("menu.custom"), partial(destinations.custom, self.app), size=19
        )

    def _foot(self, box: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        other = "ja" if words.language == "en" else "en"
        buttons: dict[str, Callable[[], None]] = {
            words("menu.help"): partial(destinations.help_pages, app),
            words("menu.reader_mode"): partial(destinations.reader_mode, app),
            words("menu.settings"): lambda: app.push(PreferencesScene(app)),
            LANGUAGE_NAMES[other]: partial(app.change_settings, language=other),
            words("menu.quit"): app.quit,
        }
        for cell, (label, action) in zip(
            box.columns(len(buttons), 12), buttons.items(), strict=True
        ):
            yield Button(cell, label, action, "quiet", size=19)


def open_menu(app: App, welcome: bool = True) -> None:
    app.push(MenuScene(app))
    if welcome and not app.settings.welcomed:
        from game.ui.scenes.menu.welcome import WelcomeScene

        app.push(WelcomeScene(app))
