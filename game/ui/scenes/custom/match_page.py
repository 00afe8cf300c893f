"""The page of rules, cards and reading."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, get_args

from game.match.setup import DeadCards
from game.poems.timeline import KANA_MS
from game.rules import Format, Rules
from game.ui.art.palette import MIST
from game.ui.scenes.custom.desk import Desk
from game.ui.scenes.custom.draft import SEED_DIGITS
from game.ui.scenes.menu.setting import voice
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Entry, Label, Panel, TextField, Widget

_USUAL_COUNTS = {"scattered": (10, 20, 50, 100), "one-on-one": (1, 6, 10, 25)}
_MEMORISING_S = (0, 30, 60, 120, 180, 300, 600, 900)
_LABEL_SHARE = 0.36


class MatchPage:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._seed = Entry(desk.draft.seed, SEED_DIGITS)

    def build(self, box: Box) -> Iterator[Widget]:
        panels = box.rows(2, 12) if self._desk.app.tall else box.middle(box.w, 470).columns(2, 16)
        for panel, fill in zip(panels, (self._game, self._reading), strict=True):
            yield Panel(panel)
            yield from fill(panel.inset(20).stack(6, 60, 14))

    def _game(self, rows: Sequence[Box]) -> Iterator[Widget]:
        desk, draft, words = self._desk, self._desk.draft, self._desk.app.words
        rules = {each: words(f"custom.rules.{each}") for each in get_args(Rules)}
        yield Choice(
            rows[0],
            words("custom.rules.label"),
            rules,
            draft.rules,
            lambda rules: desk.put(draft.with_rules(rules)),
            label_share=_LABEL_SHARE,
        )
        formats = get_args(Format) if draft.rules == "classic" else (draft.format,)
        yield self._choice(rows[1], "format", {f: words(f"custom.format.{f}") for f in formats})
        kind = draft.format if draft.rules == "classic" else draft.rules
        yield Label(rows[2].inset(8, 0), words(f"custom.about.{kind}"), 16, MIST, wrap=True)
        yield from self._counts(rows[3], rows[4])
        if draft.format == "scattered":
            ways = {False: words("custom.strewn.rows"), True: words("custom.strewn.strewn")}
            yield self._choice(rows[5], "strewn", ways)
        else:
            dead = {each: words(f"custom.dead_cards.{each}") for each in get_args(DeadCards)}
            yield self._choice(rows[5], "dead_cards", dead)

    def _counts(self, row: Box, shortcuts: Box) -> Iterator[Widget]:
        desk, draft, words = self._desk, self._desk.draft, self._desk.app.words
        cards, most = draft.cards, 100 // len(draft.cards)
        counts = {count: words("common.cards", count=count) for count in range(1, most + 1)}
        if len(set(cards)) > 1:
            counts[cards[0]] = words("custom.cards.uneven", near=cards[0], far=cards[1])
        yield Choice(
            row,
            words(f"custom.cards.{draft.format}"),
            counts,
            cards[0],
            lambda count: desk.put(draft.with_cards(count)),
            label_share=_LABEL_SHARE,
        )
        cells = shortcuts.cut_left(shortcuts.w * _LABEL_SHARE)[1].cut_top(44)[0].columns(4, 8)
        for cell, count in zip(cells, _USUAL_COUNTS[draft.format], strict=True):
            choose = partial(desk.put, draft.with_cards(count))
            yield Button(cell, str(count), choose, "chosen" if set(cards) == {count} else "plain")

    def _reading(self, rows: Sequence[Box]) -> Iterator[Widget]:
        draft, words = self._desk.draft, self._desk.app.words
        speeds = {each: words(f"custom.speed.{each}", ms=ms) for each, ms in KANA_MS.items()}
        yield self._choice(rows[0], "speed", speeds)
        yield self._choice(rows[1], "voice", voice(self._desk.app)[1])
        if draft.rules == "competition":
            times = {seconds: self._duration(seconds) for seconds in _MEMORISING_S}
            yield self._choice(rows[2], "memorising_s", times)
        seed, about, last = rows[3:] if draft.rules == "competition" else rows[2:5]
        label, field = seed.cut_left(seed.w * _LABEL_SHARE)
        yield Label(label.inset(8, 0), words("custom.seed.label"), 18, MIST)
        yield TextField(field, words("custom.seed.prompt"), self._seed, change=self._seed_typed)
        yield Label(about.inset(8, 0), words("custom.seed.about"), 16, MIST, wrap=True)
        if draft.last_seed is not None:
            again = words("custom.seed.last", seed=draft.last_seed)
            yield Button(last.middle(last.w, 46), again, self._reuse_seed, size=18)

    def _choice(self, box: Box, field: str, options: Mapping[Any, str]) -> Widget:
        desk = self._desk
        return Choice(
            box,
            desk.app.words(f"custom.{field}.label"),
            options,
            getattr(desk.draft, field),
            lambda value: desk.change(**{field: value}),
            label_share=_LABEL_SHARE,
        )

    def _duration(self, seconds: int) -> str:
        words = self._desk.app.words
        if seconds >= 60:
            return words("custom.memorising_s.minutes", count=seconds // 60)
        return (
            words("common.seconds", seconds=seconds)
            if seconds
            else words("competition.no_memorising")
        )

    def _seed_typed(self) -> None:
        self._desk.change(seed=self._seed.text)

    def _reuse_seed(self) -> None:
        self._seed.set(str(self._desk.draft.last_seed))
        self._seed_typed()
