"""A match on a clock that the test turns."""

from game.match.commands import Clock, Ready
from game.match.match import Match
from game.match.setup import Deal, Seat, Setup

PERSON = Seat("")


class Running:
    def __init__(self, setup=None, record=None):
        self.now = 0
        clock = lambda: self.now  # noqa: E731
        self.match = Match(setup, clock) if setup else Match.resumed(record, clock)

    @classmethod
    def dealt(cls, cards, order, seats=(PERSON, PERSON), rules="classic", **more):
        format = "scattered" if len(cards) == 1 else "one-on-one"
        deal = Deal(cards, order)
        running = cls(Setup(seats=seats, seed=1, rules=rules, format=format, deal=deal, **more))
        running.next_poem()
        return running

    @property
    def view(self):
        return self.match.view()

    @property
    def people(self):
        return [seat for seat, level in enumerate(self.view.controllers) if level is None]

    def tell(self, *commands):
        for command in commands:
            self.match.obey(command)
        self.match.advance()

    def wait(self, ms):
        self.now += ms
        self.match.advance()

    def report(self, ms):
        self.tell(*(Clock(seat, self.view.poem.reading, ms) for seat in self.people))

    def ready(self):
        self.tell(*(Ready(seat, self.view.step) for seat in self.people))

    def next_poem(self):
        for _ in range(6):
            if self.view.phase not in ("reading", "finished"):
                self.ready()
        if self.view.phase == "reading":
            self.wait(self.view.poem.starts_ms - self.now)
