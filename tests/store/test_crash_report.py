import tempfile

import pygame
import pytest

from game.ui import launch
from game.ui.app.crash import LOG_NAME, report_crash
from game.words import Words
from tools.puppet import Offscreen


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _, text, **kind: shown.append(text))
    return shown


def test_an_unexpected_error_is_logged_and_the_box_names_the_log(folder, boxes, monkeypatch):
    def fail(app):
        raise ZeroDivisionError("むらさめの")

    monkeypatch.setattr(launch, "Window", lambda: Offscreen((640, 480)))
    monkeypatch.setattr(pygame, "quit", lambda: None)  # later tests need its fonts
    assert [launch.launch(folder, language, fail) for language in ("en", "ja")] == [1, 1]
    log = (folder / LOG_NAME).read_text(encoding="utf-8")
    assert log.count("ZeroDivisionError: むらさめの") == log.count("in fail") == 2
    assert [str(folder / LOG_NAME) in text for text in boxes] == [True, True]


def test_without_a_data_folder_the_log_goes_to_the_temporary_one(tmp_path, boxes, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    report_crash(KeyError("lost"), tmp_path / "missing", Words("en"))
    assert str(tmp_path / LOG_NAME) in boxes[0]
    assert "KeyError" in (tmp_path / LOG_NAME).read_text(encoding="utf-8")


def test_with_nowhere_to_write_the_box_shows_the_error_itself(tmp_path, boxes, monkeypatch):
    def on_a_full_disk():
        raise FileNotFoundError("No usable temporary directory")

    monkeypatch.setattr(tempfile, "gettempdir", on_a_full_disk)
    report_crash(KeyError("lost"), tmp_path / "missing", Words("en"))
    assert "KeyError: 'lost'" in boxes[0]
