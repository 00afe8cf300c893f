"""Real X11 clicks, each with the moment that it was sent. Starting xdotool would blur that."""

import ctypes
import time
from random import Random

_BUTTON, _NOW = 1, 0


def click_for(display_name: str, seconds: float) -> list[float]:
    """At uneven intervals, so that no click keeps step with the frames."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(display_name.encode()))
    chance, sent = Random(1), []
    ends = time.perf_counter() + seconds
    while time.perf_counter() < ends:
        time.sleep(chance.uniform(0.02, 0.05))
        xtest.XTestFakeButtonEvent(display, _BUTTON, True, _NOW)
        sent.append(time.perf_counter() * 1000)
        x11.XFlush(display)
        time.sleep(0.01)
        xtest.XTestFakeButtonEvent(display, _BUTTON, False, _NOW)
        x11.XFlush(display)
    x11.XCloseDisplay(display)
    return sent
