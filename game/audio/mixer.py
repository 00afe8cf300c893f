"""Opens pygame's mixer in the one format that all our sound is in."""

import os

import pygame

RATE = 48_000
SAMPLES_PER_MS = RATE // 1000
VOICE_CHANNEL = 0
_BUFFER = 512  # 11 ms; half that crackles on a busy laptop
_DRIVER = "SDL_AUDIODRIVER"


def open_mixer() -> bool:
    """Whether a device answered. If none did the mixer runs silently, and can still decode."""
    try:
        _open()
    except pygame.error:
        open_silent_mixer()
        return False
    return True


def open_silent_mixer() -> None:
    chosen = os.environ.get(_DRIVER)
    os.environ[_DRIVER] = "dummy"
    try:
        _open()
    finally:
        if chosen is None:
            del os.environ[_DRIVER]
        else:
            os.environ[_DRIVER] = chosen


def close_mixer() -> None:
    pygame.mixer.quit()


def _open() -> None:
    if pygame.mixer.get_init() not in (None, (RATE, -16, 1)):
        pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, _BUFFER, allowedchanges=0)
    pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
