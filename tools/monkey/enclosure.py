"""Keeps the game in a scratch folder, with no socket, no resolver and no thread of its own."""

import os
import socket
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, chdir, contextmanager
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from game.ui.scenes.sound.browser import BrowserScene
from tools.monkey.rooms import Rooms

HOME = Path("home")
_RESOLVERS = ("getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr")


class Escaped(Exception):
    """Not an OSError, so that the game cannot take it for a failed connection."""


class _AtOnce:
    """A thread whose work is done by the time that it has started."""

    def __init__(self, target: Callable[..., None], args: tuple[object, ...], daemon: bool) -> None:
        self.start = lambda: target(*args)

    def join(self) -> None:
        pass


@contextmanager
def enclosure(rooms: Rooms) -> Iterator[None]:
    """Paths inside are relative, so that a run does not depend on the scratch folder's name."""
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="karuta-monkey-"))
        stack.enter_context(chdir(scratch))
        HOME.mkdir()
        inline = SimpleNamespace(Event=threading.Event, Thread=_AtOnce)
        patches: tuple[AbstractContextManager[object], ...] = (
            patch.dict(os.environ, HOME=str(HOME), USERPROFILE=str(HOME)),
            patch.object(socket.socket, "__init__", _refuse),
            *(patch.object(socket, resolver, _refuse) for resolver in _RESOLVERS),
            patch("game.net.party.Line", rooms.connect),
            patch("game.net.party.Hosting", rooms.host),
            patch("game.ui.scenes.friend.door.Network", lambda **_: rooms.network),
            patch("tools.gallery.friend.let_the_room_answer", rooms.step),
            patch("game.audio.recordings.job.threading", inline),
            patch.object(BrowserScene, "_go", _kept_inside(BrowserScene._go)),
        )
        for each in patches:
            stack.enter_context(each)
        yield


def _refuse(*arguments: object, **options: object) -> None:
    raise Escaped("the game reached for the network")


def _kept_inside(go: Callable[[BrowserScene, Path], None]) -> Callable[[BrowserScene, Path], None]:
    def go_inside(browser: BrowserScene, path: Path) -> None:
        real, scratch = Path(os.path.realpath(path)), Path.cwd().resolve()
        go(browser, real.relative_to(scratch) if real.is_relative_to(scratch) else HOME)

    return go_inside
