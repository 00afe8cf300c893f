"""The settings of a Classic match."""

from collections.abc import Iterator
from functools import partial

from game.poems.timeline import KANA_MS
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL
from game.ui.scenes import destinations
from game.ui.scenes.menu.explained import explanation
from game.ui.scenes.menu.setting import Setting, choices, hints, one_of, switch, voice
from game.ui.scenes.ranges import poems_of_range, range_options
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Panel, Widget

_DESCRIBED = ("scattered_cards", "side_cards", "range", "speed")


def table_format(app: App) -> Setting:
    return one_of(app, "format", ("scattered", "one-on-one"))


def match_settings(app: App) -> list[Setting]:
    words = app.words
    if app.settings.format == "scattered":
        by_format = [
            (
                "scattered_cards",
                {count: words("common.cards", count=count) for count in (10, 20, 50)},
            ),
            ("opponents", {count: str(count) for count in (1, 2, 3)}),
            one_of(app, "strewn", (False, True)),
        ]
    else:
        by_format = [
            ("side_cards", {count: words("common.cards", count=count) for count in (6, 10, 25)}),
            one_of(app, "dead_cards", ("on", "all", "off")),
        ]
    return [
        table_format(app),
        *by_format,
        ("range", range_options(app)),
        one_of(app, "speed", KANA_MS),
        voice(app),
        hints(app),
        switch(app, "dakuten"),
    ]


def describe_match(app: App) -> str:
    """The settings that the menu does not show."""
    shown = {name: options for name, options in match_settings(app) if name in _DESCRIBED}
    named = [options.get(getattr(app.settings, name), "") for name, options in shown.items()]
    return " · ".join(filter(None, named))


def lowered_count(app: App) -> str:
    """Says so when the range is too small for the count."""
    settings = app.settings
    poems = len(poems_of_range(app, settings.range))
    if settings.format == "scattered":
        return (
            app.words("menu.lowered", poems=poems, count=poems)
            if poems < settings.scattered_cards
            else ""
        )
    side = poems // 2
    return (
        app.words("menu.lowered_sides", poems=poems, count=side)
        if side < settings.side_cards
        else ""
    )


class MatchOptionsScene(Scene):
    def build(self, area: Box) -> Iterator[Widget]:
        app, words, settings = self.app, self.words, match_settings(self.app)
        body = yield from self.heading(area, words("menu.options"))
        buttons, body = body.middle(760, 760).cut_bottom(54, 6)
        about, panel = body.cut_bottom(84 if app.tall else 62, 6)
        yield Panel(panel)
        yield from choices(app, panel.inset(18, 14), settings, 54)
        if lowered := lowered_count(app):
            yield Label(about, lowered, 19, CORAL, "centre", wrap=True)
        else:
            yield explanation(self, about, (name for name, _ in settings))
        done, custom = buttons.middle(600).columns(2, 14)
        yield Button(done, words("common.ok"), self.back, "primary", preferred=True)
        yield Button(custom, words("menu.custom"), partial(destinations.custom, app))
