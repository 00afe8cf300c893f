"""What earlier versions saved still opens whole."""

import re
import shutil
from contextlib import closing

import pytest

from game.assets import asset
from game.match.match import Match
from game.store.database import FILE_NAME
from game.store.profile_file import VERSION, Import, read_profile
from game.store.progress import Progress
from game.store.schema import SCHEMA_VERSION
from game.store.store import Store
from tests.coach.played import MU
from tests.store.saved_files import KEPT, READ_BEFORE_LEAVING, fixture_of, profile_fixture

FIRST_RELEASED = 2


@pytest.fixture(params=range(FIRST_RELEASED, SCHEMA_VERSION + 1))
def saved(request, tmp_path):
    shutil.copyfile(fixture_of(request.param), tmp_path / FILE_NAME)
    with closing(Store(tmp_path)) as store:
        yield store


def test_every_kind_of_thing_that_was_kept_is_still_there(saved):
    found = {
        (shelf, name): saved.shelf(shelf, type(KEPT[shelf, name])).get(name) for shelf, name in KEPT
    }
    assert found == KEPT


def test_the_fixture_has_something_on_every_shelf_that_the_game_uses():
    source = "".join(path.read_text(encoding="utf-8") for path in asset("game").rglob("*.py"))
    assert set(re.findall(r'\.shelf\("([^"]+)"', source)) == {shelf for shelf, _ in KEPT}


def test_a_match_that_was_left_half_way_still_resumes(saved):
    match = Match.resumed(saved.matches.load(saved.match_to_resume()), lambda: 0)
    assert len(match.view().game.unread) == 100 - READ_BEFORE_LEAVING


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_an_exported_profile_still_imports_with_its_progress_and_matches(version, tmp_path):
    with closing(Store(tmp_path)) as store:
        taken_in = Import(store, read_profile(profile_fixture(version)), "Guest")
        list(taken_in.matches())
        assert (taken_in.profile.name, store.matches.count()) == ("花子", 1)
        assert Progress(store).learner(taken_in.profile.id).standing(MU).right == 1
