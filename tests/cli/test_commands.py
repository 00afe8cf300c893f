import json
import subprocess
import sys

import pytest

from game.assets import asset
from game.cli.main import main
from game.match.replay import replay
from game.match.setup import Seat, Setup
from game.match.simulate import play_out
from game.store.store import Store


@pytest.fixture
def karuta(capsys):
    def run(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        return capsys.readouterr().out

    return run


def test_a_seed_repeats_a_simulation(karuta):
    flags = "simulate", "--seats", "hard,easy", "--matches", 5, "--seed", 3, "--json"
    totals = json.loads(karuta(*flags))
    assert (totals["matches"], totals["wins"]) == (5, [5, 0])
    assert json.loads(karuta(*flags)) == totals


def test_saved_simulations_replay_to_the_same_wins(karuta, tmp_path):
    setup = "--rules", "competition", "--seats", "rank5,rank5", "--cards", "8,4", "--seed", 1
    totals = json.loads(
        karuta("simulate", *setup, "--matches", 6, "--save", tmp_path / "札", "--json")
    )
    verdicts = [
        json.loads(karuta("replay", path, "--json")) for path in (tmp_path / "札").iterdir()
    ]
    assert [sum(v["winners"] == [seat] for v in verdicts) for seat in (0, 1)] == totals["wins"]
    assert len(verdicts) == 6


def test_history_lists_and_exports_the_saved_matches(karuta, tmp_path):
    match = replay(play_out(Setup(seats=(Seat("", "hard"),), seed=1)).record())
    store = Store(tmp_path / "mine")
    store.matches.save(match)
    store.close()
    listed = karuta(
        "--data-dir", tmp_path / "mine", "history", "--json", "--export", tmp_path / "out"
    )
    assert [each["finished"] for each in json.loads(listed)["matches"]] == [True]
    assert json.loads(karuta("replay", *(tmp_path / "out").iterdir(), "--json")) == match.summary()
    assert "保存された試合は1件" in karuta(
        "history", "--data-dir", tmp_path / "mine", "--lang", "ja"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "dance"),
        ("play --seats human,wizard", "wizard"),
        ("play --seats human,easy,easy,easy,easy", "1 to 4 seats"),
        ("play --format one-on-one --seats human", "two seats"),
        ("play --rules competition --format scattered", "not scattered"),
        ("play --cards lots", "lots"),
        ("play --cards 0", "1 or more"),
        ("play --cards 8,4", "one count"),
        ("play --range 1-200", "1-200"),
        ("play --format one-on-one --range 5", "at least 2 poems"),
        ("play --dead-cards all", "no dead poems"),
        ("play --speed warp", "warp"),
        ("simulate --seats human,easy", "computers only"),
        ("simulate --matches 0", "--matches"),
        ("replay nowhere.json --json", "nowhere.json"),
        ("replay . --json", "cannot be read"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause_and_status_2(arguments, cause, capsys):
    assert main(arguments.split()) == 2
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
    assert cause in printed.err


def test_a_lowered_count_is_said_but_not_in_the_json(capsys):
    assert (
        main(
            [
                "simulate",
                "--cards",
                "50",
                "--range",
                "short",
                "--matches",
                "1",
                "--seed",
                "1",
                "--json",
            ]
        )
        == 0
    )
    printed = capsys.readouterr()
    assert "lowered to 49" in printed.err
    assert json.loads(printed.out)["matches"] == 1


def modules_after(code):
    script = f"import sys\n{code}\nprint(*sys.modules, file=sys.stderr)"
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=asset(), capture_output=True, text=True, check=True
    )
    return set(ran.stderr.split())


def test_a_headless_command_never_loads_pygame():
    loaded = modules_after(
        "from game.cli.main import main; main(['simulate', '--seed', '1', '--matches', '1'])"
    )
    assert "game.match.match" in loaded
    assert "pygame" not in loaded


def test_nothing_slow_is_imported_on_the_way_to_the_menu():
    loaded = modules_after("import game.cli.main, game.ui.launch")
    assert "game.ui.scenes.menu.scene" in loaded
    assert (
        loaded & {"fsrs", "websockets", "segno", "budoux", "asyncio", "game.match.match"} == set()
    )
