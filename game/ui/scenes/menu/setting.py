"""A saved setting as a control."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

from game.ui.app import App
from game.ui.shell.box import Box
from game.ui.widgets import Choice, Widget
from game.ui.widgets.choice import LABEL_SHARE

# A setting's name, and its values with what they are called.
Setting = tuple[str, Mapping[Any, str]]


def switch(app: App, name: str) -> Setting:
    return name, {False: app.words("common.off"), True: app.words("common.on")}


def one_of(app: App, name: str, values: Iterable[object]) -> Setting:
    return name, {value: app.words(f"menu.values.{name}.{str(value).lower()}") for value in values}


def hints(app: App) -> Setting:
    return one_of(app, "hints", ("off", "opening", "kimariji"))


def waiting(app: App) -> Setting:
    return one_of(app, "waits_for_me", (False, True))


def voice(app: App) -> Setting:
    reader = "recordings" if app.settings.recordings else "true"
    return "voice", {
        False: app.words("menu.values.voice.false"),
        True: app.words(f"menu.values.voice.{reader}"),
    }


def choices(app: App, box: Box, settings: list[Setting], height: float = 44) -> Iterator[Widget]:
    for setting, row in zip(settings, box.stack(len(settings), height, 7), strict=True):
        yield saved_choice(app, row, setting, app.words(f"menu.setting.{setting[0]}"))


def saved_choice(
    app: App, box: Box, setting: Setting, label: str, label_share: float = LABEL_SHARE
) -> Widget:
    name, options = setting
    return Choice(
        box,
        label,
        options,
        getattr(app.settings, name),
        partial(_change, app, name),
        label_share=label_share,
    )


def _change(app: App, name: str, value: object) -> None:
    app.change_settings(**{name: value})
