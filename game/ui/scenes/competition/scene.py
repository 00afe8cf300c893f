"""Chooses an opponent and a length for a Competition match."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from game.computers.levels import EMPTY_SEAT, LADDER, rank_of
from game.match.setup import FULL_MEMORISING_S, Hints, Seat, Setup
from game.poems.timeline import KANA_MS, Speed
from game.refusal import Refusal
from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.palette import GOLD, MIST
from game.ui.art.portraits import opponent_portrait
from game.ui.board.names import level_name
from game.ui.scenes import destinations
from game.ui.scenes.menu.setting import Setting, hints, one_of, saved_choice, voice, waiting
from game.ui.scenes.play.start import my_seat, start_match
from game.ui.scenes.ranges import poems_of_range, range_options
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Painted, Panel, Widget

_SHORT_MEMORISING_S = 30
_FORMS = {"full": (25, 25), "eight": (8, 8), "four": (4, 4), "uneven": (4, 8)}
_OPPONENTS = (*LADDER, EMPTY_SEAT)


class Terms(msgspec.Struct, frozen=True):
    """Kept apart from Classic's settings, since the two are played so differently."""

    opponent: str = LADDER[0]
    memorising_s: Annotated[int, msgspec.Meta(ge=0, le=FULL_MEMORISING_S)] = FULL_MEMORISING_S
    range: str = "all"
    speed: Speed = "club"
    voice: bool = True
    hints: Hints = "off"


class CompetitionScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shelf = app.store.shelf("competition", Terms)
        saved = self._shelf.get("terms")
        self._terms = (
            saved if saved and saved.opponent in _OPPONENTS else Terms(hints=app.settings.hints)
        )

    def build(self, area: Box) -> Iterator[Widget]:
        words = self.words
        body = yield from self.heading(area, words("menu.competition"))
        forms, body = body.cut_bottom(250 if self.app.tall else 130, 18)
        opponent, terms = body.rows([1, 1.1], 16) if self.app.tall else body.columns([1, 1.1], 20)
        cells = forms.grid(2, 2, 12) if self.app.tall else forms.columns(4, 12)
        usual = "full" if self._terms.hints == "off" else "eight"  # a newcomer begins short
        for cell, name in zip(cells, _FORMS, strict=True):
            note = self._describe(name)
            yield Button(
                cell,
                words(f"competition.{name}"),
                partial(self._start, name),
                "primary" if name == usual else "plain",
                note=note,
                size=26,
                preferred=name == usual,
            )
        yield Panel(opponent)
        chooser, picture = opponent.inset(18).cut_bottom(52, 8)
        yield Painted(picture, self._draw_opponent)
        names = {level: level_name(level, words) for level in _OPPONENTS}
        yield Choice(
            chooser,
            words("competition.opponent"),
            names,
            self._terms.opponent,
            partial(self._set, "opponent"),
            label_share=0,
        )
        yield Panel(terms)
        yield from self._other_terms(terms.inset(18))

    def _other_terms(self, box: Box) -> Iterator[Widget]:
        app, words = self.app, self.words
        minutes = {
            s: words("competition.minutes", count=s // 60) for s in (FULL_MEMORISING_S, 300, 60)
        }
        settings: list[Setting] = [
            ("memorising_s", minutes | {0: words("competition.no_memorising")}),
            ("range", range_options(app)),
            one_of(app, "speed", KANA_MS),
            voice(app),
            hints(app),
        ]
        layouts, box = box.cut_bottom(66, 12)
        *rows, last = box.stack(len(settings) + 1, 52, 8)
        for row, (name, options) in zip(rows, settings, strict=True):
            yield Choice(
                row,
                words(f"menu.setting.{name}"),
                options,
                getattr(self._terms, name),
                partial(self._set, name),
            )
        yield saved_choice(app, last, waiting(app), words("menu.setting.waits_for_me"))
        in_use = words(
            "competition.in_use", name=app.settings.home_layout or words("competition.beginners")
        )
        yield Button(
            layouts,
            words("competition.layouts"),
            partial(destinations.layouts, app),
            note=in_use,
            overflow="allowed",
        )

    def _draw_opponent(self, canvas: Canvas, box: Box) -> None:
        level, words = self._terms.opponent, self.words
        about, box = box.cut_bottom(56)
        rank, picture = box.cut_bottom(36, 4)
        canvas.image(opponent_portrait(level, canvas.px(min(picture.w, picture.h))), picture.centre)
        place = rank_of(level)
        canvas.text(
            words("competition.rank", rank=place) if place else words("competition.practice"),
            rank,
            22,
            GOLD,
            "centre",
        )
        canvas.text(words(f"opponents.about.{level}"), about, 18, MIST, "centre", wrap=True)

    def _set(self, name: str, value: Any) -> None:
        self._terms = replace(self._terms, **{name: value})
        self._shelf.put("terms", self._terms)

    def _setup(self, form: str) -> Setup:
        terms = self._terms
        return Setup(
            seats=(replace(my_seat(self.app), hints=terms.hints), Seat("", terms.opponent)),
            seed=0,
            rules="competition",
            format="one-on-one",
            cards=_FORMS[form],
            poems=poems_of_range(self.app, terms.range),
            speed=terms.speed,
            voice=terms.voice,
            memorising_s=terms.memorising_s if form == "full" else _SHORT_MEMORISING_S,
        )

    def _describe(self, form: str) -> str:
        """With the counts that the range really allows."""
        try:
            mine, theirs = self._setup(form).fitted().cards
        except Refusal:
            return self.words("competition.too_few")
        return self.words(f"competition.note.{form}", mine=mine, theirs=theirs)

    def _start(self, form: str) -> None:
        start_match(self.app, replace(self._setup(form), seed=self.app.new_seed()))
