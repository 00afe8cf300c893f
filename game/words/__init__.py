"""The English and Japanese catalogues."""

from game.words.catalogue import LANGUAGES, Language, Words, topic

__all__ = ["LANGUAGES", "Language", "Words", "topic"]
