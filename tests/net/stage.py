"""A hall and its guests, joined by make-believe wires, on a clock that only the test moves."""

import json
from collections import deque
from itertools import count
from random import Random

import msgspec

from game.match.setup import Seat, Setup
from game.net.guest import Guest
from game.net.hall import Hall, Visit
from game.net.limits import Limits
from game.net.messages import PROTOCOL_VERSION, Hello, Leave, Play
from game.net.surroundings import Surroundings
from tools.scripted_player import ScriptedPlayer, watches

CODE = "abcdefghijkmnpqr"
BRISK = {"countdown_ms": 0, "looking_ms": 1600, "looking_ms_a_card": 0}
DATE = "2026-01-03T10:00:00+00:00"


def setup_for(seats=2, cards=3, **choices):
    return Setup(seats=(Seat(""),) * seats, seed=0, cards=(cards,), **choices)


def hello(number=1, **fields):
    fields = {"version": PROTOCOL_VERSION, "device": "desktop", "sent_ms": 0} | fields
    return Hello(token=f"{number:032x}", **fields)


class Ear:
    """A connection that only keeps what it is told, to say things that no real guest would."""

    def __init__(self, stage, code=CODE, address="127.0.0.1"):
        self.stage, self.code, self.heard, self.closed = stage, code, [], False
        self.visit = Visit(stage.hall, code, address, self)

    def send(self, text):
        self.heard.append(json.loads(text))

    def close(self):
        self.closed = True

    def say(self, message):
        self.visit.hear(
            message if isinstance(message, str | bytes) else msgspec.json.encode(message)
        )
        self.stage.wake(self.code)
        return self

    def last(self, kind):
        return next(each for each in reversed(self.heard) if each["type"] == kind)

    @property
    def refusal(self):
        return self.heard[-1].get("code") if self.closed else None


class Wire:
    def __init__(self, friend):
        self.friend, self.stage = friend, friend.stage
        self.up, self.down = deque(), deque()
        self.visit = Visit(self.stage.hall, friend.code, "127.0.0.1", self)

    def send(self, text):
        self.post(self.down, text)

    def close(self):
        self.post(self.down, None)

    def post(self, way, text):
        jitter = self.stage.chance.randint(-self.friend.jitter_ms, self.friend.jitter_ms)
        way.append((self.stage.now + self.friend.delay_ms + jitter, text))

    def deliver_one(self):
        for way in (self.up, self.down):
            if way and way[0][0] <= self.stage.now:
                text = way.popleft()[1]
                if text is None:
                    self.friend.cut()
                elif way is self.up:
                    self.visit.hear(text)
                    self.stage.wake(self.friend.code)
                else:
                    self.friend.heard.append(text)
                    self.friend.guest.hear(text)
                return True
        return False


class Friend:
    def __init__(self, stage, greeting, script, hurries, code, delay_ms, jitter_ms):
        self.stage, self.greeting, self.code = stage, greeting, code
        self.delay_ms, self.jitter_ms = delay_ms, jitter_ms
        self.script, self.hurries = script, hurries
        self.wire, self.frozen, self.heard = None, False, []
        self.carried, self.after_message = 0, lambda: None
        self.reload()

    @property
    def view(self):
        return self.guest.state.view

    @property
    def seat(self):
        return self.guest.state.seat

    @property
    def chair(self):
        return self.guest.lobby.chair

    @property
    def chairs(self):
        return [chair.state for chair in self.guest.lobby.chairs]

    def reload(self):
        """Remembers nothing but the token."""
        self.cut()
        skew = int(self.greeting.token, 16) * 1_234_567
        before = getattr(self, "player", None)
        self.guest = Guest(self.greeting, lambda: self.stage.now + skew)
        self.player = ScriptedPlayer(self.guest, self.script, self.hurries)
        self.player.events = before.events if before else []
        self.dial()

    def dial(self):
        self.cut()
        wire = self.wire = Wire(self)
        self.guest.opened(lambda text: wire.post(wire.up, text))

    def cut(self):
        if wire := self.wire:
            self.wire = None
            self.guest.lost()
            wire.visit.end()
            self.stage.wake(self.code)

    def leave(self):
        self.guest.say(Leave())
        self.stage.settle()

    def do(self, command, step=None):
        step = self.view.step if step is None else step
        self.guest.request(lambda number: Play(number, self.guest.state.match, step, command))
        self.stage.settle()


class Stage:
    def __init__(self, seed=1, only_code=None, **limits):
        self.now, self.friends, self.due = 0, [], {}
        self.chance, self._tokens = Random(seed), count(101)
        limits = Limits(**BRISK | limits)
        world = Surroundings(lambda: self.now, count(seed).__next__, lambda: DATE, limits)
        self.hall = Hall(world, only_code)

    def join(self, script=watches, hurries=True, code=CODE, delay_ms=0, jitter_ms=0, **fields):
        greeting = hello(next(self._tokens), **fields)
        friend = Friend(self, greeting, script, hurries, code, delay_ms, jitter_ms)
        self.friends.append(friend)
        self.settle()
        self.until(lambda: friend.guest.connected or friend.guest.ended)
        return friend

    def match(self, *scripts, hurries=True, code=CODE, **choices):
        setup = setup_for(len(scripts), **choices)
        return [self.join(script, hurries, code, opens=setup) for script in scripts]

    def wake(self, code):
        self.due[code] = self.hall.advance(code)

    def settle(self):
        """Delivers all that has arrived by now, and all that follows from it."""
        moved = True
        while moved:
            moved = False
            for friend in self.friends:
                while friend.wire and not friend.frozen and friend.wire.deliver_one():
                    moved = True
                    friend.carried += 1
                    friend.after_message()

    def wait(self, ms, step_ms=50):
        """A room is woken only when it asked to be, as on a server."""
        for _ in range(0, ms, step_ms):
            self.now += step_ms
            for code, due_ms in list(self.due.items()):
                if due_ms is not None and due_ms <= self.now:
                    self.wake(code)
            self.settle()
            for friend in self.friends:
                if not friend.frozen:
                    if self.now % 2000 < step_ms:
                        friend.guest.ping()
                    friend.player.frame()
            self.settle()

    def until(self, done, step_ms=50):
        """Gives how long it took."""
        began = self.now
        while not done():
            assert self.now - began < 3_600_000
            self.wait(step_ms, step_ms)
        return self.now - began

    def until_first_kana(self, friend):
        self.until(
            lambda: friend.view.phase == "reading" and self.now >= friend.view.poem.starts_ms
        )
        return friend.view.poem
