"""The lobby's other half: the match, who has come, and the ways to get on with it."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.net.messages import HOST_CHAIR, Chair, Lobby
from game.net.party import Party
from game.ui.app import App
from game.ui.app.dialog import Dialog
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, JADE, LINE, MIST, RAISED
from game.ui.scenes.friend.chair_options import ChairOptions
from game.ui.scenes.friend.terms import describe
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Panel, Widget
from game.words import Words

_MORE = 44
_STATE = 140


def chair_name(chair: Chair, index: int, words: Words) -> str:
    usual = "net.stand_in" if chair.state == "computer" else "net.player"
    return chair.name or words(usual, number=index + 1)


def _takes_orders(lobby: Lobby) -> bool:
    return lobby.chair == HOST_CHAIR and lobby.waits_for != "match"


class Chairs:
    def __init__(self, app: App, party: Party, change_terms: Callable[[], None]) -> None:
        self._app, self._party, self._change_terms = app, party, change_terms

    def status(self) -> str:
        guest, words = self._party.guest, self._app.words
        lobby = guest.lobby
        if not guest.connected or lobby is None:
            return words("net.reconnecting")
        if lobby.waits_for == "choice" and self._party.is_host:
            return self._choice(lobby)
        if lobby.cut_short and lobby.waits_for == "rematch":
            return words("net.cut_short")
        left_ms = (lobby.starts_ms or 0) - guest.clock() - guest.offset_ms
        return words(f"net.waits_for.{lobby.waits_for}", seconds=max(1, math.ceil(left_ms / 1000)))

    def widgets(self, box: Box, lobby: Lobby) -> Iterator[Widget]:
        words = self._app.words
        yield Panel(box)
        setup, rest = box.inset(22, 16).cut_top(62, 8)
        buttons, rest = rest.cut_bottom(112, 4)
        status, chairs = rest.cut_bottom(44, 4)
        if _takes_orders(lobby):
            change, setup = setup.cut_right(116, 10)
            yield Button(
                change.middle(116, 48), words("friend.change"), self._change_terms, size=18
            )
        yield Label(setup, describe(lobby.setup, words), 17, MIST, wrap=True)
        for index, row in enumerate(chairs.stack(len(lobby.chairs), 72, 8)):
            yield from self._chair(row, lobby, index)
        yield Label(status, self.status(), 20, CREAM if lobby.starts_ms is None else GOLD, "centre")
        yield from self._buttons(buttons, lobby)

    def _choice(self, lobby: Lobby) -> str:
        words = self._app.words
        awaited = [
            chair_name(chair, index, words)
            for index, chair in enumerate(lobby.chairs)
            if chair.state in ("results", "resting") and not chair.benched and index != HOST_CHAIR
        ]
        if awaited and sum(chair.plays_next for chair in lobby.chairs) < 2:
            return words("friend.not_ready", names=words("net.between_names").join(awaited))
        return words("friend.choose")

    def _buttons(self, box: Box, lobby: Lobby) -> Iterator[Widget]:
        words, party = self._app.words, self._party
        first, second = box.rows([1.15, 1], 8)
        own = lobby.chairs[lobby.chair]
        undecided = own.state in ("results", "resting") and not (own.benched and party.is_host)
        if undecided:
            yield Button(first, words("net.count_me_in"), party.again, "primary")
        if party.is_host and lobby.waits_for == "match":
            yield Button(second, words("friend.end"), partial(self._ask_to_end, lobby), size=19)
        if not party.is_host or lobby.waits_for not in ("people", "rematch", "choice"):
            return
        if not undecided and (count := sum(chair.plays_next for chair in lobby.chairs)) > 1:
            yield Button(first, words("friend.start", count=count), party.start, "primary")
        taken = [each for each in lobby.chairs if each.state not in ("empty", "spare", "away")]
        if sum(not each.benched for each in taken) < len(lobby.setup.seats):
            yield Button(second, words("friend.fill"), party.fill, size=19)

    def _ask_to_end(self, lobby: Lobby) -> None:
        words, end = self._app.words, partial(self._party.end, lobby.match)
        answers = {words("common.cancel"): None, words("friend.end"): end}
        self._app.push(Dialog(self._app, words("friend.end_about"), answers))

    def _chair(self, row: Box, lobby: Lobby, index: int) -> Iterator[Widget]:
        app, chair = self._app, lobby.chairs[index]
        yield Painted(row, partial(self._draw_chair, lobby=lobby, index=index))
        name, orders = chair_name(chair, index, app.words), _takes_orders(lobby)
        if orders and chair.benched:
            box = row.inset(6, 0).cut_right(_MORE + 8)[1].cut_right(_STATE)[0].middle(_STATE, _MORE)
            label, pick = app.words("friend.pick_of", name=name), partial(self._party.pick, index)
            yield Button(box, label, pick, "quiet", paint=self._draw_pick)
        own = index == lobby.chair != HOST_CHAIR
        if (orders or own) and chair.state not in ("empty", "spare"):
            box = row.inset(6, 0).cut_right(_MORE)[0].middle(_MORE, _MORE)
            label = app.words("friend.options_of", name=name)
            options = partial(app.push, ChairOptions(app, self._party, lobby, index, name))
            yield Button(box, label, options, "quiet", paint=_draw_dots)

    def _draw_pick(self, canvas: Canvas, box: Box) -> None:
        canvas.text(self._app.words("friend.pick"), box.inset(6, 0), 17, CREAM, "centre")

    def _draw_chair(self, canvas: Canvas, box: Box, lobby: Lobby, index: int) -> None:
        words, chair = self._app.words, lobby.chairs[index]
        benched = chair.benched and chair.state != "away"
        state = words("net.benched" if benched else f"net.chair.{chair.state}")
        mark, rest = box.inset(14, 4).cut_left(30, 12)
        if chair.state in ("empty", "spare"):
            canvas.outline(box, LINE, 2)
            canvas.text(state, rest, 19, MIST)
            return
        canvas.panel(box, RAISED)
        if chair.mark is not None:
            canvas.seat_mark(chair.mark, mark.centre, 26)
        covered = chair.benched and _takes_orders(lobby)  # by the button that picks them
        wins = words("net.wins", count=chair.wins)
        notes = [
            *[words("common.you")] * (index == lobby.chair),
            *[words("net.host")] * (index == HOST_CHAIR),
            *[words("net.with_hints")] * (chair.hints != "off"),
            *[f"+{words.seconds(chair.delay_ms)}"] * bool(chair.delay_ms),
        ]
        right, rest = rest.cut_right(_MORE + 4)[1].cut_right(_STATE, 8)
        name, below = rest.rows([1.5, 1]) if notes else (rest, rest)
        title = [chair_name(chair, index, words), *[wins] * bool(chair.wins and covered)]
        canvas.text(" · ".join(title), name, 22, overflow="allowed")
        if notes:
            canvas.text(" · ".join(notes), below, 15, MIST)
        if covered:
            return
        if chair.wins:
            right, under = right.rows([1.3, 1])
            canvas.text(wins, under, 15, GOLD, "right")
        canvas.text(
            state, right, 17, JADE if chair.state == "ready" and not benched else MIST, "right"
        )


def _draw_dots(canvas: Canvas, box: Box) -> None:
    canvas.text("…", box, 24, MIST, "centre")
