"""All that a room takes from the world outside it."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from game.net.limits import Limits


def steady_ms() -> int:
    return time.perf_counter_ns() // 1_000_000


def _secret_seed() -> int:
    return secrets.randbits(52)  # exact in JavaScript, which passes the record on


def _date() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


@dataclass(frozen=True)
class Surroundings:
    clock: Callable[[], int] = steady_ms
    seed: Callable[[], int] = _secret_seed
    date: Callable[[], str] = _date
    limits: Limits = field(default_factory=Limits)
