"""For tests over real sockets: no wait in them runs out, however slow the machine."""

import time
from itertools import count

from game.net.limits import Limits
from game.net.line import Timeouts
from game.net.party import Network
from game.net.surroundings import Surroundings, steady_ms
from tests.net.stage import BRISK, CODE, DATE

LONG_MS = 3_000_000
WAITS = ("report", "ahead", "send", "greeting", "download", "silence", "away", "resting")
PATIENT = {f"{wait}_ms": LONG_MS for wait in WAITS} | BRISK | {"message_burst": 10**6}
TIMEOUTS = Timeouts(connect_s=60, silence_s=600, redial_s=0.02, give_up_s=600)


def network(clock=steady_ms, timeouts=TIMEOUTS, port=0, seed=1, **limits):
    world = Surroundings(clock, count(seed).__next__, lambda: DATE, Limits(**PATIENT | limits))
    return Network("127.0.0.1", port, lambda: ("127.0.0.1",), world, timeouts, lambda: CODE)


def eventually(condition, meanwhile=lambda: None):
    ends = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < ends, "it never happened"
        meanwhile()
        time.sleep(0.002)
    return found
