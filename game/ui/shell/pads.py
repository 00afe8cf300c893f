"""Gamepads, which may come and go at any time. One that is plugged back in gets its number back."""

from itertools import count

import pygame

from game.ui.shell.inputs import Input, PadButton, PadsChanged, PadStick

_DEAD_ZONE = 0.3


class Pads:
    def __init__(self) -> None:
        self._numbers: dict[int, int] = {}  # by SDL's instance id
        self._held_open: dict[int, pygame.joystick.JoystickType] = {}
        self._sticks: dict[int, tuple[float, float]] = {}

    def translate(self, event: pygame.Event, stamp: float) -> Input | None:
        if event.type == pygame.JOYDEVICEADDED:
            try:
                joystick = pygame.Joystick(event.device_index)
            except pygame.error:  # pulled out again already
                return None
            self._held_open[joystick.get_instance_id()] = joystick
            return self.plug_in(joystick.get_instance_id(), stamp)
        pad = self._numbers.get(getattr(event, "instance_id", -1))
        if pad is None:
            return None
        if event.type == pygame.JOYDEVICEREMOVED:
            del self._numbers[event.instance_id]
            self._held_open.pop(event.instance_id, None)
            self._sticks.pop(pad, None)
            return PadsChanged(stamp, tuple(sorted(self._numbers.values())))
        if event.type == pygame.JOYBUTTONDOWN:
            return PadButton(stamp, pad, event.button)
        x, y = was = self._sticks.get(pad, (0.0, 0.0))
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value[0], -event.value[1]
        elif event.type == pygame.JOYAXISMOTION and event.axis < 2:
            value = event.value if abs(event.value) > _DEAD_ZONE else 0.0
            x, y = (value, y) if event.axis == 0 else (x, value)
        self._sticks[pad] = x, y
        return PadStick(stamp, pad, x, y) if (x, y) != was else None

    def plug_in(self, instance_id: int, stamp: float) -> PadsChanged:
        self._numbers.setdefault(
            instance_id, next(n for n in count() if n not in self._numbers.values())
        )
        return PadsChanged(stamp, tuple(sorted(self._numbers.values())))
