"""Cursors steered by a part of the keyboard or by a gamepad."""

from collections.abc import Mapping

from game.ui.scenes.play.controls import CLUSTERS, PADS
from game.ui.shell import inputs
from game.ui.shell.box import Box, Point

_FIRST_SPEED, _TOP_SPEED, _GAIN = 4.0, 24.0, 1.0  # units a step: fine when tapped, quick when held


class Cursor:
    def __init__(self, seat: int | None, shown: bool) -> None:
        self.seat = seat  # None: whoever's turn it is
        self.shown = shown
        self.share = (0.5 + 0.06 * (seat or 0), 0.5)  # of the board, so that it survives a resize
        self.lean: Point = (0, 0)
        self._speed = _FIRST_SPEED

    def at(self, board: Box) -> Point:
        return board.x + self.share[0] * board.w, board.y + self.share[1] * board.h

    def step(self, board: Box) -> None:
        self._speed = min(_TOP_SPEED, self._speed + _GAIN) if any(self.lean) else _FIRST_SPEED
        x, y = (
            min(max(share + lean * self._speed / side, 0.01), 0.99)
            for share, lean, side in zip(self.share, self.lean, (board.w, board.h), strict=True)
        )
        self.share = x, y


class Cursors:
    def __init__(self, seats: Mapping[str, int | None], shown: bool, pads: tuple[int, ...]) -> None:
        """`seats` is by device. Cursors that are not shown appear when they first move."""
        self.by_device = {device: Cursor(seat, shown) for device, seat in seats.items()}
        self._held: set[int] = set()
        self._pads = pads

    @property
    def moving(self) -> bool:
        return any(any(cursor.lean) for cursor in self.by_device.values())

    def let_go(self) -> None:
        self._held.clear()
        for cursor in self.by_device.values():
            cursor.lean = (0, 0)

    def lost_a_pad(self, pads: tuple[int, ...]) -> bool:
        """Whether a gamepad that someone is playing with has gone."""
        gone, self._pads = (
            [PADS[pad] for pad in self._pads if pad not in pads and pad < len(PADS)],
            pads,
        )
        return any(device in self.by_device and self.by_device[device].shown for device in gone)

    def pressed_by(self, event: inputs.Input) -> Cursor | None:
        if isinstance(event, inputs.PadButton) and event.button == 0 and event.pad < len(PADS):
            cursor = self.by_device.get(PADS[event.pad])
        elif isinstance(event, inputs.KeyDown) and not event.repeat:
            device = next((name for name, keys in CLUSTERS.items() if keys.press == event.key), "")
            cursor = self.by_device.get(device)
        else:
            return None
        return cursor if cursor and cursor.shown else None

    def steer(self, event: inputs.Input) -> bool:
        if isinstance(event, inputs.PadStick) and event.pad < len(PADS):
            return self._lean(PADS[event.pad], (event.x, event.y))
        if not isinstance(event, inputs.KeyDown | inputs.KeyUp):
            return False
        for device, keys in CLUSTERS.items():
            if event.key in (keys.up, keys.left, keys.down, keys.right):
                held = self._held
                held.add(event.key) if isinstance(event, inputs.KeyDown) else held.discard(
                    event.key
                )
                across = (keys.right in held) - (keys.left in held)
                return self._lean(device, (across, (keys.down in held) - (keys.up in held)))
        return False

    def _lean(self, device: str, lean: Point) -> bool:
        if cursor := self.by_device.get(device):
            cursor.lean, cursor.shown = lean, True
        return cursor is not None
