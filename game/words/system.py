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
    if sys.platform == "darwin" and (first := _first_on_macos()):
        return "ja" if first.startswith("ja") else "en"
    return "ja" if (locale.getlocale()[0] or "").lower().startswith("ja") else "en"


def _first_on_macos() -> str:
    """An app that is opened from the Finder is given no LANG."""
    import plistlib
    from pathlib import Path

    try:
        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    except Exception:  # however it is missing or spoilt, the game must still open
        return ""
