from tools.voice.hearing import judge
from tools.voice.labels import labels
from tools.voice.phones import morae
from tools.voice.script import halves, read_script


def phones(*phrases):
    return [line.split("-")[1].split("+")[0] for line in labels(phrases).splitlines()]


def test_every_beat_of_the_script_has_a_sound():
    for half in read_script():
        assert len(morae(half.beats)) == len(half.beats)


def test_ha_stays_ha_and_no_vowel_is_devoiced():
    assert phones(("は", "つ", "せ")) == ["sil", "h", "a", "ts", "u", "s", "e", "sil"]


def test_chou_is_two_beats_on_one_long_vowel():
    assert phones(("ちょ", "う")) == ["sil", "ch", "o", "o", "sil"]


def test_a_half_knows_how_many_beats_its_closest_friend_shares():
    assert [halves(number)[0].shared for number in (87, 1, 31, 0)] == [0, 2, 5, 0]
    assert halves(31)[1].shared == 0


def test_a_transcript_is_judged_by_sound_not_spelling():
    hearing = judge(93, "ヨノナカハ、つねにもがもな なぎさこぐ。あまのをぶねのつなでかなしも")
    assert (hearing.nearest_by_whole, hearing.kimariji_right, hearing.likeness) == (93, True, 1)


def test_a_friend_poem_heard_instead_is_a_miss():
    hearing = judge(31, "あさぼらけうじのかわぎりたえだえにあらわれわたるせぜのあじろぎ")
    assert (hearing.nearest_by_first_half, hearing.nearest_by_whole) == (64, 64)
    assert not hearing.deciding_kana_right


def test_the_deciding_kana_can_be_right_after_a_wrong_one():
    hearing = judge(41, "くいすちょうわがなわまだきたちにけり")
    assert (hearing.deciding_kana_right, hearing.kimariji_right) == (True, False)
    assert not hearing.first_kana_right


def test_silence_is_never_taken_for_the_poem():
    assert judge(1, "").nearest_by_whole != 1
