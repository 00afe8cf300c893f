"""How soon one server process gives its verdicts while it holds many four-seat rooms.

    python -m tools.rooms_benchmark --rooms 200

The time is taken at the guests: from sending the last press or report that a verdict needs, until
the last of the four has received it. So it includes both trips and this process's own delays. The
baseline is a run of four rooms on the same server.
"""

import argparse
import asyncio
import gc
import math
import os
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable
from random import Random

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from game.match.commands import Press
from game.match.setup import Seat, Setup
from game.net import messages
from game.net.address import Invite, Site, new_code, new_token, parse_site
from game.net.link import REPORTS_APART_MS
from game.net.messages import Device, Message, encode
from game.net.surroundings import steady_ms

SEATS = 4
_SERVER = (
    "from game.cli.serve import run; from game.words import Words; run('127.0.0.1', 0, Words('en'))"
)
_PRESSES_MS = (700, 2500)
_ARRIVING_S = 6  # rooms open over about the length of a poem, as they would not be in step
_PING_S = 2


class Watch:
    """One room's stopwatch."""

    def __init__(self) -> None:
        self.waits_ms: list[float] = []
        # By reading and seat: when each message was sent, and how far it reported.
        self._sent: dict[tuple[int, int], list[tuple[float, float]]] = defaultdict(list)
        self._told: dict[int, set[int]] = defaultdict(set)

    def sent(self, reading: int, seat: int, reaches_ms: float) -> None:
        self._sent[reading, seat].append((asyncio.get_running_loop().time(), reaches_ms))

    def told(self, reading: int, seat: int, taken_ms: int) -> None:
        if seat in self._told[reading]:
            return
        self._told[reading].add(seat)
        if len(self._told[reading]) == SEATS:
            needed_s = max(
                min(when for when, reaches_ms in self._sent[reading, each] if reaches_ms > taken_ms)
                for each in range(SEATS)
            )
            self.waits_ms.append((asyncio.get_running_loop().time() - needed_s) * 1000)


class Sitter:
    """Sends what a page or a desktop would, when it would, but draws no frames."""

    def __init__(
        self, connection: ClientConnection, device: Device, watch: Watch, seed: int
    ) -> None:
        self._connection, self._device, self._watch = connection, device, watch
        self._chance, self._loop = Random(seed), asyncio.get_running_loop()
        self._seat = self._offset_ms = self._zero_ms = 0
        self._reading = -1
        self._timers: list[asyncio.TimerHandle] = []

    async def play(self, setup: Setup) -> None:
        version = messages.PROTOCOL_VERSION
        self._say(messages.Hello(version, new_token(), self._device, steady_ms(), opens=setup))
        pinging = asyncio.create_task(self._ping())
        async for text in self._connection:
            if not self._hear(messages.decode_from_room(text)):
                break
        pinging.cancel()

    def _hear(self, message: messages.FromRoom) -> bool:
        if isinstance(message, messages.Refused):
            raise RuntimeError(message.code)
        if isinstance(message, messages.Welcome):
            self._offset_ms = message.now_ms - steady_ms()
        elif isinstance(message, messages.Ask):
            self._at(message.ms, self._report)
        elif isinstance(message, messages.State):
            self._seat, view = message.seat, message.view
            if view.poem:
                taken_ms = view.verdict.take.ms if view.verdict and view.verdict.take else None
                number = view.poem.timeline.first.poem
                self._follow(view.poem.reading, number, view.poem.starts_ms, taken_ms)
            return view.phase != "finished"
        elif isinstance(message, messages.Table):
            self._seat, table = message.seat, message.table
            if poem := table.poem:
                taken_ms = table.verdict.ms if table.verdict else None
                self._follow(poem.reading, poem.number, poem.starts_ms, taken_ms)
            return table.phase != "finished"
        return True

    def _follow(self, reading: int, card: int, starts_ms: int, taken_ms: int | None) -> None:
        if reading != self._reading:
            self._reading, self._zero_ms = reading, starts_ms - self._offset_ms
            self._at(self._chance.randint(*_PRESSES_MS), lambda: self._press(card))
            if self._device == "desktop":
                for ms in range(0, _PRESSES_MS[1], REPORTS_APART_MS["classic"]):
                    self._at(ms, self._report)
        if taken_ms is not None:
            self._watch.told(reading, self._seat, taken_ms)
            while self._timers:
                self._timers.pop().cancel()

    def _at(self, ms: int, act: Callable[[], None]) -> None:
        wait_ms = self._zero_ms + ms + 1 - steady_ms()
        self._timers.append(self._loop.call_later(wait_ms / 1000, act))

    def _report(self) -> None:
        ms = steady_ms() - self._zero_ms
        self._watch.sent(self._reading, self._seat, ms)
        self._say(messages.Report(1, self._reading, ms))

    def _press(self, card: int) -> None:
        press = Press(self._seat, self._reading, card, steady_ms() - self._zero_ms)
        self._watch.sent(self._reading, self._seat, math.inf)
        self._say(messages.Play(self._reading + 1, 1, 0, press))

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(_PING_S)
            self._say(messages.Ping(steady_ms()))

    def _say(self, message: Message) -> None:
        broadcast([self._connection], encode(message))


async def _room(site: Site, number: int, cards: int, desktops: int) -> list[float]:
    watch, invite = Watch(), Invite(site, new_code())
    setup = Setup(seats=(Seat(""),) * SEATS, seed=0, cards=(cards,))

    async def sit(index: int) -> None:
        async with connect(invite.socket_url, proxy=None, ping_interval=None) as connection:
            device: Device = "desktop" if index < desktops else "page"
            await Sitter(connection, device, watch, number * SEATS + index).play(setup)

    await asyncio.sleep(Random(number).uniform(0, _ARRIVING_S))
    await asyncio.gather(*map(sit, range(SEATS)))
    return watch.waits_ms


async def waits_ms(site: Site, rooms: int, cards: int, desktops: int) -> list[float]:
    found = await asyncio.gather(*(_room(site, n, cards, desktops) for n in range(rooms)))
    return sorted(ms for room in found for ms in room)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--cards", type=int, default=20)
    parser.add_argument("--desktops", type=int, default=1, help="of each room's four seats")
    asked = parser.parse_args()
    gc.disable()  # a pause in the stopwatch's own process would be charged to the server
    with subprocess.Popen([sys.executable, "-c", _SERVER], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            site = parse_site(re.findall(r"http://[\d.:]+\d", server.stdout.readline().decode())[0])
            p99s = []
            for rooms, cards in ((4, 5), (asked.rooms, asked.cards)):
                waits = asyncio.run(waits_ms(site, rooms, cards, asked.desktops))
                p99s.append(waits[math.ceil(0.99 * len(waits)) - 1])
                print(
                    f"{rooms} rooms, {len(waits)} of {rooms * cards} verdicts: median "
                    f"{statistics.median(waits):.1f} ms, p99 {p99s[-1]:.1f}, most {waits[-1]:.1f}"
                )
        finally:
            server.terminate()
    print(f"p99 is {p99s[1] / p99s[0]:.1f} times the baseline's")
    if sys.platform != "win32":
        print(f"server CPU {sum(os.times()[2:4]):.1f} s; load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
