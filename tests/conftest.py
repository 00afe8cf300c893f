import os
import shutil

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# No test may reach the machine's screen, speakers or saved data, or follow its language.
os.environ.update(
    SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1", LANGUAGE="en"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# Hypothesis also draws on constants in whichever of our modules are loaded, so that a seeded
# test's examples would depend on which tests had run before it in the same process.
pytest.MonkeyPatch().setattr(providers, "_get_local_constants", providers.Constants)


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KARUTA_DATA_DIR", str(tmp_path / "karuta-data"))


@pytest.fixture(scope="session")
def needs():
    """`needs("Xvfb")` gives the program's path. Without it a test skips, but in CI it fails."""

    def find(program):
        path = shutil.which(program)
        if path is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
        return path

    return find


@pytest.fixture
def game(tmp_path):
    """The whole game with no window, on a fixed clock, date and seeds."""
    from tools.puppet import Puppet

    puppet = Puppet(tmp_path / "data")
    yield puppet
    puppet.close()
