"""The settings of a Classic match."""

from game.poems.timeline import KANA_MS
from game.ui.app import App
from game.ui.scenes.menu.setting import Setting, hints, one_of, switch, voice
from game.ui.scenes.ranges import poems_of_range, range_options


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
        one_of(app, "format", ("scattered", "one-on-one")),
        *by_format,
        ("range", range_options(app)),
        one_of(app, "speed", KANA_MS),
        voice(app),
        hints(app),
        switch(app, "dakuten"),
    ]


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
