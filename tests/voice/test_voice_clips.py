"""The committed clips, as the game's own mixer decodes them."""

from array import array

import pygame
import pytest

from game.poems import ALL_POEMS
from game.poems.kimariji import rivals
from game.poems.timeline import KANA_MS
from tools.voice.clips import FOLDER, clip_path, read_table
from tools.voice.script import halves, read_script

SAMPLES_PER_MS = 48
# Vorbis codes overlapping blocks, so its noise changes a little before the sound does.
CODEC_REACH_MS = 45
TABLE = read_table(FOLDER)


@pytest.fixture(scope="module", params=list(KANA_MS))
def speed(request):
    return request.param


@pytest.fixture(scope="module")
def clips(speed):
    pygame.mixer.quit()
    pygame.mixer.init(SAMPLES_PER_MS * 1000, -16, 1, allowedchanges=0)
    try:
        return {
            half: array("h", pygame.mixer.Sound(clip_path(FOLDER, speed, half)).get_raw())
            for half in read_script()
        }
    finally:
        pygame.mixer.quit()


def between(clip, start_ms, end_ms):
    """The samples between two times, counted from the first kana."""
    start, end = ((TABLE.lead_ms + ms) * SAMPLES_PER_MS for ms in (start_ms, end_ms))
    return clip[start:end]


def peak(samples):
    return max(map(abs, samples))


def energy(samples):
    return sum(sample * sample for sample in samples)


def friend_pairs(clips, speed):
    """Any two poems with the same first sound, and when the kana that tells them apart is due."""
    first_halves = {number: clips[halves(number)[0]] for number in ALL_POEMS}
    pairs = [
        (first_halves[number], first_halves[rival], shared * KANA_MS[speed], (number, rival))
        for number in ALL_POEMS
        for rival, shared in rivals(number)
        if number < rival
    ]
    assert len(pairs) == 271
    return pairs


def test_every_clip_is_as_long_as_the_table_says(clips, speed):
    for half, clip in clips.items():
        length_ms = len(clip) / SAMPLES_PER_MS - TABLE.lead_ms
        assert length_ms == pytest.approx(TABLE.timing(speed, half).ends_ms, abs=5), half


def test_the_voice_begins_when_the_lead_is_over(clips):
    for half, clip in clips.items():
        assert peak(between(clip, -TABLE.lead_ms, -30)) < 30, half
        assert peak(between(clip, 0, 30)) > 150, half


def test_the_last_sound_is_held_and_then_fades_away(clips, speed):
    for half, clip in clips.items():
        timing = TABLE.timing(speed, half)
        middle = (timing.onsets[-1] + timing.ends_ms) // 2
        held = peak(between(clip, middle, middle + 20))
        assert held > 1000, half
        assert peak(between(clip, timing.ends_ms - 20, timing.ends_ms)) < held / 20, half


def test_friend_poems_are_the_same_samples_until_their_deciding_kana(clips, speed):
    for one, other, deciding_ms, poems in friend_pairs(clips, speed):
        shared = (-TABLE.lead_ms, deciding_ms - CODEC_REACH_MS)
        assert between(one, *shared) == between(other, *shared), poems


def test_friend_poems_part_at_their_deciding_kana_and_no_sooner(clips, speed):
    def difference(one, other, start_ms, end_ms):
        mine, theirs = between(one, start_ms, end_ms), between(other, start_ms, end_ms)
        return energy(a - b for a, b in zip(mine, theirs, strict=True)) / energy(mine)

    for one, other, deciding_ms, poems in friend_pairs(clips, speed):
        assert difference(one, other, deciding_ms - CODEC_REACH_MS, deciding_ms) < 0.03, poems
        assert difference(one, other, deciding_ms, deciding_ms + 170) > 0.1, poems
