"""The two ways for several people to share one machine, and each person's key or gamepad."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, CREAM, GOLD, INK, MIST
from game.ui.scenes.custom.desk import Desk
from game.ui.scenes.play.controls import DEVICES, PADS, Way, buzzer_name, device_name
from game.ui.shell.box import Box
from game.ui.widgets import Button, Choice, Label, Painted, Widget

_CHOOSING_MS = (1000, 1500, 2000, 3000, 4000, 5000, 10_000)


def ways(desk: Desk, box: Box) -> Iterator[Widget]:
    draft, words, tall = desk.draft, desk.app.words, desk.app.tall
    detail, box = box.cut_bottom(44, 8) if tall else box.cut_right(230, 12)
    for way, cell in zip(get_args(Way), box.columns(2, 12), strict=True):
        chosen = way == draft.controls.way
        yield Button(
            cell,
            words(f"custom.way.{way}.title"),
            partial(desk.put, draft.with_controls(way=way)),
            "washi" if chosen else "quiet",
            paint=partial(_draw_way, desk, way, chosen),
        )
    if draft.controls.way == "own":
        missing = unplugged(desk)
        note = words("custom.way.unplugged", pad=missing) if missing else words("custom.way.pads")
        yield Label(detail, note, 16, CORAL if missing else MIST, "centre", wrap=True)
        return
    yield from _choosing(desk, detail)


def _choosing(desk: Desk, box: Box) -> Iterator[Widget]:
    draft, words, tall = desk.draft, desk.app.words, desk.app.tall
    caption, *cells = (
        box.columns([1.2, 1, 1.5], 8) if tall else box.middle(box.w, 126).rows([0.7, 1, 1], 5)
    )
    yield Label(caption, words("custom.way.choosing"), 17, MIST, "centre")
    yield Choice(
        cells[0],
        words("custom.way.choosing"),
        {ms: words("common.seconds", seconds=f"{ms / 1000:g}") for ms in _CHOOSING_MS},
        draft.controls.choosing_ms,
        lambda ms: desk.put(draft.with_controls(choosing_ms=ms)),
        label_share=0,
    )
    if len(draft.people) == len(draft.seated):  # against a computer it always counts
        yield Choice(
            cells[1],
            words("custom.way.counts"),
            {False: words("custom.way.buzz_decides"), True: words("custom.way.counts")},
            draft.controls.choosing_counts,
            lambda counts: desk.put(draft.with_controls(choosing_counts=counts)),
            label_share=0,
        )


def unplugged(desk: Desk) -> str:
    """The name of a gamepad that someone has chosen but not plugged in, if there is one."""
    chosen = desk.draft.controls.devices[: len(desk.draft.people)]
    missing = [pad for n, pad in enumerate(PADS) if pad in chosen and n not in desk.app.pads]
    return device_name(missing[0], desk.app.words) if missing else ""


def seat_control(desk: Desk, box: Box, seat: int) -> Widget:
    draft, words = desk.draft, desk.app.words
    person = draft.people.index(seat)
    if draft.controls.way == "buzzers":
        return Painted(box, partial(_draw_buzzer, desk, person))
    devices = draft.controls.devices
    taken = set(devices[: len(draft.people)]) - {devices[person]}
    return Choice(
        box,
        words("custom.seat.device", number=seat + 1),
        {device: device_name(device, words) for device in DEVICES if device not in taken},
        devices[person],
        lambda device: desk.put(draft.with_device(person, device)),
        label_share=0,
    )


def _draw_buzzer(desk: Desk, person: int, canvas: Canvas, box: Box) -> None:
    words = desk.app.words
    key, rest = box.cut_left(box.h, 10)
    canvas.panel(key, GOLD, 7)
    canvas.text(buzzer_name(person), key, 23, INK, "centre")
    pad = device_name(PADS[person], words)
    canvas.text(words("custom.way.buzzer", pad=pad), rest, 16)


def _draw_way(desk: Desk, way: Way, chosen: bool, canvas: Canvas, box: Box) -> None:
    words, ink = desk.app.words, INK if chosen else CREAM
    head, about = box.inset(14, 8).cut_top(30, 6)
    dot, title = head.cut_left(22, 8)
    canvas.disc(dot.centre, 10, ink, 2)
    if chosen:
        canvas.disc(dot.centre, 5, ink)
    canvas.text(words(f"custom.way.{way}.title"), title, 21, ink)
    text = words(f"custom.way.{way}.about")
    if way == "buzzers" and len(desk.draft.people) < len(desk.draft.seated):
        text = words("custom.way.buzzers.with_computer", about=text)
    canvas.text(text, about, 16, ink if chosen else MIST, wrap=True, top=True)
