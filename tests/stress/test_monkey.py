"""A short run of the monkey, and proof that it notices what it looks for."""

import socket

import pytest

from game.ui.board.narrator import Narrator
from game.ui.scenes.help.scene import HelpScene
from game.ui.scenes.sound.browser import BrowserScene
from tools.monkey.enclosure import HOME, Escaped, enclosure
from tools.monkey.outing import Tally, outing
from tools.monkey.sitting import Sitting
from tools.monkey.way_out import DeadEnd, hear_the_poem_out

STARTS = (
    "menu", "challenge-top", "custom-four-seats", "drills-typing", "friend-lobby", "friend-door",
    "help-competition", "layouts-carrying", "menu-lesson_sending", "play-family_results",
    "sound-browser",
)  # fmt: skip


@pytest.mark.parametrize("start", STARTS)
def test_the_monkey_meets_no_exception_and_no_dead_end(start):
    tally = Tally()
    outing(STARTS.index(start), start, 600, tally)
    assert tally.inputs.total() > 600


def test_a_seed_repeats_its_run():
    first, second = Tally(), Tally()
    for tally in (first, second):
        outing(7, "friend-lobby", 300, tally)
    assert first == second


def test_a_scene_that_cannot_be_left_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(HelpScene, "back", lambda scene: None)
    with pytest.raises(DeadEnd, match="HelpScene"):
        outing(1, "help-competition", 0, Tally())


def test_a_poem_that_never_closes_is_a_dead_end(monkeypatch):
    sitting = Sitting(1, (480, 480), "en")
    with enclosure(sitting.rooms):
        sitting.launch()
        sitting.game.click("menu.solo")
        sitting.wait(2000)
        monkeypatch.setattr(Narrator, "presented", lambda narrator, stamp: None)
        with pytest.raises(DeadEnd, match="never closes"):
            hear_the_poem_out(sitting)
        sitting.close()


def test_under_the_monkey_no_socket_can_be_made_and_the_browser_stays_in_its_folder(tmp_path):
    sitting = Sitting(1, (480, 480), "en")
    with enclosure(sitting.rooms):
        with pytest.raises(Escaped):
            socket.socket()
        (tmp_path / "outside").mkdir()
        (HOME / "inside").mkdir()
        sitting.launch()
        sitting.game.open(BrowserScene(sitting.game.app, tmp_path))
        assert sitting.game.shows("inside") and not sitting.game.shows("outside")
        sitting.close()
