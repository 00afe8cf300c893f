import subprocess
import sys
from contextlib import closing

import pytest

from game.store.settings import Settings
from game.store.store import Store
from tools.kill import Note, found_in, losses

# So small a cache makes SQLite write into the file itself before the save is complete.
DIES_IN_MID_SAVE = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("DELETE FROM shelves")
for number in range(50):
    connection.execute("INSERT INTO shelves VALUES ('big', ?, zeroblob(9000))", (number,))
os._exit(9)
"""


def test_a_death_with_the_file_half_written_loses_nothing_saved_before(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.settings.save(Settings(), Settings(sound_delay_ms=70))
    file, before = store.database.path, store.database.path.read_bytes()
    assert subprocess.run([sys.executable, "-c", DIES_IN_MID_SAVE, file]).returncode == 9
    assert file.read_bytes() != before
    assert found_in(tmp_path) == ({"setting": 70}, [])


@pytest.mark.parametrize(("value", "lost"), [(None, True), (1, True), (2, False), (3, False)])
def test_the_kill_trial_allows_only_the_last_save_or_the_one_under_way(value, lost):
    notes = [Note("match 1", 2), Note("match 1", 2, saved=True), Note("match 1", 3)]
    assert bool(losses({"match 1": 1}, notes, {"match 1": value})) == lost
