"""How a scene reaches a match, here or across a network. Scenes never hold one."""

from collections.abc import Callable
from typing import Protocol

from game.match.commands import Command
from game.match.events import Event
from game.match.match import Match
from game.match.record import Record
from game.match.view import View


class Link(Protocol):
    @property
    def seats(self) -> tuple[int, ...]:
        """The people who play at this machine."""

    @property
    def networked(self) -> bool:
        """A networked match pauses only between poems, and never on loss of focus."""

    @property
    def dropped(self) -> tuple[int, ...]:
        """The seats whose connection is lost."""

    @property
    def view(self) -> View:
        """The same object until something changes. It changes only in `poll`."""

    def now_ms(self) -> int:
        """The match's clock."""

    def send(self, command: Command) -> None: ...

    def poll(self) -> list[Event]:
        """Brings the view up to date, and returns what has happened. It never blocks."""

    def record(self) -> Record:
        """The match so far."""

    def leave(self) -> None:
        """The player is going, and the record is about to be saved for the last time."""


class LocalLink:
    networked = False
    dropped = ()

    def __init__(self, match: Match, clock: Callable[[], int]) -> None:
        self._match, self._clock = match, clock
        self._revision = match.revision
        self.view = match.view()
        self.seats = tuple(i for i, level in enumerate(self.view.controllers) if level is None)

    def now_ms(self) -> int:
        return self._clock()

    def send(self, command: Command) -> None:
        self._match.obey(command)

    def poll(self) -> list[Event]:
        self._match.advance()
        if self._revision != self._match.revision:
            self._revision = self._match.revision
            self.view = self._match.view()
        return self._match.take_events()

    def record(self) -> Record:
        return self._match.record()

    def leave(self) -> None:
        self._match.leave()
