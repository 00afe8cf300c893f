import pytest

from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.match.simulate import play_out
from game.store.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "かるた data"


@pytest.fixture
def open_store(folder):
    """Each call is another running copy, or the next launch."""
    opened = []

    def open_one(where=folder):
        opened.append(Store(where))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture(scope="session")
def match():
    seats = (Seat("", "hard"), Seat("", "medium"))
    return replay(play_out(Setup(seats=seats, seed=1, cards=(10,))).record())
