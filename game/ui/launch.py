"""Opens the real window, and runs the game in it until it is closed."""

import gc
import signal
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import SystemRandom

import pygame

from game.refusal import Refusal
from game.store.store import Store
from game.ui.app import App
from game.ui.app.crash import report_crash
from game.ui.art.icon import icon
from game.ui.scenes.dropped import open_dropped
from game.ui.scenes.menu.scene import open_menu
from game.ui.shell import loop
from game.ui.shell.window import Window
from game.words import Language, Words
from game.words.system import system_language


def _new_seed() -> int:
    from game.match.setup import MAX_SEED  # not on the way to the menu

    return SystemRandom().randrange(MAX_SEED)


def launch(
    folder: Path, language: Language | None, first: Callable[[App], None] | None = None
) -> int:
    """`first` opens a scene over the menu. Returns the exit status."""
    app = None
    # Or SDL would turn a shutdown into the question of whether to leave the match.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        window = Window()
        app = App(window, Store(folder), loop.clock_ms, _today, _new_seed, open_dropped, language)
        open_menu(app, welcome=first is None)
        if first:
            first(app)
        app.frame()
        window.finish_opening(icon(64))
        gc.freeze()
        loop.run(app, window.poll)
    except KeyboardInterrupt:
        if app:
            app.quit()
    except Exception as error:
        if isinstance(error, Refusal) and app is None:
            raise
        report_crash(error, folder, app.words if app else Words(language or system_language()))
        return 1
    finally:
        if app:
            app.store.close()
        pygame.quit()
    return 0


def _today() -> datetime:
    return datetime.now().astimezone()
