"""Which of our languages the system speaks."""

import locale
import os
import sys

from game.words.catalogue import Language

_JAPANESE_WINDOWS_ID = 0x11


def system_language() -> Language:
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return "ja" if value.lower().startswith("ja") else "en"
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0xFF
        return "ja" if primary == _JAPANESE_WINDOWS_ID else "en"
    return "ja" if (locale.getlocale()[0] or "").lower().startswith("ja") else "en"
