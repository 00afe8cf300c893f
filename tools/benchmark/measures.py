"""Each measure, as rows of the table in docs/timing.md."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from game.store.settings import Settings
from game.store.store import Store
from tools.benchmark.clicker import click_for
from tools.benchmark.report import Report
from tools.xvfb import Display, virtual_display

USUAL, LARGE = (1280, 720), (1920, 1080)
# As the game sets them for itself under X11.
_BARE_VARIABLES = {"SDL_FRAMEBUFFER_ACCELERATION": "0", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
_BARE_MAT = 6, 300
_IN_THE_WINDOW = 700, 500
_EXECUTABLE = Path("dist", "karuta").resolve()
_WARMING_S = 8


class Row(NamedTuple):
    measure: str
    game: str
    bare: str
    result: str
    goal: str
    met: bool | None  # None where there is no goal


def _ratio(measure: str, game: float, baseline: float, most: float, digits: int = 2) -> Row:
    times = (f"{ms:.{digits}f} ms" for ms in (game, baseline))
    return Row(
        measure,
        next(times),
        next(times),
        f"{game / baseline:.3g}×",
        f"{most}×",
        game <= most * baseline,
    )


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[int(len(values) * 0.99)]


def _command(script: str | None, size: tuple[int, int], seconds: float, report: Path) -> list[str]:
    program = (
        ["-m", "tools.benchmark.probe", script]
        if script
        else [str(Path(__file__).with_name("bare.py"))]
    )
    return [sys.executable, *program, *map(str, (*size, seconds, report))]


def _run(
    folder: Path, script: str | None, size: tuple[int, int], seconds: float, clicking: bool = False
) -> tuple[Report, list[float]]:
    """Runs one of the game's scripts, or else the baseline. Also gives when each click was sent."""
    report, sent = folder / f"{script or 'bare'}.json", []
    with (
        virtual_display(size) as display,
        display.running(_command(script, size, seconds, report), _BARE_VARIABLES) as program,
    ):
        if clicking:
            time.sleep(_WARMING_S)
            display.move(_BARE_MAT)
            sent = click_for(display.variables["DISPLAY"], seconds - _WARMING_S - 2)
        if program.wait():
            raise RuntimeError(f"{script or 'the baseline'} failed")
    return msgspec.json.decode(report.read_bytes(), type=Report), sent


def stamps(folder: Path) -> Iterator[Row]:
    errors = []
    for script, seconds in (("in_a_room", 90), (None, 35)):
        report, sent = _run(folder, script, USUAL, seconds, clicking=True)
        errors.append([got - at for got, at in zip(report.clicks, sent, strict=True) if got])
    game, baseline = errors
    yield _ratio(
        f"Press-stamp error, median of {len(game)} clicks", median(game), median(baseline), 0.125
    )
    yield _ratio("Press-stamp error, p99", _p99(game), _p99(baseline), 0.25)


def work(folder: Path) -> Iterator[Row]:
    still, baseline, sweeps = (
        _run(folder, script, LARGE, seconds)[0].work
        for script, seconds in (("redrawing", 12), (None, 20), ("sweeping", 45))
    )
    yield _ratio("Work per frame, 50 cards at rest, median", median(still), median(baseline), 2)
    yield _ratio("Work per frame during a sweep, median", median(sweeps), median(baseline), 2)
    yield _ratio("Work per frame during a sweep, p99", _p99(sweeps), _p99(baseline), 4)


def match(folder: Path) -> Iterator[Row]:
    game, baseline = _run(folder, "whole_match", USUAL, 600)[0], _run(folder, None, USUAL, 30)[0]
    late = [sum(gap > 25 for gap in report.gaps) for report in (game, baseline)]
    counts = f"{late[0]} of {len(game.gaps)}", f"{late[1]} of {len(baseline.gaps)}"
    share = late[0] / len(game.gaps)
    yield Row(
        "Frames over 25 ms apart in an open poem", *counts, f"{share:.2%}", "0.1%", share <= 0.001
    )
    peak = f"{game.peak_megabytes:.0f} MB"
    yield Row("Peak memory in a whole match", peak, "", peak, "130 MB", game.peak_megabytes <= 130)


def rematches(folder: Path) -> Iterator[Row]:
    command = [sys.executable, "-m", "tools.benchmark.rematches", "50", str(folder / "rematches")]
    used = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    early, late = max(used[5:15]), max(used[-10:])
    figures = f"{early:.0f} MB, then {late:.0f} MB"
    yield Row(
        "Memory around the 10th and the 50th match",
        figures,
        "",
        f"{late - early:+.1f} MB",
        "level",
        late < early * 1.03,
    )


@contextmanager
def _on_screen(display: Display, command: list[str], folder: Path) -> Iterator[tuple[int, float]]:
    """Gives the process's id, and the time from its start to its first pixels."""
    # As installed: with its bytecode compiled, whatever this shell says about that.
    variables = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    variables |= _BARE_VARIABLES | {"KARUTA_DATA_DIR": str(folder / "menu")}
    began = time.perf_counter()
    with display.running(command, variables) as program:
        while display.pixel(_IN_THE_WINDOW) == (0, 0, 0):
            if program.poll() is not None:
                raise RuntimeError("the program ended before it drew")
            time.sleep(0.002)
        yield program.pid, (time.perf_counter() - began) * 1000


def _menu(folder: Path) -> list[str]:
    store = Store(folder / "menu")
    store.settings.save(Settings(), Settings(welcomed=True))
    store.close()
    return [sys.executable, "-m", "game"]


def launch(folder: Path) -> Iterator[Row]:
    commands = _menu(folder), _command(None, USUAL, 60, folder / "unused.json")
    times: tuple[list[float], list[float]] = [], []
    for _ in range(15):
        for command, taken in zip(commands, times, strict=True):
            with virtual_display(LARGE) as display, _on_screen(display, command, folder) as (_, ms):
                taken.append(ms)
    yield _ratio(
        "Launch to the menu, median of 15", median(times[0]), median(times[1]), 2, digits=0
    )


def unpacking(folder: Path) -> Iterator[Row]:
    """The single file, if it has been built. It has no goal, since unpacking is not the game's."""
    if not _EXECUTABLE.exists():
        return
    _menu(folder)
    times = []
    for _ in range(7):
        with (
            virtual_display(LARGE) as display,
            _on_screen(display, [str(_EXECUTABLE)], folder) as (_, ms),
        ):
            times.append(ms)
    taken = f"{median(times):.0f} ms"
    yield Row("Launch of the single-file build, median of 7", taken, "", taken, "", None)


def idle(folder: Path) -> Iterator[Row]:
    with virtual_display(LARGE) as display, _on_screen(display, _menu(folder), folder) as (pid, _):
        for hidden, state in enumerate(("on a still menu", "with the window hidden")):
            if hidden:
                display.xdotool("search", "--onlyvisible", "--class", "karuta", "windowunmap")
            time.sleep(3)
            before = _processor_s(pid)
            time.sleep(15)
            share = (_processor_s(pid) - before) / 15
            yield Row(
                f"Processor use {state}", f"{share:.1%}", "", f"{share:.1%}", "3%", share <= 0.03
            )


def _processor_s(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


MEASURES: dict[str, Callable[[Path], Iterator[Row]]] = {
    measure.__name__: measure
    for measure in (stamps, work, match, rematches, launch, unpacking, idle)
}
