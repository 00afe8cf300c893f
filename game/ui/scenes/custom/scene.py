"""Any match that can be played: three pages of choices, with Start always in view."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, get_args

from msgspec.structs import replace

from game.match.setup import Setup
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL, GOLD, MIST
from game.ui.scenes.custom.desk import Desk
from game.ui.scenes.custom.match_page import MatchPage
from game.ui.scenes.custom.poems_page import PoemsPage
from game.ui.scenes.custom.seats_page import SeatsPage
from game.ui.scenes.play.start import start_match
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Widget

Tab = Literal["match", "seats", "poems"]


class CustomScene(Scene):
    def __init__(self, app: App, together: bool = False) -> None:
        """`together` opens it for a family: two people seated, on the seating page."""
        super().__init__(app)
        self.desk = Desk(app, together)
        self._tab: Tab = "seats" if together else "match"
        self._page = self._new_page()

    def build(self, area: Box) -> Iterator[Widget]:
        title = self.words("custom.together" if self.desk.together else "custom.title")
        body = yield from self.heading(area, title)
        if self.app.tall:
            tabs, body = body.cut_top(48, 12)
        else:
            tabs = self.beside_title(body, 600)
        for tab, cell in zip(get_args(Tab), tabs.columns(3, 8), strict=True):
            style: Literal["chosen", "plain"] = "chosen" if tab == self._tab else "plain"
            yield Button(cell, self.words(f"custom.tab.{tab}"), partial(self._turn_to, tab), style)
        foot, body = body.cut_bottom(128 if self.app.tall else 62, 12)
        yield from self._page.build(body)
        yield from self._foot(foot)

    def suspend(self) -> None:
        self.desk.save()

    def resume(self) -> None:
        self.desk.take_stock()

    def exit(self) -> None:
        self.desk.save()

    def _foot(self, box: Box) -> Iterator[Widget]:
        buttons, text = box.cut_bottom(60, 6) if self.app.tall else box.cut_right(370, 16)
        reset, start = buttons.columns([1, 2], 12)
        try:
            setup = self.desk.setup()
        except Refusal as refusal:
            yield Label(text, self.words.explain(refusal), 19, CORAL, wrap=True, overflow="allowed")
        else:
            lowered = setup.cards != self.desk.draft.cards
            first, second = text.rows(2) if lowered else (text, text)
            yield Label(first, self._summary(setup), 19, MIST, wrap=True)
            if lowered:
                note = self.words(
                    "custom.lowered", count=len(setup.poems), cards=self._cards(setup)
                )
                yield Label(second, note, 19, GOLD)
        yield Button(reset, self.words("custom.reset"), self._reset, "quiet", size=18)
        yield Button(
            start, self.words("common.start"), self._start, "primary", size=26, preferred=True
        )

    def _summary(self, setup: Setup) -> str:
        words, people = self.words, len(self.desk.draft.people)
        kind = f"format.{setup.format}" if setup.rules == "classic" else f"rules.{setup.rules}"
        parts = [words(f"custom.{kind}"), self._cards(setup)]
        parts.append(words("custom.summary.poems", count=len(setup.poems)))
        if people:
            parts.append(words("custom.summary.people", count=people))
        if computers := len(setup.seats) - people:
            key = "computers" if people else "watching"
            parts.append(words(f"custom.summary.{key}", count=computers))
        return " · ".join(parts)

    def _cards(self, setup: Setup) -> str:
        if len(setup.cards) == 1:
            return self.words("common.cards", count=setup.cards[0])
        return self.words("custom.cards.uneven", near=setup.cards[0], far=setup.cards[1])

    def _new_page(self) -> MatchPage | SeatsPage | PoemsPage:
        if self._tab == "match":
            return MatchPage(self.desk)
        return SeatsPage(self.desk) if self._tab == "seats" else PoemsPage(self.desk)

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        self._page = self._new_page()

    def _reset(self) -> None:
        self.desk.reset()
        self._page = self._new_page()

    def _start(self) -> None:
        desk = self.desk
        try:
            setup = desk.setup()
        except Refusal as refusal:
            self.app.tell(refusal)
            return
        if desk.draft.typed_seed() is None:
            setup = replace(setup, seed=self.app.new_seed())
        desk.change(last_seed=setup.seed)
        start_match(self.app, setup, controls=desk.draft.controls)
