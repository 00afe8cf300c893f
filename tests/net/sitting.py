"""A room over real sockets, with a phone in it, on a clock that the test moves."""

import re

from game.match.commands import Pass, Ready
from game.net.link import RoomLink
from tests.net.loopback import eventually, network


class Sitting:
    """A host that does as the test says, and a phone in the second seat."""

    def __init__(self, parties, phone, setup, name="Ben", **limits):
        self.now, self.phone = 0, phone
        self.host = parties.host(network(lambda: self.now, **limits), setup)
        eventually(lambda: self.host.guest.lobby)
        phone.join(self.host.invites[0], name)
        eventually(lambda: self.host.guest.lobby.chairs[1].state != "empty")

    @property
    def view(self):
        return eventually(lambda: self.host.guest.state).view

    @property
    def live(self):
        return self.view.poem.timeline.first.poem

    def do(self, command):
        RoomLink(self.host.guest).send(command)

    def wait(self, ms):
        self.phone.move_clock(ms, lambda ms: setattr(self, "now", self.now + ms))
        self.host.guest.ping()

    def until(self, phase):
        eventually(lambda: self.view.phase == phase)

    def lead_in(self):
        self.until("resting")
        self.do(Ready(0, self.view.step))
        self.phone.page.get_by_role("button", name=re.compile("^(Next|次へ|Ready|準備OK)$")).click()
        self.until("reading")
        self.phone.sees(re.compile("Here comes a poem|まもなく読みます"))

    def first_kana(self):
        self.lead_in()
        self.wait(self.view.poem.starts_ms - self.now)
        assert self.phone.beats_read(1) == 1

    def host_passes(self):
        self.do(Pass(0, self.view.poem.reading, 0))
