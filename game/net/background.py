"""Event loops, and threads to run them away from the window."""

import asyncio
import logging
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

_LAST_WORDS_S = 2


def run_loop(main: Coroutine[Any, Any, None]) -> None:
    """On a selector loop: Windows' usual one stops listening if a guest hangs up at once."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(main)


def quiet_logger() -> logging.Logger:
    """For websockets, which would print a traceback for every stray connection."""
    return logging.Logger("karuta.sockets", logging.CRITICAL)


class Background:
    """Runs a coroutine on a thread of its own, until it returns or is stopped.

    Import what it needs first: websockets can deadlock when two threads import it at once.
    """

    def __init__(self, name: str, main: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._main = main
        self._loop = asyncio.SelectorEventLoop()  # as in `run_loop`
        self._stopped = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, act: Callable[[], object]) -> None:
        """From any thread. After the end it does nothing."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(act)

    def stop(self) -> None:
        """It does not wait, but a process that is ending does, so that goodbyes get said."""
        self.call(self._stopped.set)
        threading.Thread(target=self.join, args=(_LAST_WORDS_S,), daemon=False).start()

    def join(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        main = asyncio.create_task(self._main())
        main.add_done_callback(lambda _: self._stopped.set())
        await asyncio.sleep(0)  # once begun it can tidy up, however soon it is stopped
        await self._stopped.wait()
        main.cancel()
        with suppress(asyncio.CancelledError):
            await main
