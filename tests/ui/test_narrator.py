import pytest

from game.poems.timeline import SteadyReader, timeline
from game.ui.board.narrator import Narrator

READING = timeline(SteadyReader(250), 17)


class Stage:
    """A clock, and a voice that notes what it is asked to play."""

    def __init__(self):
        self.now, self.played = 0.0, []

    def prepare(self, halves):
        self.prepared = halves

    def lead_ms(self, number, half):
        return 100

    def play(self, number, half, from_ms=0):
        self.played.append((half, self.now, from_ms))

    def stop(self):
        self.played.append("stop")

    def run(self, narrator, until):
        while self.now < until:
            self.now += 10
            narrator.step()


@pytest.fixture
def stage():
    return Stage()


def begun(stage, voice=None, delay_ms=0):
    narrator = Narrator(lambda: stage.now, voice, delay_ms)
    narrator.begin([READING.first, READING.second], due=1500)
    stage.played.clear()
    return narrator


def test_zero_is_when_the_first_kana_was_put_on_screen_not_when_it_was_due(stage):
    narrator = begun(stage)
    stage.now = 1540
    assert narrator.ms_at(1540) < 0
    assert narrator.shown_ms() == 0
    narrator.presented(1546)
    assert (narrator.ms_at(1545), narrator.ms_at(2046)) == (-1, 500)


def test_with_a_voice_zero_is_the_play_stamp_plus_the_clips_silence_and_the_sounds_delay(stage):
    narrator = begun(stage, stage, delay_ms=600)
    stage.now = 830  # a late frame
    stage.run(narrator, 7000)
    assert narrator.ms_at(840 + 100 + 600) == 0
    assert stage.played == [(1, 840, 0), (2, 840 + READING.second.starts_ms, 0)]


def test_a_freeze_stops_the_voice_and_the_clock_and_both_go_on_in_step(stage):
    narrator = begun(stage, stage)
    stage.run(narrator, 2500)
    narrator.freeze(2500)
    stage.run(narrator, 9000)
    assert (stage.played[-1], narrator.ms_at(9000)) == ("stop", 1000)
    narrator.thaw()
    stage.run(narrator, 9010)
    assert (stage.played[-1], narrator.ms_at(9010)) == ((1, 9010, 1110), 1010)


def test_a_hurried_reading_goes_on_from_where_it_was_in_silence(stage):
    narrator = begun(stage, stage)
    stage.run(narrator, 2500)
    narrator.hurry(6)
    stage.run(narrator, 4500)
    assert (stage.played[-1], narrator.ms_at(4500)) == ("stop", pytest.approx(13_000, abs=1))
