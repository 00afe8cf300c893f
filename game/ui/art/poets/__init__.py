"""The poets, seated as in a Heian portrait scroll (kasen-e)."""

from game.ui.art.poets.picture import poet_picture

__all__ = ["poet_picture"]
