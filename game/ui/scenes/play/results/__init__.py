"""The results: who won, each seat's figures, and a row for every poem."""

from game.ui.scenes.play.results.scene import ResultsScene

__all__ = ["ResultsScene"]
