import pytest

from game.audio.recordings.speech import LEVEL, Speech
from game.audio.samples import FULL_SCALE, length_ms
from game.refusal import Refusal
from tools.trial_recordings import Room, held, recorded, silence, spoken

NOISY = Room(0.3, hiss=0.005, hum=0.03, rumble=0.02)


@pytest.mark.parametrize("number", [22, 18, 77, 81, 70])
@pytest.mark.parametrize(("lead_ms", "room"), [(50, Room()), (50, NOISY), (2000, NOISY)])
def test_a_soft_first_sound_is_found_within_40_ms(number, lead_ms, room):
    sound = recorded(silence(lead_ms) + spoken(number, 1), room)
    assert Speech(sound).whole().start_ms == pytest.approx(lead_ms, abs=40)


def test_a_long_faint_hiss_before_the_vowel_is_part_of_the_voice():
    fricative = recorded(silence(180), Room(hiss=0.02))
    sound = recorded(silence(700) + fricative + spoken(17, 1), NOISY)
    assert Speech(sound).whole().start_ms == pytest.approx(700, abs=40)


def test_a_click_in_the_silence_is_not_the_voice():
    click = recorded(silence(15), Room(hiss=1))
    sound = silence(300) + click + silence(685) + spoken(17, 1)
    assert Speech(sound).whole().start_ms == pytest.approx(1000, abs=40)


@pytest.mark.parametrize("gain", [0.05, 2])
def test_quiet_and_loud_recordings_are_brought_to_the_built_in_level(gain):
    found = Speech(recorded(silence(100) + spoken(17, 1), Room(gain))).whole()
    assert found.gain * gain == pytest.approx(1, rel=0.25)


def test_levelling_never_clips_a_peak():
    sound = recorded(silence(100) + spoken(17, 1), Room(0.1))
    sound[50_000] = sound[50_001] = sound[50_002] = 10 * LEVEL
    assert 10 * LEVEL * Speech(sound).whole().gain < FULL_SCALE


@pytest.mark.parametrize("times", [1, 2])
def test_a_whole_poem_splits_at_its_silence_even_if_its_second_half_is_read_twice(times):
    before = silence(300) + spoken(9, 1) + silence(800)
    second = spoken(9, 2)
    halves = Speech(recorded(before + (second + silence(800)) * times, NOISY)).halves()
    assert [half.start_ms for half in halves] == pytest.approx([300, length_ms(before)], abs=40)
    assert halves[1].end_ms <= length_ms(before + second) + 40


def test_a_file_with_no_inner_silence_is_not_split():
    with pytest.raises(Refusal, match="no_split"):
        Speech(silence(300) + spoken(9, 1)).halves()


@pytest.mark.parametrize(("ms", "room"), [(0, Room()), (3000, Room()), (3000, Room(hiss=0.2))])
def test_silence_or_noise_alone_is_no_reading(ms, room):
    with pytest.raises(Refusal, match="silent"):
        Speech(recorded(silence(ms), room))


@pytest.mark.parametrize("number", [17, 31, 64])
def test_a_long_hold_of_the_last_sound_does_not_count_toward_the_pace(number):
    plain = spoken(number, 1, "club")
    found = Speech(silence(100) + held(plain, 3000)).whole()
    assert found.end_ms > length_ms(plain) + 2500
    assert found.read_ms == pytest.approx(length_ms(plain), abs=600)
