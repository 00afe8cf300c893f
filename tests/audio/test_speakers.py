from array import array

import pygame
import pytest

from game.assets import asset
from game.audio.calibration import PERIOD_MS, TICKS, TapAlong
from game.audio.mixer import close_mixer
from game.audio.recordings.intake import take_in
from game.audio.recordings.speech import Speech
from game.audio.samples import length_ms
from game.audio.speakers import EFFECTS, Speakers
from game.poems.built_in_reader import BuiltInReader
from tools.trial_recordings import Room, recorded, silence, spoken, wav


@pytest.fixture
def played(monkeypatch):
    """What is handed to the mixer, which a real channel would forget once it had sounded."""
    buffers, sound = [], pygame.mixer.Sound

    def spy(*file, **source):
        if "buffer" in source:
            buffers.append(array("h", source["buffer"]))
        return sound(*file, **source)

    monkeypatch.setattr(pygame.mixer, "Sound", spy)
    return buffers


@pytest.fixture
def own(folder_of, speakers):
    folder = folder_of({"017a.wav": wav(recorded(silence(1500) + spoken(17, 1), Room(0.1)))})
    speakers.collections.put(folder, take_in(folder))
    return folder


def test_with_no_device_everything_runs_silently(speakers, monkeypatch, played):
    close_mixer()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speakers.effect("slap")
    speakers.voice("fast").play(1, 1)
    speakers.hush()
    assert (speakers.available, len(played)) == (False, 1)


def test_a_mixer_that_was_closed_is_opened_again_at_48_khz(speakers):
    voice = speakers.voice("fast")
    voice.play(1, 1)
    close_mixer()
    voice.stop()
    speakers.hush()
    voice.play(1, 1)
    assert pygame.mixer.get_init() == (48_000, -16, 1)


def test_playing_keeps_the_voices_volume(speakers):
    speakers.set_volumes(50, 100)
    speakers.voice("fast").play(1, 1)
    assert pygame.mixer.Channel(0).get_volume() == 0.25


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_over_before_it_could_mask_a_first_kana(name):
    seconds = pygame.mixer.Sound(asset("sounds", "effects", f"{name}.wav")).get_length()
    assert 0 < seconds < (2 if name == "result" else 0.9)


def test_resuming_plays_the_rest_of_the_clip(speakers, played):
    voice = speakers.voice("fast")
    voice.prepare([(1, 1)])
    for from_ms in (0, 1000, 60_000):
        voice.play(1, 1, from_ms)
    whole, rest = played
    assert length_ms(whole) - length_ms(rest) == 1000


def test_a_recording_is_played_trimmed_and_levelled(speakers, own, played):
    voice = speakers.voice("slow", str(own))
    voice.play(17, 1)
    heard = Speech(played[0]).whole()
    assert heard.start_ms == pytest.approx(voice.lead_ms(17, 1), abs=20)
    assert heard.gain == pytest.approx(1, abs=0.1)


def test_the_next_run_has_the_recordings_and_the_built_in_reader_fills_the_gaps(own, tmp_path):
    voice = Speakers(tmp_path / "cache").voice("slow", str(own))
    assert voice.half(17, 1) != BuiltInReader("slow").half(17, 1)
    assert voice.half(17, 2) == BuiltInReader("slow").half(17, 2)


def test_a_file_that_has_been_replaced_is_not_played_by_its_old_times(speakers, own):
    (own / "017a.wav").write_bytes(wav(spoken(17, 1)))
    assert not speakers.voice("slow", str(own)).is_recorded(17, 1)


def test_a_file_that_vanishes_during_a_match_falls_back(speakers, own, played):
    voice = speakers.voice("slow", str(own))
    (own / "017a.wav").unlink()
    voice.play(17, 1)
    speakers.voice("slow").play(17, 1)
    assert played[0] == played[1]


def test_a_damaged_cache_means_the_built_in_reader(own, tmp_path):
    next((tmp_path / "cache").iterdir()).write_bytes(b"\xff{")
    assert not Speakers(tmp_path / "cache").voice("slow", str(own)).is_recorded(17, 1)


def delay_from(lateness):
    tapping = TapAlong(0)
    tapping.ticks = [tick * PERIOD_MS for tick in range(TICKS)]
    tapping.taps = [tick + late for tick, late in zip(tapping.ticks, lateness, strict=False)]
    return tapping.delay_ms()


def test_the_delay_is_the_median_so_that_a_slip_counts_for_nothing():
    assert delay_from([0, 0, 0, 590, 600, 610, 100, 600, 780, 600]) == 600


def test_tapping_ahead_of_the_beat_is_no_delay():
    assert delay_from([-30] * TICKS) == 0


@pytest.mark.parametrize("lateness", [[100] * 8, range(0, 770, 55)])
def test_too_few_or_scattered_taps_give_no_delay(lateness):
    assert delay_from(lateness) is None
