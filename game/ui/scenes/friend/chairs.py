"""The lobby's other half: the match, who has come, and the ways to get on with it."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.net.messages import HOST_CHAIR, Chair, Lobby
from game.net.party import Party
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, LINE, MIST, RAISED
from game.ui.scenes.friend.chair_options import ChairOptions
from game.ui.scenes.friend.terms import describe
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.words import Words

_MORE = 44


def chair_name(chair: Chair, index: int, words: Words) -> str:
    usual = "net.stand_in" if chair.state == "computer" else "net.player"
    return chair.name or words(usual, number=index + 1)


class Chairs:
    def __init__(self, app: App, party: Party, change_terms: Callable[[], None]) -> None:
        self._app, self._party, self._change_terms = app, party, change_terms

    def status(self) -> str:
        guest, words = self._party.guest, self._app.words
        lobby = guest.lobby
        if not guest.connected or lobby is None:
            return words("net.reconnecting")
        left_ms = (lobby.starts_ms or 0) - guest.clock() - guest.offset_ms
        return words(f"net.waits_for.{lobby.waits_for}", seconds=max(1, math.ceil(left_ms / 1000)))

    def widgets(self, box: Box, lobby: Lobby) -> Iterator[Widget]:
        words, hosting = self._app.words, lobby.chair == HOST_CHAIR
        yield Panel(box)
        setup, rest = box.inset(22, 16).cut_top(62, 8)
        buttons, rest = rest.cut_bottom(112, 4)
        status, chairs = rest.cut_bottom(44, 4)
        if hosting:
            change, setup = setup.cut_right(116, 10)
            yield Button(
                change.middle(116, 48), words("friend.change"), self._change_terms, size=18
            )
        yield Label(setup, describe(lobby.setup, words), 17, MIST, wrap=True)
        for index, row in enumerate(chairs.stack(len(lobby.chairs), 72, 8)):
            yield from self._chair(row, lobby, index)
        yield Label(status, self.status(), 20, CREAM if lobby.starts_ms is None else GOLD, "centre")
        yield from self._buttons(buttons, lobby)

    def _buttons(self, box: Box, lobby: Lobby) -> Iterator[Widget]:
        words, party = self._app.words, self._party
        first, second = box.rows([1.15, 1], 8)
        state = lobby.chairs[lobby.chair].state
        if state in ("results", "resting"):
            label = words("results.rematch" if state == "results" else "net.count_me_in")
            yield Button(first, label, party.again, "primary")
        if not party.is_host or lobby.waits_for not in ("people", "rematch"):
            return
        if state == "ready" and (count := sum(chair.plays_next for chair in lobby.chairs)) > 1:
            yield Button(first, words("friend.start", count=count), party.start, "primary")
        if any(chair.state in ("empty", "spare", "away") for chair in lobby.chairs):
            yield Button(second, words("friend.fill"), party.fill, size=19)

    def _chair(self, row: Box, lobby: Lobby, index: int) -> Iterator[Widget]:
        app, chair = self._app, lobby.chairs[index]
        yield Painted(row, partial(self._draw_chair, lobby=lobby, index=index))
        if lobby.chair in (HOST_CHAIR, index) and chair.state not in ("empty", "spare"):
            name = chair_name(chair, index, app.words)
            box = row.inset(6, 0).cut_right(_MORE)[0].middle(_MORE, _MORE)
            label = app.words("friend.options_of", name=name)
            options = partial(app.push, ChairOptions(app, self._party, lobby, index, name))
            yield Button(box, label, options, "quiet", paint=_draw_dots)

    def _draw_chair(self, canvas: Canvas, box: Box, lobby: Lobby, index: int) -> None:
        words, chair = self._app.words, lobby.chairs[index]
        state = words(f"net.chair.{chair.state}")
        mark, rest = box.inset(14, 4).cut_left(30, 12)
        if chair.state in ("empty", "spare"):
            canvas.outline(box, LINE, 2)
            canvas.text(state, rest, 19, MIST)
            return
        canvas.panel(box, RAISED)
        canvas.seat_mark(index, mark.centre, 26)
        notes = [
            *[words("common.you")] * (index == lobby.chair),
            *[words("net.host")] * (index == HOST_CHAIR),
            *[words("net.with_hints")] * (chair.hints != "off"),
            *[f"+{words.seconds(chair.delay_ms)}"] * bool(chair.delay_ms),
        ]
        right, rest = rest.cut_right(_MORE + 4)[1].cut_right(140, 8)
        name, below = rest.rows([1.5, 1]) if notes else (rest, rest)
        canvas.text(chair_name(chair, index, words), name, 22, overflow="allowed")
        if notes:
            canvas.text(" · ".join(notes), below, 15, MIST)
        if chair.wins:
            right, wins = right.rows([1.3, 1])
            canvas.text(words("net.wins", count=chair.wins), wins, 15, GOLD, "right")
        canvas.text(state, right, 17, JADE if chair.state == "ready" else MIST, "right")


def _draw_dots(canvas: Canvas, box: Box) -> None:
    canvas.text("…", box, 24, MIST, "centre")
