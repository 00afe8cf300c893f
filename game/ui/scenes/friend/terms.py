"""Choosing the match that a room plays, and putting it into words."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.match.setup import FULL_MEMORISING_S, Setup
from game.poems.timeline import KANA_MS
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.palette import CORAL, GOLD, MIST
from game.ui.scenes.friend.memory import Kind, Memory
from game.ui.scenes.menu.setting import Setting, one_of
from game.ui.scenes.ranges import range_options
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Panel, Widget
from game.words import Words

_MOST_ON_A_PHONE = 20
_COUNTS: dict[Kind, tuple[int, ...]] = {
    "scattered": (10, 20, 50),
    "one-on-one": (6, 10, 25),
    "competition": (4, 8, 25),
}


def describe(setup: Setup, words: Words) -> str:
    sided = setup.format == "one-on-one"
    count = " / ".join(map(str, dict.fromkeys(setup.cards)))
    parts = [
        words(f"net.setup.{setup.rules if setup.rules == 'competition' else setup.format}"),
        *[words("friend.players", count=len(setup.seats))] * (not sided),
        words("net.setup.a_side" if sided else "common.cards", count=count),
        words("net.setup.poems", count=len(setup.poems)),
        words(f"net.setup.{setup.speed}"),
        *[words("net.setup.dead_cards")] * setup.variant.dead_cards,
        *[words("net.setup.voice")] * setup.voice,
    ]
    return " · ".join(parts)


def describe_terms(app: App, memory: Memory) -> str:
    try:
        return describe(memory.now.terms.setup(app), app.words)
    except Refusal as refusal:
        return app.words.explain(refusal)


class TermsScene(Scene):
    def __init__(
        self, app: App, memory: Memory, check: Callable[[Setup], None] = lambda setup: None
    ) -> None:
        """A match that cannot be played, or that `check` refuses, is not kept."""
        super().__init__(app)
        self._memory, self._check = memory, check
        self._terms = memory.now.terms

    def exit(self) -> None:
        if not self._trouble():
            self._memory.keep(terms=self._terms)

    def build(self, area: Box) -> Iterator[Widget]:
        words, terms = self.words, self._terms
        body = yield from self.heading(area, words("friend.terms"))
        done, body = body.middle(680, 640).cut_bottom(58, 10)
        summary, body = body.cut_bottom(100, 8)
        yield Panel(body)
        settings = self._settings()
        for row, (label, (name, options)) in zip(
            body.inset(18).stack(len(settings), 56, 8), settings, strict=True
        ):
            yield Choice(row, words(label), options, getattr(terms, name), partial(self._set, name))
        crowded = terms.cards * (1 if terms.kind == "scattered" else 2) > _MOST_ON_A_PHONE
        in_a_browser = "friend.small_on_phones" if crowded else "friend.for_all"
        about = words("friend.for_desktops" if terms.kind == "competition" else in_a_browser)
        trouble = self._trouble()
        text = trouble or f"{describe(terms.setup(self.app), words)}\n{about}"
        colour = CORAL if trouble else GOLD if crowded and terms.rules == "classic" else MIST
        yield Label(summary, text, 18, colour, "centre", wrap=True)
        yield Button(
            done.middle(280), words("common.ok"), self.back, "primary", enabled=not trouble
        )

    def _settings(self) -> list[tuple[str, Setting]]:
        app, words, kind = self.app, self.words, self._terms.kind
        counts = {count: words("common.cards", count=count) for count in _COUNTS[kind]}
        minutes = {s: words("friend.minutes", count=s // 60) for s in (60, 300, FULL_MEMORISING_S)}
        kinds = {each: words(f"net.setup.{each}") for each in _COUNTS}
        by_kind: list[tuple[str, Setting]] = [
            ("menu.setting.side_cards", ("cards", counts)),
            ("menu.setting.dead_cards", one_of(app, "dead_cards", ("on", "all", "off"))),
        ]
        if kind == "scattered":
            by_kind = [
                ("friend.seats", ("seats", {count: str(count) for count in (2, 3, 4)})),
                ("menu.setting.scattered_cards", ("cards", counts)),
            ]
        elif kind == "competition":
            memorising = {0: words("common.off")} | minutes
            by_kind.append(("menu.setting.memorising_s", ("memorising_s", memorising)))
        return [
            ("menu.setting.format", ("kind", kinds)),
            *by_kind,
            ("menu.setting.range", ("range", range_options(app))),
            ("menu.setting.speed", one_of(app, "speed", KANA_MS)),
            ("menu.setting.voice", one_of(app, "voice", (False, True))),
        ]

    def _set(self, name: str, value: Any) -> None:
        terms = self._terms
        self._terms = terms.as_kind(value) if name == "kind" else replace(terms, **{name: value})

    def _trouble(self) -> str:
        try:
            self._check(self._terms.setup(self.app))
        except Refusal as refusal:
            return self.words.explain(refusal)
        return ""
