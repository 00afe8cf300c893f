import tomllib
from pathlib import Path

import pytest

import run

ROOT = Path(run.__file__).parent


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A checkout whose environment exists, and whose pip only notes what it is asked."""
    environment, installs = run.Environment(tmp_path), []
    for name in ("python", "pip"):
        environment.program(name).parent.mkdir(parents=True, exist_ok=True)
        environment.program(name).touch()
    (tmp_path / "requirements.txt").write_text("segno==1\n")
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: installs.append(command))
    return environment, installs


def test_requirements_are_installed_once_and_again_only_when_they_change(project, tmp_path):
    environment, installs = project
    for _ in range(2):
        environment.provide(("requirements.txt",))
    assert len(installs) == 1
    (tmp_path / "requirements.txt").write_text("segno==2\n")
    environment.provide(("requirements.txt",))
    assert len(installs) == 2


def test_a_failed_install_says_so_and_is_tried_again_next_time(project, monkeypatch):
    environment, _ = project
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: 1)
    for _ in range(2):
        with pytest.raises(SystemExit, match="could not be installed"):
            environment.provide(("requirements.txt",))


def test_a_python_without_its_venv_module_is_told_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "find_spec", lambda name: None)
    with pytest.raises(SystemExit, match="python3-venv"):
        run.Environment(tmp_path).provide(("requirements.txt",))


def test_every_dependency_of_the_wheel_is_pinned_for_the_checkout():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {dependency.split(">")[0] for dependency in listed["dependencies"]}
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    assert needed <= {line.split("==")[0] for line in lines if "==" in line}
