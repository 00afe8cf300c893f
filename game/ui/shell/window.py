"""The real window, at the display's real pixels."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import pygame

from game.refusal import Refusal
from game.ui.shell.box import Point
from game.ui.shell.inputs import Input
from game.ui.shell.screen import unit_pixels
from game.ui.shell.translator import Translator

_FIRST_SIZE = 1280, 720
_LEAST_SIZE = 480, 480
_KEY_REPEAT_MS = 350, 45


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        os.environ["SDL_VIDEO_X11_WMCLASS"] = "karuta"  # pygame has set it to the script's name
        try:
            pygame.display.init()
        except pygame.error as error:
            raise Refusal("app.no_display", reason=error) from None
        driver = pygame.display.get_driver()
        if driver == "offscreen":  # SDL's last resort: a window that nobody could see or close
            raise Refusal("app.no_display", reason=driver)
        if driver == "x11":
            # A flip through software OpenGL is several times dearer. Other drivers need it.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(
            "", size or _fitting_size(), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = _LEAST_SIZE
        self._translator = Translator(self._to_units)
        self._text_field: pygame.Rect | None = None
        pygame.key.set_repeat(*_KEY_REPEAT_MS)
        pygame.key.stop_text_input()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def present(self) -> None:
        with suppress(pygame.error):  # resized in mid-frame; the event for that redraws it
            self._window.flip()

    def poll(self, clock: Callable[[], float]) -> Iterator[Input]:
        """pygame puts no time on an event, so all that are waiting get the time of this look."""
        events = pygame.event.get()
        stamp = clock()
        for event in events:
            if translated := self._translator.translate(event, stamp):
                yield translated

    def finish_opening(self, icon: pygame.Surface) -> None:
        """What can wait until the first frame is up."""
        self._window.set_icon(icon)
        with suppress(pygame.error):
            pygame.joystick.init()

    def set_title(self, title: str) -> None:
        self._window.title = title

    def set_full_screen(self, full: bool) -> None:
        if full:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def take_text(self, field: pygame.Rect | None) -> None:
        if field == self._text_field:
            return
        self._text_field = field
        if field is None:
            pygame.key.stop_text_input()
            return
        share = self._window.size[0] / self.surface.get_width()
        pygame.key.set_text_input_rect([round(part * share) for part in field])
        pygame.key.start_text_input()

    def copy(self, text: str) -> None:
        with suppress(pygame.error):
            pygame.scrap.put_text(text)

    def paste(self) -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            return ""

    def show_folder(self, folder: Path) -> None:
        import webbrowser  # hands a folder to the system's file manager

        webbrowser.open(folder.resolve().as_uri())

    def _to_units(self, point: Point) -> Point:
        size = self.surface.get_size()
        factor = size[0] / self._window.size[0] / unit_pixels(size)
        return point[0] * factor, point[1] * factor


def _fitting_size() -> tuple[int, int]:
    """Two thirds of a large desktop, and never more than a small one has room for."""
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(width / _FIRST_SIZE[0], height / _FIRST_SIZE[1])
    scale = max(share * 2 / 3, min(1.0, share * 0.9))
    return round(_FIRST_SIZE[0] * scale), round(_FIRST_SIZE[1] * scale)
