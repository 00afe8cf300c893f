"""The players of this machine: choosing, adding, naming, exporting and removing them."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.match.setup import MAX_NAME
from game.store.files import typed_path
from game.store.profile_file import SUFFIX, export_profile, read_profile
from game.store.progress import Profile, Progress
from game.ui.app import App, Scene
from game.ui.app.dialog import Dialog
from game.ui.app.exporting import offer_file
from game.ui.app.prompt import LONGEST_PATH, Prompt
from game.ui.art.palette import MIST
from game.ui.scenes.coach.importing import ImportScene
from game.ui.shell.box import Box
from game.ui.widgets import Button, Entry, Label, Widget
from game.words import Words

_ROW, _GAP = 60, 10


def current_player(app: App) -> Profile:
    """The first, if the chosen one has been removed by another running copy."""
    profiles = Progress(app.store).profiles()
    player = next((each for each in profiles if each.id == app.settings.profile), profiles[0])
    if player.id != app.settings.profile:
        app.change_settings(profile=player.id)
    return player


def shown_name(player: Profile, words: Words) -> str:
    return player.name or words("common.you")


def open_dropped_profile(app: App, path: Path) -> None:
    file = read_profile(path)
    if isinstance(app.scene, Prompt):  # it was asking for this file
        app.pop()
    app.push(ImportScene(app, file))


class PlayersScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress = Progress(app.store)

    def build(self, area: Box) -> Iterator[Widget]:
        words, current = self.words, current_player(self.app)
        body = yield from self.heading(area, words("coach.players.title"))
        about, body = body.middle(900).cut_top(56, 10)
        yield Label(about, words("coach.players.about"), 19, MIST, wrap=True)
        buttons, body = body.cut_bottom(56, 10)
        pages, body = body.cut_bottom(44, 6)
        profiles = self._progress.profiles()
        shown = self.pages.shown(len(profiles), int((body.h + _GAP) // (_ROW + _GAP)))
        for index, row in zip(shown, body.stack(len(shown), _ROW, _GAP), strict=True):
            yield from self._row(row, profiles[index], profiles[index] == current)
        yield from self.pages.controls(pages, words)
        add, bring = buttons.middle(600).columns(2, 14)
        yield Button(add, words("coach.players.add"), self._ask_new_name, "primary")
        yield Button(bring, words("coach.players.import"), self._ask_path)

    def _row(self, row: Box, player: Profile, current: bool) -> Iterator[Widget]:
        words, name = self.words, shown_name(player, self.words)
        pick, rename, export, remove = row.columns([2.8, 1, 1, 1], 8)
        yield Button(
            pick,
            f"● {name}" if current else name,
            partial(self.app.change_settings, profile=player.id),
            "chosen" if current else "plain",
            preferred=current,
            overflow="allowed",
        )
        for box, key, action in (
            (rename, "coach.players.rename", self._ask_name),
            (export, "coach.players.export", self._export),
            (remove, "common.delete", self._ask_removal),
        ):
            yield Button(box, words(key), partial(action, player), "quiet", size=18)

    def _ask_new_name(self) -> None:
        def add(name: str) -> None:
            self.app.change_settings(profile=self._progress.add(name).id)
            self.pages.page = len(self._progress.profiles())  # the last, once it is laid out

        self._ask_for_a_name("", add)

    def _ask_name(self, player: Profile) -> None:
        self._ask_for_a_name(player.name, partial(self._progress.rename, player.id))

    def _ask_for_a_name(self, name: str, accept: Callable[[str], None]) -> None:
        question, field = self.words("coach.players.name"), self.words("coach.players.name_prompt")
        self.app.push(Prompt(self.app, question, Entry(name, MAX_NAME), accept, field=field))

    def _ask_path(self) -> None:
        app = self.app
        prompt = Prompt(
            app,
            self.words("coach.players.path"),
            Entry(limit=LONGEST_PATH),
            lambda typed: read_profile(typed_path(typed)),
            lambda file: app.push(ImportScene(app, file)),
            field=self.words("coach.players.path_prompt"),
            takes_drops=True,
        )
        app.push(prompt)

    def _export(self, player: Profile) -> None:
        name = shown_name(player, self.words)
        offer_file(self.app, f"karuta-{name}{SUFFIX}", export_profile(self.app.store, player))

    def _ask_removal(self, player: Profile) -> None:
        words = self.words
        answers = {
            words("common.cancel"): None,
            words("common.delete"): partial(self._remove, player),
        }
        self.app.push(
            Dialog(self.app, words("coach.players.remove", name=shown_name(player, words)), answers)
        )

    def _remove(self, player: Profile) -> None:
        self._progress.remove(player.id)
        self.refresh()
