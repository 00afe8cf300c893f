import json
from pathlib import Path

import pytest

from game.match.record import decode_record
from game.match.replay import replay
from game.match.tally import solo_score
from game.refusal import Refusal
from game.words import Words

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = {
    "version": 1, "rules": "classic", "format": "one-on-one", "kana_ms": 250, "dead_cards": True,
    "seats": [{"name": "You"}, {"name": "Hard", "computer": "hard"}],
    "cards": [[17, 31], [64, 87]],
    "readings": [{"poem": 64, "touches": [{"seat": 0, "card": 64, "ms": 1812}], "sends": [31]}],
}  # fmt: skip


def judged(**changes):
    return replay(decode_record(json.dumps(RECORD | changes).encode()))


def touched(card, seat=0, ms=500):
    return [{"seat": seat, "card": card, "ms": ms}]


def test_a_record_with_only_the_required_keys_replays_and_unknown_keys_are_ignored():
    assert judged(comment={"by": "another program"}).summary() == {
        "readings": [{"poem": 64, "kimariji": "あさぼらけう", "taker": 0, "faults": [0, 0]}],
        "cards": [[17], [31, 87]], "taken": [1, 0], "finished": False, "winners": [],
    }  # fmt: skip


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_notepad_reads_the_same(encoding):
    assert decode_record(json.dumps(RECORD).encode(encoding)) == judged().record


def test_closes_ms_replaces_the_computed_close():
    late = {"poem": 17, "touches": touched(17, ms=20_000)}
    assert judged(readings=[late]).game.taken == (0, 0)
    assert judged(readings=[late | {"closes_ms": 20_001}]).game.taken == (1, 0)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"version": 2, "cards": "of another shape"}, "version 2, from a newer game"),
        ({"cards": [[17], [17]]}, "dealt twice"),
        ({"cards": [[17], []]}, "at least one card"),
        ({"seats": [{"name": "Alone"}]}, "two seats"),
        ({"format": "scattered", "rules": "competition"}, "not scattered"),
        ({"range": [17, 31, 64]}, "Poem 87 is outside the range"),
        ({"kana_ms": "soon"}, "$.kana_ms"),
        ({"readings": [{"poem": 5}, {"poem": 5}]}, "Reading 2: Poem 5 has been read"),
        ({"readings": [{"poem": 101}]}, "Reading 1: There is no poem 101"),
        (
            {"readings": [{"poem": 17}, {"poem": 31}, {"poem": 64}]},
            "Reading 3: Poem 64 is read after",
        ),
        (
            {"readings": [{"poem": 17, "touches": touched(17, seat=2)}]},
            "Reading 1: There is no seat 2",
        ),
        ({"readings": [{"poem": 17, "touches": touched(5)}]}, "Card 5 is not on the table"),
        ({"readings": [{"poem": 64, "touches": touched(64)}]}, "Seat 0 still has to send 1"),
        ({"readings": [{"poem": 17, "sends": [31]}]}, "no send is due"),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused_with_the_reading_and_the_reason(changes, words):
    with pytest.raises(Refusal) as refused:
        judged(**changes)
    assert words in Words("en").explain(refused.value)


@pytest.mark.parametrize("name", ["classic", "competition"])
def test_a_record_of_version_1_always_gives_the_same_verdict(name):
    match = replay(decode_record((FIXTURES / f"record-v1-{name}.json").read_bytes()))
    verdict = (FIXTURES / f"record-v1-{name}.verdict.json").read_text(encoding="utf-8")
    assert match.summary() == json.loads(verdict)


def solo(seat, paused=False):
    readings = [
        {"poem": 1, "touches": touched(1, ms=400), "paused": paused},
        {"poem": 2, "touches": touched(2, ms=800)},
    ]
    return solo_score(
        judged(
            format="scattered", dead_cards=False, seats=[seat], cards=[[1, 2]], readings=readings
        )
    )


def test_a_paused_poem_stays_out_of_a_solo_score_and_hints_set_no_best():
    assert solo({"name": ""})[1].rank == (2, 0, -600)
    assert solo({"name": ""}, paused=True)[1].rank == (1, 0, -800)
    assert solo({"name": "", "hints": "opening"}) is None
