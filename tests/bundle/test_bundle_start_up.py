"""What a program that the executable starts, such as ffmpeg, inherits from it."""

import ctypes
import os
import runpy
import sys
from unittest.mock import patch

import pytest

from tools.bundle import start_up


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs the script as the executable's loader does, on that system."""

    def run(platform, **variables):
        os.environ.pop("LD_LIBRARY_PATH_ORIG", None)
        os.environ.update(variables)
        with patch.object(sys, "platform", platform):
            runpy.run_path(start_up.__file__, run_name="__main__")

    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    with patch.dict(os.environ):
        yield run


def test_on_linux_a_child_is_not_sent_to_the_bundled_libraries(start, tmp_path):
    start("linux", LD_LIBRARY_PATH=str(tmp_path))
    assert "LD_LIBRARY_PATH" not in os.environ


def test_on_linux_a_child_gets_the_players_own_library_path_back(start, tmp_path):
    start("linux", LD_LIBRARY_PATH=f"{tmp_path}:/opt/own", LD_LIBRARY_PATH_ORIG="/opt/own")
    assert os.environ["LD_LIBRARY_PATH"] == "/opt/own"


def test_a_second_game_started_by_a_child_unpacks_its_own_files(start):
    start("linux", PYINSTALLER_RESET_ENVIRONMENT="0")
    assert os.environ["PYINSTALLER_RESET_ENVIRONMENT"] == "1"


def test_on_macos_homebrews_ffmpeg_can_be_found_after_the_systems_programs(start):
    start("darwin", PATH="/usr/bin:/bin")
    assert os.environ["PATH"] == "/usr/bin:/bin:/opt/homebrew/bin:/usr/local/bin"


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a DLL directory")
def test_on_windows_the_inherited_dll_directory_is_cleared_and_sdl_still_finds_ours(
    start, tmp_path
):
    kernel, directory = ctypes.windll.kernel32, ctypes.create_unicode_buffer(1000)
    kernel.SetDllDirectoryW(str(tmp_path))
    start("win32")
    kernel.GetDllDirectoryW(len(directory), directory)
    assert directory.value == ""
    assert os.environ["PATH"].split(";")[0] == str(tmp_path)
