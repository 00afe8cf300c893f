"""What a measured program writes down. Times are milliseconds of the machine's monotonic clock."""

import re
from pathlib import Path

import msgspec


class Report(msgspec.Struct):
    clicks: list[float | None] = []  # each press's stamp; None for one between poems
    work: list[float] = []
    gaps: list[float] = []
    peak_megabytes: float = 0


def peak_megabytes() -> float:
    return _status("VmHWM")


def megabytes() -> float:
    return _status("VmRSS")


def _status(name: str) -> float:
    (kilobytes,) = re.findall(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(kilobytes) * 1024 / 1e6
