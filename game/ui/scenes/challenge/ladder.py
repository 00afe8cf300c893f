"""The ten opponents, how far the player has come, and the one to face next."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from game.computers.levels import LADDER, LEVELS, rank_of
from game.rules import Rules
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, MIST, PANEL
from game.ui.art.portraits import opponent_portrait
from game.ui.board.names import level_name
from game.ui.scenes.challenge.climb import Climb, Climbs
from game.ui.scenes.challenge.occasion import CARDS, MEMORISING_S, start_challenge
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.ui.widgets.button import Style

_GAP = 12


class ChallengeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._climbs = Climbs(app.store)
        self._chosen: int | None = None  # None is the next to beat

    def resume(self) -> None:
        self._chosen = None
        self.refresh()

    def build(self, area: Box) -> Iterator[Widget]:
        settings = self.app.settings
        climb = self._climbs.get(settings.profile, settings.challenge_rules)
        rank = self._chosen or climb.highest_open
        body = yield from self.heading(area, self.words("challenge.title"))
        if self.app.tall:
            card, ladder = body.middle(body.w, 1100).cut_bottom(430, 20)
        else:
            card, ladder = body.middle(body.w, 680).cut_right(380, 24)
        bar, ladder = ladder.cut_top(48, 14)
        rule, rungs = ladder.cut_bottom(50, 8)
        yield from self._bar(bar, climb)
        for each, cell in enumerate(rungs.grid(5, 2, _GAP), start=1):
            paint = partial(self._paint_rung, each, climb, each == rank)
            style: Style = "plain" if each <= climb.highest_open else "quiet"
            yield Button(cell, self._name(each), partial(self._choose, each), style, paint=paint)
        scoring = "challenge.scoring" if settings.hints == "off" else "challenge.scoring_with_hints"
        yield Label(rule, self.words(scoring), 16, MIST, wrap=True)
        yield from self._card(card, rank, climb)

    def _bar(self, box: Box, climb: Climb) -> Iterator[Widget]:
        tabs, total = box.cut_left(340, _GAP)
        for rules, cell in zip(get_args(Rules), tabs.columns(2, 8), strict=True):
            style: Style = "chosen" if rules == self.app.settings.challenge_rules else "quiet"
            name = self.words(f"challenge.rules.{rules}")
            yield Button(cell, name, partial(self._choose_rules, rules), style, size=19)
        key = "challenge.total_complete" if climb.complete else "challenge.total"
        yield Label(total, self.words(key, points=climb.total), 24, GOLD, "right")

    def _card(self, box: Box, rank: int, climb: Climb) -> Iterator[Widget]:
        words, rules = self.words, self.app.settings.challenge_rules
        yield Panel(box)
        button, rest = box.inset(22).cut_bottom(58, 4)
        form, rest = rest.cut_bottom(34, 6)
        picture, text = rest.cut_left(240, 22) if self.app.tall else rest.cut_top(rest.h - 262, 8)
        yield Painted(picture, partial(_paint_portrait, rank))
        yield from self._description(text.middle(text.w, 254), rank, climb)
        table = words(f"challenge.table.{rules}", count=CARDS[rules], seconds=MEMORISING_S)
        yield Label(form, table, 16, MIST, "centre")
        if rank > climb.highest_open:
            yield Label(button, words("challenge.locked", rank=rank - 1), 21, align="centre")
        else:
            play = partial(start_challenge, self.app, rules, rank)
            yield Button(button, words("challenge.play"), play, "primary", size=23, preferred=True)

    def _description(self, box: Box, rank: int, climb: Climb) -> Iterator[Widget]:
        words, level = self.words, LADDER[rank - 1]
        standing, name, about, *rows = box.rows([26, 44, 64, 30, 30, 30])
        twin = next((n for n in LEVELS if n not in LADDER and rank_of(n) == rank), None)
        title = words("challenge.computer", rank=rank)
        if twin:
            title = words("challenge.same_as", rank=rank, level=level_name(twin, words))
        yield Label(standing, title, 16, MIST, "centre")
        yield Label(name, self._name(rank), 30, GOLD, "centre")
        yield Label(about, words(f"opponents.about.{level}"), 18, align="centre", wrap=True)
        skill, best = LEVELS[level], climb.best(rank)
        quick, slow = (ms / 1000 for ms in skill.reaction_ms)
        facts = {
            "knows": words("challenge.poems", count=round(skill.known * 100)),
            "reacts": words("challenge.seconds", quick=quick, slow=slow),
            "best": words("common.none") if best is None else f"{best:,}",
        }
        for row, (fact, value) in zip(rows, facts.items(), strict=True):
            left, right = row.middle(290).columns(2)
            yield Label(left, words(f"challenge.{fact}"), 17, MIST)
            yield Label(right, value, 18, align="right")

    def _paint_rung(self, rank: int, climb: Climb, chosen: bool, canvas: Canvas, box: Box) -> None:
        best, is_open = climb.best(rank), rank <= climb.highest_open
        inner = box.inset(8).middle(box.w, box.w + 88)
        number, rest = inner.cut_top(26, 2)
        status, rest = rest.cut_bottom(24)
        name, picture = rest.cut_bottom(44, 2)
        canvas.text(str(rank), number, 20, GOLD if is_open else MIST, "centre")
        _paint_portrait(rank, canvas, picture, veiled=not is_open)
        canvas.text(self._name(rank), name, 16, CREAM if is_open else MIST, "centre", wrap=True)
        if best is not None:
            canvas.text(self.words("challenge.beaten", points=best), status, 16, JADE, "centre")
        elif is_open:
            canvas.text(self.words("challenge.up_next"), status, 16, GOLD, "centre")
        else:
            _paint_padlock(canvas, status)
        if chosen:
            canvas.outline(box, GOLD, 3)

    def _name(self, rank: int) -> str:
        return level_name(LADDER[rank - 1], self.words)

    def _choose(self, rank: int) -> None:
        self._chosen = rank

    def _choose_rules(self, rules: Rules) -> None:
        self._chosen = None
        self.app.change_settings(challenge_rules=rules)


def _paint_portrait(rank: int, canvas: Canvas, box: Box, veiled: bool = False) -> None:
    portrait = opponent_portrait(LADDER[rank - 1], canvas.px(min(box.w, box.h)))
    if veiled:
        portrait = portrait.copy()
        portrait.set_alpha(90)
    canvas.image(portrait, box.centre)


def _paint_padlock(canvas: Canvas, box: Box) -> None:
    x, y = box.centre
    canvas.disc((x, y - 3), 6, MIST, 2)
    canvas.panel(Box.around((x, y + 3), 16, 12), MIST, 2)
    canvas.disc((x, y + 3), 2, PANEL)
