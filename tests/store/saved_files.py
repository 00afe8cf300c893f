"""Makes the newest version's files for tests/fixtures: `python -m tests.store.saved_files`.

Run it once after adding a migration or a profile version. The older files stay as their versions
wrote them.
"""

import shutil
import tempfile
from pathlib import Path

from msgspec.structs import replace

from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.poems import ALL_POEMS
from game.store.profile_file import VERSION, export_profile
from game.store.progress import Profile, Progress
from game.store.schema import SCHEMA_VERSION
from game.store.store import Store
from game.table.home_layout import HomeLayout
from game.table.territory import Territory
from game.ui.scenes.challenge.climb import Climb
from game.ui.scenes.competition import scene as competition
from game.ui.scenes.custom.draft import Chair, Draft
from game.ui.scenes.friend import memory as friend
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.reader_mode.options import Options
from tests.coach.played import MU, NOW, played, reading
from tests.match.running import Running

FIXTURES = Path(__file__).parent.parent / "fixtures"


# One of every kind of thing that a player keeps, by shelf and name, and none at its default.
KEPT = {
    ("poem sets", "New Year"): (1, 17, 57),
    ("layouts", "定位置"): HomeLayout(Territory(((), (), (), (), (), ALL_POEMS))),
    ("challenge", "1 classic"): Climb((1200, 2600)),
    ("competition", "terms"): competition.Terms("rank8", 300, "short", "fast", False, "opening"),
    ("controls", "last"): Controls("own", 3000, True, ("pad1", "mouse", "wasd", "ijkl")),
    ("custom set-ups", "together"): Draft((Chair(name="花子", delay_ms=500), Chair("rank2"))),
    ("friends", "last"): friend.Remembered("Aki", friend.Terms(cards=10), "http://karuta.example"),
    ("reader mode", "options"): Options(style="club", interval_s=10, memorising_s=900),
    ("readers", "last"): "readings.zip",
}
UNFINISHED = Setup(
    seats=(Seat("", profile=1), Seat("", "rank5")),
    seed=3, rules="competition", format="one-on-one", cards=(8,), speed="club",
)  # fmt: skip
READ_BEFORE_LEAVING = 5


def profile_fixture(version):
    return FIXTURES / f"profile-v{version}.karuta-profile"


def _left_half_way():
    running = Running(UNFINISHED)
    for _ in range(READ_BEFORE_LEAVING):
        running.next_poem()
        running.report(60_000)
    return replay(running.match.record())


def fixture_of(version):
    return FIXTURES / f"saved-version-{version}.sqlite3"


def main():
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        settings = store.settings.load()
        store.settings.save(settings, replace(settings, romaji=True))
        match = played(reading(MU, (0, MU, 500)))
        Progress(store).learn_from(store.matches.save(match), match, NOW)
        profile_fixture(VERSION).write_bytes(export_profile(store, Profile(1, "花子")))
        store.matches.save(_left_half_way(), resumable=True)
        for (shelf, name), thing in KEPT.items():
            store.shelf(shelf, type(thing)).put(name, thing)
        store.close()
        shutil.copyfile(store.database.path, fixture_of(SCHEMA_VERSION))


if __name__ == "__main__":
    main()
