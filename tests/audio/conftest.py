import pytest

from game.assets import asset
from game.audio.mixer import close_mixer, open_silent_mixer
from game.audio.speakers import Speakers


@pytest.fixture(autouse=True)
def mixer():
    open_silent_mixer()
    yield
    close_mixer()


@pytest.fixture
def speakers(tmp_path):
    return Speakers(tmp_path / "cache")


@pytest.fixture
def clip():
    """The bytes of one of the built-in reader's files."""
    return lambda number, half: asset("sounds/voice/fast", f"{number:03}-{half}.ogg").read_bytes()


@pytest.fixture
def folder_of(tmp_path):
    def make(files):
        for name, content in files.items():
            file = tmp_path / "reader" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        return tmp_path / "reader"

    return make
