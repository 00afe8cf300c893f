"""Kana, with romaji or in it for a player who has asked for that."""

from game.poems.romaji import romaji
from game.ui.app import App


def said(app: App, kana: str) -> str:
    return f"{kana} {romaji(kana)}" if app.settings.romaji else kana


def briefly(app: App, kana: str) -> str:
    """Where there is room for only one spelling."""
    return romaji(kana) if app.settings.romaji else kana


def in_sentence(app: App, kana: str) -> str:
    """Whoever reads a Japanese sentence reads kana."""
    return kana if app.words.language == "ja" else briefly(app, kana)
