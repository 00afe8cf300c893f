"""What a match is part of: a plain game, a lesson, a challenge or a friend's room."""

from collections.abc import Callable, Sequence

from game.match.link import Link
from game.match.replay import Replay
from game.match.view import PoemView, View
from game.ui.app import App

Action = Callable[[], object]


class Occasion:
    """The play scene and its results ask this what to say and offer. It opens over the scene that
    started the match, and closes back to it."""

    saved = True  # in the history, and for the coach
    resumable = False
    shows_results = True
    leave_question = ""  # a catalogue key, in place of the usual one
    leave_answer = "play.leave"
    instead_of_leaving: tuple[str, Action] | None = None  # a third answer, by its key
    done_label = "results.done"
    waits = False  # for the player, between poems
    advises = False  # its captions get a bar of their own over the table

    def __init__(self, app: App) -> None:
        self.app = app

    def caption(self, view: View) -> str:
        """A line to keep over the table, such as a lesson's advice or word of a lost connection."""
        return ""

    def patient_from_ms(self, poem: PoemView) -> int | None:
        """When the reading stands still until the player has pressed or passed, if it does."""
        return None

    def over(self, link: Link) -> bool:
        """Whether the match has been cut short, so that the scene should close."""
        return False

    def finished(self, match: Replay) -> None:
        """Called once, before the results are shown."""

    def remark(self, match: Replay) -> str:
        """A line under the results' headline."""
        return ""

    def again(self, match: Replay) -> tuple[str, Action] | None:
        """The results' first button. Its action runs after the results have closed."""
        return None

    def onward(self, match: Replay, me: int | None) -> tuple[str, Action] | None:
        """A second button, which leads to a stronger opponent."""
        return None

    def series(self, match: Replay, names: Sequence[str]) -> str:
        """How a run of rematches stands."""
        return ""

    def left(self) -> None:
        """The player has left the match before its end."""
