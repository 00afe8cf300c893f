"""Races a 10 ms connection against a 300 ms one over real sockets.

    python -m tools.fairness_trial --cards 50

In every poem one player presses 5 ms before the other, each timed from its own first kana. Four
rooms cover the host being the near or the far player, and the earlier or the later.
"""

import argparse
import statistics
import time
from contextlib import ExitStack
from itertools import product

import msgspec

from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.net.address import Invite, Site, new_code
from game.net.hall import Hall
from game.net.hosting import Hosting
from game.net.interfaces import LOOPBACK
from game.net.party import Network, Party, Player
from tools.delaying_proxy import DelayingProxy
from tools.scripted_player import ScriptedPlayer, takes_at

PRESS_MS = 100
LEAD_MS = 5
_PATIENCE_S = 60


class Race(msgspec.Struct, frozen=True):
    host_is_far: bool
    host_is_earlier: bool
    takers: tuple[int | None, ...]
    apart_ms: tuple[int, ...]  # between the two players' first kana

    @property
    def won_by_earlier(self) -> int:
        return self.takers.count(0 if self.host_is_earlier else 1)


def races(network: Network, cards: int) -> list[Race]:
    cases = list(product((False, True), (False, True)))
    setup = Setup(seats=(Seat(""),) * 2, seed=0, cards=(cards,))
    with ExitStack() as stack:
        hosting = Hosting(Hall(network.surroundings), LOOPBACK, 0)
        stack.callback(hosting.close)
        near, far = DelayingProxy(hosting.port, 10), DelayingProxy(hosting.port, 300, jitter_ms=80)
        stack.callback(near.close)
        stack.callback(far.close)
        pairs: list[list[ScriptedPlayer]] = [[] for _ in cases]
        codes = [new_code() for _ in cases]
        for is_host in (True, False):
            for (host_is_far, host_is_earlier), pair, code in zip(cases, pairs, codes, strict=True):
                site = Site(LOOPBACK, (far if host_is_far == is_host else near).port)
                party = Party(network, Invite(site, code), Player(""), setup if is_host else None)
                stack.callback(party.leave)
                late_ms = LEAD_MS * (host_is_earlier != is_host)
                pair.append(ScriptedPlayer(party.guest, takes_at(PRESS_MS + late_ms)))
            _play([player for pair in pairs for player in pair], 0 if is_host else cards)
        return [_race(*case, *pair) for case, pair in zip(cases, pairs, strict=True)]


def _play(players: list[ScriptedPlayer], cards: int) -> None:
    """Until the matches are over; or, with no cards, until everyone is seated."""
    ends_s = time.monotonic() + _PATIENCE_S + 10 * cards
    while not all(each.finished if cards else each.guest.connected for each in players):
        if time.monotonic() > ends_s:
            raise TimeoutError([each.guest.ended for each in players])
        for player in players:
            player.frame()
        time.sleep(0.002)


def _race(far: bool, earlier: bool, host: ScriptedPlayer, guest: ScriptedPlayer) -> Race:
    assert guest.link
    takers = tuple(judged.verdict.taker for judged in replay(guest.link.record()).readings)
    apart_ms = (abs(ms - guest.first_kana_ms[index]) for index, ms in host.first_kana_ms.items())
    return Race(far, earlier, takers, tuple(apart_ms))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=50)
    results = races(Network(LOOPBACK), parser.parse_args().cards)
    for race in results:
        print(
            f"host {'far' if race.host_is_far else 'near'} and "
            f"{'earlier' if race.host_is_earlier else 'later'}: "
            f"the earlier press took {race.won_by_earlier} of {len(race.takers)}"
        )
    apart_ms = [ms for race in results for ms in race.apart_ms]
    print(f"first kana apart: median {statistics.median(apart_ms):.0f} ms, most {max(apart_ms)} ms")


if __name__ == "__main__":
    main()
