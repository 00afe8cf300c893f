"""The running game: its stack of scenes, and what they all share."""

from game.ui.app.app import App
from game.ui.app.scene import Scene

__all__ = ["App", "Scene"]
