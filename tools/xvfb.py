"""A real X display that nobody sees, with real clicks and keys from xdotool."""

import os
import signal
import struct
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

Pixel = tuple[int, int]

_XDOTOOL_LIMIT_S = 120
_ENDING_LIMIT_S = 30
# Of an XWD file: the header's length, width, height, bytes a row, and colours listed after it.
_XWD_HEADER = struct.Struct(">I12xII24xI24xI")
_XWD_COLOUR_BYTES = 12


class Display:
    """It has no window manager, so a window's pixels are the screen's."""

    def __init__(self, number: int, frame_buffer: Path) -> None:
        self._frame_buffer = frame_buffer
        self.variables = {
            "DISPLAY": f":{number}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_VIDEO_WINDOW_POS": "0,0",
            "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",  # or SDL drops the click that gives it the focus
        }

    @contextmanager
    def running(
        self, command: Sequence[str], variables: Mapping[str, str] | None = None
    ) -> Iterator[subprocess.Popen[bytes]]:
        """Ends the program, and any that it started, on the way out."""
        environment = {**os.environ, **self.variables, **(variables or {})}
        with _ended_afterwards(
            subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, process_group=0)
        ) as process:
            yield process

    def xdotool(self, *arguments: object) -> None:
        subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=os.environ | self.variables,
            check=True,
            timeout=_XDOTOOL_LIMIT_S,
        )

    def move(self, to: Pixel) -> None:
        self.xdotool("mousemove", *to)

    def click(self, at: Pixel) -> None:
        self.xdotool("mousemove", *at, "mousedown", 1, "mouseup", 1)

    def key(self, name: str) -> None:
        """By its X name, such as Escape or Return."""
        self.xdotool("key", name)

    def pixel(self, at: Pixel) -> tuple[int, int, int]:
        """Quick enough to ask every millisecond."""
        with self._frame_buffer.open("rb") as dump:
            header, _, _, row, colours = _XWD_HEADER.unpack(dump.read(_XWD_HEADER.size))
            dump.seek(header + colours * _XWD_COLOUR_BYTES + at[1] * row + at[0] * 4)
            blue, green, red = dump.read(3)
        return red, green, blue

    def screenshot(self) -> pygame.Surface:
        dump = self._frame_buffer.read_bytes()
        header, width, height, row, colours = _XWD_HEADER.unpack_from(dump)
        start = header + colours * _XWD_COLOUR_BYTES
        image = pygame.image.frombytes(dump[start : start + row * height], (width, height), "BGRA")
        image.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)  # X leaves alpha at 0
        return image


@contextmanager
def virtual_display(size: tuple[int, int]) -> Iterator[Display]:
    """Xvfb picks a free number, and tells it once it is ready."""
    with TemporaryDirectory(prefix="karuta-display-") as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24"]
        command += ["-fbdir", folder, "-nolisten", "tcp", "-noreset", "-nocursor"]
        with _ended_afterwards(
            subprocess.Popen(command, stdout=subprocess.PIPE, process_group=0)
        ) as server:
            assert server.stdout
            with server.stdout:
                number = server.stdout.readline()
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield Display(int(number), Path(folder) / "Xvfb_screen0")


@contextmanager
def _ended_afterwards(leader: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield leader
    finally:
        for ending in (signal.SIGTERM, signal.SIGKILL):
            if leader.poll() is None:
                os.killpg(leader.pid, ending)
                with suppress(subprocess.TimeoutExpired):
                    leader.wait(_ENDING_LIMIT_S)
