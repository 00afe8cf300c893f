"""The editor of home layouts. Every move is saved as it is made."""

import math
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.poems import poem
from game.poems.kimariji import kimariji
from game.poems.romaji import romaji
from game.poems.search import MAX_QUERY_CHARACTERS, search
from game.table.home_layout import HomeLayout
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.palette import CREAM, GOLD, JADE, MIST
from game.ui.scenes.layouts.draft import Draft
from game.ui.scenes.layouts.library import Library
from game.ui.scenes.layouts.menus import Menus, read_layout
from game.ui.scenes.layouts.sheet import Sheet
from game.ui.shell import inputs
from game.ui.shell.box import Box, Point
from game.ui.widgets import Button, Choice, Entry, Label, Painted, TextField, Widget

_SLOP = 6  # a press that moves less than this is a click


def open_dropped_layout(app: App, path: Path) -> None:
    """Adds the file's layout to the player's own and shows it, or raises a Refusal."""
    layout = read_layout(path)
    if app.scene.overlay and isinstance(app.scenes[-2], LayoutsScene):
        app.pop()
    editor = app.scene
    if not isinstance(editor, LayoutsScene):
        editor = LayoutsScene(app)
        app.push(editor)
    editor.menus.add_imported(path.stem, layout)


class LayoutsScene(Scene):
    sheet: Sheet

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._library = Library(app)
        self._drafts: dict[str | None, Draft] = {}
        self._query = Entry(limit=MAX_QUERY_CHARACTERS)
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None
        self._show(self._library.in_use)

    @property
    def menus(self) -> Menus:
        return Menus(self.app, self.name, self._show)

    def build(self, area: Box) -> Iterator[Widget]:
        body = yield from self.heading(area, self.words("layouts.title"))
        bar, body = body.cut_top(100 if self.app.tall else 46, 12)
        foot, body = body.cut_bottom(170 if self.app.tall else 112, 12)
        yield from self._bar(bar)
        self.sheet = Sheet(body, self.app, self.draft, self._dragged_to)
        yield self.sheet
        yield from self._foot(foot)

    def handle(self, event: inputs.Input) -> None:
        if not (self._follow_pointer(event) or self._shortcut(event)):
            super().handle(event)
        self._save()

    def back(self) -> None:
        if self.draft.holding:
            self._let_go()
        else:
            super().back()

    def _bar(self, box: Box) -> Iterator[Widget]:
        words, menus, saved = self.words, self.menus, self.name is not None
        which, actions = box.rows(2, 8) if self.app.tall else box.columns(2, 20)
        use, choice = which.cut_right(190, 8)
        names = {None: words("layouts.beginners")} | {name: _brief(name) for name in self._names}
        yield Choice(choice, words("layouts.layout"), names, self.name, self._show, label_share=0)
        if self.name == self._library.in_use:
            yield Label(use, words("layouts.in_use"), 18, JADE, "centre")
        else:
            yield Button(use, words("layouts.use"), self._use, "primary", size=18)
        buttons = (
            ("new", menus.new, True),
            ("rename", menus.rename, saved),
            ("delete", menus.delete, saved),
            ("import", menus.take_in, True),
            ("export", menus.export, True),
        )
        for cell, (key, action, enabled) in zip(actions.columns(5, 8), buttons, strict=True):
            yield Button(cell, words(f"layouts.{key}.button"), action, size=18, enabled=enabled)

    def _foot(self, box: Box) -> Iterator[Widget]:
        words, draft = self.words, self.draft
        if self.app.tall:
            tools, about = box.cut_bottom(46, 12)
            field, history = tools.columns(2, 8)
        else:
            tools, about = box.cut_right(300, 20)
            field, history = tools.middle(tools.w, 100).rows(2, 8)
        yield Painted(about, self._paint_card)
        yield TextField(
            field, words("layouts.find"), self._query, change=self._find, submit=self._take_found
        )
        undo, redo = history.columns(2, 8)
        yield Button(undo, words("layouts.undo"), draft.undo, size=18, enabled=draft.can_undo)
        yield Button(redo, words("layouts.redo"), draft.redo, size=18, enabled=draft.can_redo)

    def _paint_card(self, canvas: Canvas, box: Box) -> None:
        card = self.draft.card
        picture, box = box.cut_left(box.h * CARD_ASPECT, 16)
        sprite = card_sprite(card, canvas.px(picture.w), 0, self.app.settings.dakuten)
        canvas.image(sprite, picture.centre)
        name, opening, hint = box.rows([30, 28, 50], 2)
        deciding = kimariji(card)
        title = self.words("layouts.card", number=card, kana=deciding, romaji=romaji(deciding))
        canvas.text(title, name, 22, GOLD)
        phrases = poem(card).reading[:3]
        spelt = map(romaji, phrases) if self.app.settings.romaji else phrases
        canvas.text(" ".join(spelt), opening, 18, CREAM)
        carrying = self.draft.holding and not self._dragged_to
        advice = self.words("layouts.hint_holding" if carrying else "layouts.hint")
        canvas.text(advice, hint, 16, MIST, wrap=True)

    def _show(self, name: str | None) -> None:
        """Each layout keeps its history while the editor is open."""
        homes = self._library.get(name).homes
        if name not in self._drafts or self._drafts[name].settled != homes:
            self._drafts[name] = Draft(homes)
        self.name, self.draft, self._saved = name, self._drafts[name], homes
        self._names = self._library.names()
        self._let_go()

    def _save(self) -> None:
        if self.draft.settled == self._saved:
            return
        layout = HomeLayout(self.draft.settled)
        if self.name is not None:
            self._library.save(self.name, layout)
            self._saved = layout.homes
            return
        name = self._library.add("", layout)
        if self._library.in_use is None:
            self._library.use(name)
        self._drafts[name] = self._drafts.pop(None)
        self._show(name)
        self.app.toast(self.words("layouts.copied_to", name=name))

    def _use(self) -> None:
        self._library.use(self.name)

    def _find(self) -> bool:
        found = search(self._query.text) if self._query.text.strip() else ()
        if found:
            self.draft.card = found[0]
        return bool(found)

    def _take_found(self) -> None:
        if self._find():
            self._query.set("")
            self.form.focus = self.sheet
            self.draft.pick_up()

    def _shortcut(self, event: inputs.Input) -> bool:
        if not (isinstance(event, inputs.KeyDown) and event.control):
            return False
        if event.key not in (pygame.K_z, pygame.K_y):
            return False
        if event.key == pygame.K_y or event.shift:
            self.draft.redo()
        else:
            self.draft.undo()
        self._let_go()
        return True

    def _follow_pointer(self, event: inputs.Input) -> bool:
        """Says whether the event was part of a drag."""
        form = self.form
        if isinstance(event, inputs.PointerDown) and event.button == inputs.LEFT:
            self.draft.put_down()
            self._save()
            if (card := self.sheet.card_at(event.at)) is None:
                self.refresh()
                return False
            self.draft.card, self._pressed_at, form.focus = card, event.at, self.sheet
        elif self._pressed_at is None:
            return False
        elif isinstance(event, inputs.PointerMove):
            if self._dragged_to or math.dist(event.at, self._pressed_at) > _SLOP:
                self._dragged_to = event.at
                self.draft.pick_up()
                self.draft.carry_to(self.sheet.place_near(event.at))
        elif isinstance(event, inputs.PointerUp) and event.button == inputs.LEFT:
            if self.sheet.box.inset(-20).holds(event.at):
                self.draft.put_down()
            self._let_go()
        elif isinstance(event, inputs.FocusLost):
            self._let_go()
        else:
            return False
        self.refresh()
        return True

    def _let_go(self) -> None:
        self.draft.put_back()
        self._pressed_at = self._dragged_to = None
        self.refresh()


def _brief(name: str) -> str:
    """Short enough for the chooser, keeping the end, where copies differ."""
    return name if len(name) <= 22 else f"{name[:16]}…{name[-5:]}"
