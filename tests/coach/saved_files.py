"""Makes the newest version's file for tests/fixtures: `python -m tests.coach.saved_files`.

Run it once after adding a migration. The older files stay as their versions wrote them.
"""

import shutil
import tempfile
from pathlib import Path

from msgspec.structs import replace

from game.store.progress import Progress
from game.store.schema import SCHEMA_VERSION
from game.store.store import Store
from tests.coach.played import MU, NOW, played, reading

FIXTURES = Path(__file__).parent.parent / "fixtures"


def fixture_of(version):
    return FIXTURES / f"saved-version-{version}.sqlite3"


def main():
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        settings = store.settings.load()
        store.settings.save(settings, replace(settings, romaji=True))
        match = played(reading(MU, (0, MU, 500)))
        Progress(store).learn_from(store.matches.save(match), match, NOW)
        store.close()
        shutil.copyfile(store.database.path, fixture_of(SCHEMA_VERSION))


if __name__ == "__main__":
    main()
