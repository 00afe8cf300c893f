"""How the game looks, whatever is being played."""

from collections.abc import Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.art.palette import GOLD
from game.ui.scenes import destinations
from game.ui.scenes.menu.explained import explanation
from game.ui.scenes.menu.setting import Setting, choices, hints, one_of, switch, waiting
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Panel, Widget

LANGUAGE_NAMES = {"en": "English", "ja": "日本語"}


def table_settings(app: App) -> list[Setting]:
    switches = ("romaji", "dakuten", "cards_face_me", "panel", "angled", "reduced_motion")
    ticker = one_of(app, "ticker", (True, False))
    return [waiting(app), ticker, *(switch(app, name) for name in switches)]


class PreferencesScene(Scene):
    def build(self, area: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        body = yield from self.heading(area, words("menu.settings"))
        about, body = body.middle(body.w, 1100 if app.tall else 620).cut_bottom(56, 8)
        table, screen = body.rows([1, 1.06], 12) if app.tall else body.columns(2, 24)
        yield Panel(table)
        title, table = table.inset(20, 14).cut_top(44, 8)
        yield Label(title, words("menu.the_table"), 23, GOLD)
        yield from choices(app, table, table_settings(app), 50)
        yield Panel(screen)
        title, screen = screen.inset(20, 14).cut_top(44, 8)
        yield Label(title, words("menu.the_game"), 23, GOLD)
        language, screen = screen.cut_top(50, 7)
        yield Choice(
            language,
            words("menu.setting.language"),
            LANGUAGE_NAMES,
            words.language,
            lambda code: app.change_settings(language=code),
        )
        rows, buttons = screen.cut_top(4 * 57, 16)
        settings = [
            one_of(app, "text_size", ("normal", "large")),
            switch(app, "full_screen"),
            hints(app),
            switch(app, "fading_hints"),
        ]
        yield from choices(app, rows, settings, 50)
        yield explanation(self, about, (name for name, _ in table_settings(app) + settings))
        sound, lesson = buttons.stack(2, 64, 10)
        yield Button(
            sound,
            words("menu.sound"),
            partial(destinations.sound, app),
            note=words("menu.note.sound"),
        )
        yield Button(
            lesson,
            words("menu.lesson"),
            partial(destinations.lesson, app),
            note=words("menu.note.lesson"),
        )
