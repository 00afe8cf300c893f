from game.poems.timeline import SteadyReader, club_lead_in, timeline
from game.rules import Variant

# Poem 17 has 17 beats in its first half and 14 in its second.
READING = timeline(SteadyReader(250), 17)


def test_the_second_half_begins_a_second_after_the_first_ends():
    assert READING.onsets[:2] == (0, 250)
    assert READING.second.starts_ms == READING.onsets[17] == 17 * 250 + 1000


def test_a_poem_closes_by_the_rules_of_its_match():
    classic, competition = (Variant(r, "one-on-one", True) for r in ("classic", "competition"))
    assert classic.closes_ms(READING, dead=False) == 31 * 250 + 4000
    assert classic.closes_ms(READING, dead=True) == 31 * 250 + 1000
    assert competition.closes_ms(READING, dead=False) == 31 * 250 + 4000
    assert competition.closes_ms(READING, dead=True) == 17 * 250 + 1000


def test_the_opening_poem_is_read_whole_and_its_second_half_again():
    verses = club_lead_in(SteadyReader(200), 0)
    assert [verse.half for verse in verses] == [1, 2, 2]
    assert verses[0].ends_ms < verses[1].starts_ms < verses[1].ends_ms < verses[2].starts_ms


def test_a_lead_in_holds_its_last_sound_for_three_seconds_before_one_of_silence():
    (verse,) = club_lead_in(SteadyReader(200), 17)
    assert verse.starts_ms + verse.timing.onsets[-1] == -4000
