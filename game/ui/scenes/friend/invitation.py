"""The lobby's invitation: the link, its QR code, and who can open it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

import pygame

from game.net.address import Invite, audience
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, INK, MIST, NIGHT, WHITE
from game.ui.art.shapes import opaque
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Painted, Panel, Widget

_CODE_SIZE = 304


@lru_cache(maxsize=4)
def qr_code(text: str, most_pixels: int) -> pygame.Surface:
    """With its quiet border, and a whole number of pixels a module, so that it scans."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="m").matrix_iter()]
    module = max(1, most_pixels // len(rows))
    image = opaque((module * len(rows),) * 2)
    image.fill(WHITE)
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                image.fill(INK, (x * module, y * module, module, module))
    return image


class Invitation:
    def __init__(self, app: App, invites: Sequence[Invite]) -> None:
        self._app, self._invites = app, invites
        self._invite = invites[0]

    def widgets(self, box: Box) -> Iterator[Widget]:
        words, reach = self._app.words, audience(self._invite.site.host)
        yield Panel(box)
        title, rest = box.inset(24, 18).cut_top(42, 8)
        link, rest = rest.cut_top(52, 16)
        middle, distant = rest.cut_top(_CODE_SIZE, 12)
        code, beside = middle.cut_left(_CODE_SIZE, 20)
        copy, beside = beside.cut_top(62, 12)
        yield Label(title, words("friend.send_link"), 26, GOLD)
        yield Panel(link, NIGHT)
        yield Label(link.inset(14, 2), str(self._invite), 22, CREAM, "centre", overflow="allowed")
        yield Painted(code, self._draw_code)
        yield Button(copy, words("friend.copy"), self._copy, "primary", size=23, preferred=True)
        if len(self._invites) > 1:
            row, beside = beside.cut_top(48, 12)
            hosts = {invite: invite.site.host for invite in self._invites}
            label = words("friend.own_address")
            yield Choice(row, label, hosts, self._invite, self._choose, label_share=0)
        yield Label(beside, words(f"friend.reach.{reach}"), 19, wrap=True, top=True)
        if reach in ("machine", "network"):
            yield Label(distant, words("friend.distant"), 17, MIST, wrap=True, top=True)

    def _draw_code(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, WHITE, 10)
        canvas.image(qr_code(str(self._invite), canvas.px(box.w - 6)), box.centre)

    def _choose(self, invite: Invite) -> None:
        self._invite = invite

    def _copy(self) -> None:
        self._app.screen.copy(str(self._invite))
        self._app.toast(self._app.words("friend.copied"))
