"""The menu: a match in one click, and the way to everything else."""

from collections.abc import Callable, Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.cards import card_sprite
from game.ui.art.palette import CREAM, GOLD
from game.ui.art.portraits import opponent_portrait
from game.ui.scenes import destinations
from game.ui.scenes.menu.options import (
    MatchOptionsScene,
    describe_match,
    lowered_count,
    table_format,
)
from game.ui.scenes.menu.preferences import LANGUAGE_NAMES, PreferencesScene
from game.ui.scenes.menu.setting import saved_choice, voice
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget

_FAN = ((87, -14), (9, 0), (17, 14))


class MenuScene(Scene):
    def back(self) -> None:
        answers = {self.words("common.cancel"): None, self.words("menu.quit"): self.app.quit}
        self.app.push(Dialog(self.app, self.words("menu.really_quit"), answers))

    def build(self, area: Box) -> Iterator[Widget]:
        tall = self.app.tall
        page = area.middle(1180, 1160 if tall else 740).inset(32, 20)
        foot, page = page.cut_bottom(42, 16)
        title, page = page.cut_top(140, 12)
        quick, ways = page.rows([1.55, 1] if tall else [1.6, 1], 16)
        yield Painted(title.middle(760), self._draw_title)
        yield from self._quick_matches(quick)
        yield from self._other_ways(ways)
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
        yield Panel(box)
        line, rest = box.inset(16, 12).cut_top(40, 8)
        options, row = rest.cut_bottom(172 if app.tall else 56, 12)
        unfinished = app.store.match_to_resume()
        resume, line = line.cut_right(270 if unfinished else 0, 10)
        yield Label(
            line.inset(4, 0), words("menu.play" if line.w > 500 else "menu.play_briefly"), 22, GOLD
        )
        cells = row.grid(2, 2, 12) if app.tall else row.columns(4, 12)
        for cell, level in zip(cells, ("easy", "medium", "hard", None), strict=True):
            yield Button(
                cell,
                words(f"menu.{level or 'solo'}"),
                partial(destinations.quick_match, app, level),
                "primary" if level else "plain",
                preferred=level == "easy",
                paint=partial(self._draw_opponent, level),
            )
        if unfinished:
            go_on = partial(destinations.resume, app, unfinished)
            yield Button(resume, words("menu.resume"), go_on, "chosen", size=18)
        yield from self._options(options)

    def _draw_opponent(self, level: str | None, canvas: Canvas, box: Box) -> None:
        face, text = box.inset(10).cut_left(84, 6)
        if level:
            canvas.image(opponent_portrait(level, canvas.px(face.w)), face.centre)
        else:
            canvas.image(card_sprite(57, canvas.px(56), -8), face.centre)
        name, note = text.middle(text.w, 92).rows(2)
        canvas.text(self.words(f"menu.{level or 'solo'}"), name, 28, CREAM, "centre")
        about = self.words(f"menu.note.{level or 'solo'}")
        canvas.text(about, note, 15, CREAM, "centre", wrap=True, top=True)

    def _other_ways(self, box: Box) -> Iterator[Widget]:
        ways: dict[str, Callable[[App], None]] = {
            "competition": destinations.competition,
            "challenge": destinations.challenge,
            "coach": destinations.coach,
            "together": partial(destinations.custom, together=True),
            "friend": destinations.friend,
            "poems": destinations.poems,
        }
        for cell, (name, go) in zip(
            box.grid(2, 3, 12) if self.app.tall else box.grid(3, 2, 12), ways.items(), strict=True
        ):
            yield Button(
                cell,
                self.words(f"menu.{name}"),
                partial(go, self.app),
                note=self.words(f"menu.note.{name}"),
                size=23,
            )

    def _options(self, box: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        format, reader, more = box.rows(3, 6) if app.tall else box.columns([1, 1, 1.4], 16)
        for cell, setting in ((format, table_format(app)), (reader, voice(app))):
            label = words(f"menu.setting.{setting[0]}")
            yield saved_choice(app, cell.middle(cell.w, 46), setting, label, label_share=0.3)
        yield Button(
            more,
            words("menu.more_options"),
            lambda: app.push(MatchOptionsScene(app)),
            note=lowered_count(app) or describe_match(app),
            size=18,
            overflow="allowed",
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
