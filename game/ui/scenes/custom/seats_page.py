"""The seating page: who plays each seat, and with what help or handicap."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, get_args

from game.match.setup import MAX_NAME, Hints
from game.rules.variant import MAX_SEATS
from game.ui.art.palette import MIST, SEAT_COLOURS
from game.ui.board.names import level_name, seat_names
from game.ui.scenes.custom.desk import Desk
from game.ui.scenes.custom.draft import CUSTOM, PERSON, PLAYERS
from game.ui.scenes.custom.sharing import seat_control, ways
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Entry, Label, Painted, Panel, TextField, Widget

_DELAYS_MS = (0, 100, 200, 300, 500, 750, 1000, 1500, 2000, 3000, 5000)
_REACTIONS_MS = (200, 300, 400, 500, 600, 800, 1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000)
_FAULT_PERCENTS = (0, 2, 5, 10, 15, 20, 30, 40, 50, 75, 100)


class SeatsPage:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._names: dict[int, Entry] = {}

    def build(self, box: Box) -> Iterator[Widget]:
        desk, draft, tall = self._desk, self._desk.draft, self._desk.app.tall
        shared = len(draft.people) > 1
        ways_box, box = box.cut_bottom((250 if tall else 150) * shared, 12 * shared)
        seats = len(draft.seated)
        places = seats + (draft.format == "scattered" and seats < MAX_SEATS)
        if tall:
            cells = box.middle(box.w, 470 * ((places + 1) // 2)).grid(2, (places + 1) // 2, 10)
        else:
            cells = box.middle(410 * places, 440).columns(places, 12)
        for seat in range(seats):
            yield from self._seat(cells[seat], seat)
        if places > seats:
            person, computer = cells[seats].middle(250, 124).rows(2, 12)
            for cell, key, player in ((person, "person", PERSON), (computer, "computer", "easy")):
                add = partial(desk.put, draft.with_another_chair(player))
                yield Button(cell, desk.app.words(f"custom.add.{key}"), add, "quiet", size=19)
        if shared:
            yield from ways(desk, ways_box)

    def _seat(self, box: Box, seat: int) -> Iterator[Widget]:
        desk, draft, words = self._desk, self._desk.draft, self._desk.app.words
        player, one_on_one = draft.seated[seat].player, draft.format == "one-on-one"
        yield Panel(box)
        head, who, *rows = box.inset(12, 10).stack(6 + one_on_one + (len(draft.people) > 1), 54, 6)
        yield from self._heading(head, seat)
        players = {
            p: words("custom.person") if p == PERSON else level_name(p, words) for p in PLAYERS
        }
        yield self._choice(who, seat, "player", players)
        if player == PERSON:
            yield from self._person(rows, seat)
        elif player == CUSTOM:
            yield from self._custom_computer(rows, seat)
        else:
            about = rows[0]._replace(h=rows[3].bottom - rows[0].y).inset(8)
            yield Label(about, words(f"opponents.about.{player}"), 18, MIST, "centre", wrap=True)
        if one_on_one:
            yield Choice(
                rows[4],
                words("custom.seat.cards", number=seat + 1),
                {count: words("common.cards", count=count) for count in range(1, 100)},
                draft.sides[seat],
                lambda count: desk.put(draft.with_side(seat, count)),
                label_share=0,
            )
        if player == PERSON and len(draft.people) > 1:
            yield seat_control(desk, rows[-1], seat)

    def _heading(self, box: Box, seat: int) -> Iterator[Widget]:
        draft, words = self._desk.draft, self._desk.app.words
        mark, rest = box.cut_left(36, 6)
        remove, title = rest.cut_right(86, 6)
        yield Painted(mark, lambda canvas, box: canvas.seat_mark(seat, box.centre, 26))
        yield Label(title, words("custom.seat.title", number=seat + 1), 21, SEAT_COLOURS[seat])
        if draft.format == "scattered" and len(draft.chairs) > 1:
            leave = partial(self._desk.put, draft.without_chair(seat))
            yield Button(remove.middle(86, 34), words("custom.seat.remove"), leave, size=15)

    def _person(self, rows: list[Box], seat: int) -> Iterator[Widget]:
        desk, draft, words = self._desk, self._desk.draft, self._desk.app.words
        chair = draft.seated[seat]
        if seat not in self._names or self._names[seat].text != chair.name:
            self._names[seat] = Entry(chair.name, MAX_NAME)
        entry = self._names[seat]
        usual = seat_names([each.seat() for each in draft.seated], words)[seat]
        prompt = words("custom.seat.name", name=usual)
        yield TextField(rows[0], prompt, entry, change=lambda: self._set(seat, name=entry.text))
        others = {c.profile for i, c in enumerate(draft.seated) if i != seat and c.player == PERSON}
        profiles = {None: words("custom.profile.none")} | {
            profile: words("custom.profile.named", name=name or words("common.you"))
            for profile, name in desk.profiles.items()
            if profile not in others
        }
        label, change = words("custom.seat.profile", number=seat + 1), partial(self._use, seat)
        yield Choice(rows[1], label, profiles, chair.profile, change, label_share=0)
        hints = {each: words(f"custom.hints.{each}") for each in get_args(Hints)}
        yield self._choice(rows[2], seat, "hints", hints)
        delays = {ms: words("custom.delay.added", time=words.seconds(ms)) for ms in _DELAYS_MS}
        yield self._choice(rows[3], seat, "delay_ms", delays | {0: words("custom.delay.none")})

    def _custom_computer(self, rows: list[Box], seat: int) -> Iterator[Widget]:
        words = self._desk.app.words
        known = {n: words("custom.computer.known", percent=n) for n in range(0, 101, 5)}
        speeds = {n: words("custom.computer.speed", time=words.seconds(n)) for n in _REACTIONS_MS}
        faults = {n: words("custom.computer.faults", percent=n) for n in _FAULT_PERCENTS}
        yield self._choice(rows[0], seat, "known_percent", known)
        yield self._choice(rows[1], seat, "reaction_ms", speeds)
        yield self._choice(rows[2], seat, "fault_percent", faults)

    def _choice(self, box: Box, seat: int, field: str, options: Mapping[Any, str]) -> Widget:
        return Choice(
            box,
            self._desk.app.words(f"custom.seat.{field}", number=seat + 1),
            options,
            getattr(self._desk.draft.seated[seat], field),
            lambda value: self._set(seat, **{field: value}),
            label_share=0,
        )

    def _use(self, seat: int, profile: int | None) -> None:
        """The seat takes the profile's name, unless one has been typed."""
        chair, names = self._desk.draft.seated[seat], self._desk.profiles
        typed = chair.name not in ("", names.get(chair.profile or 0))
        self._set(seat, profile=profile, name=chair.name if typed else names.get(profile or 0, ""))

    def _set(self, seat: int, **changes: Any) -> None:
        self._desk.put(self._desk.draft.with_chair(seat, **changes))
