import pygame
import pytest
from msgspec.structs import replace

from game.computers.levels import LEVELS
from game.computers.skill import custom_skill
from game.match.dealing import deal
from game.match.setup import Seat
from game.poems.ranges import COLOURS
from game.store.progress import Progress
from game.ui.scenes.custom import scene as custom
from game.ui.scenes.custom.draft import Chair, Draft
from game.ui.scenes.custom.scene import CustomScene
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.ranges import range_options
from game.ui.shell.inputs import PadsChanged


@pytest.fixture
def start(game, monkeypatch):
    """Presses Start, and gives the set-up and controls that a match would have begun with."""
    begun = []
    monkeypatch.setattr(custom, "start_match", lambda app, s, controls: begun.append((s, controls)))

    def press():
        game.click("common.start")
        return begun.pop() if begun else None

    return press


def opened(game, tab="match", together=False):
    game.open(CustomScene(game.app, together))
    game.click(f"custom.tab.{tab}")


def step(game, control, times=1):
    for _ in range(times):
        box = game.control(control).box
        game.click((box.right - 5, box.centre[1]))


def write(game, field, text):
    game.click(field)
    game.key(pygame.K_a, control=True)
    game.type(text)


@pytest.mark.parametrize("together", [False, True])
def test_enter_alone_starts_a_match(game, together):
    game.open(CustomScene(game.app, together))
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, PlayScene)


def test_a_family_finds_two_people_seated_with_both_ways_explained_and_their_keys(game, start):
    game.open(CustomScene(game.app, together=True))
    explained = {game.app.words(f"custom.way.{way}.about") for way in ("buzzers", "own")}
    assert explained | {"Q", "P"} <= set(game.texts())
    setup, controls = start()
    assert setup.seats == (Seat("", profile=1), Seat(""))
    assert controls == Controls()


def test_each_person_has_a_name_hints_and_a_delay_of_their_own(game, start):
    opened(game, "seats", together=True)
    write(game, "Name (Player 2)", " はなこ ")
    step(game, "Seat 2: hints", 2)
    step(game, "Seat 1: delay", 3)
    assert start()[0].seats == (Seat("", delay_ms=300, profile=1), Seat("はなこ", hints="kimariji"))


def test_a_profile_names_its_seat_and_cannot_be_taken_from_another(game, start):
    Progress(game.app.store).add("Ken")
    opened(game, "seats", together=True)
    step(game, "Seat 2: profile")
    assert start()[0].seats[1] == Seat("Ken", profile=2)
    step(game, "Seat 2: profile")
    assert [(seat.name, seat.profile) for seat in start()[0].seats] == [("", 1), ("", None)]


def test_no_two_people_can_choose_the_same_controls(game, start):
    opened(game, "seats", together=True)
    game.click("custom.add.person")
    game.click("custom.way.own.title")
    seen = set()
    for _ in range(6):
        step(game, "Seat 1: controls")
        controls = start()[1]
        assert (controls.way, controls.devices[1:3]) == ("own", ("wasd", "arrows"))
        seen.add(controls.devices[0])
    assert seen == {"mouse", "ijkl", "pad1", "pad2", "pad3", "pad4"}


def test_a_chosen_gamepad_is_said_to_be_missing_until_it_is_plugged_in(game):
    opened(game, "seats", together=True)
    game.click("custom.way.own.title")
    step(game, "Seat 2: controls", 3)
    assert game.shows("Gamepad 1 is not plugged in")
    game.give(PadsChanged(game.now, (0,)))
    assert not game.shows("not plugged in")


def test_every_computer_can_be_seated_and_computers_can_play_alone(game, start):
    opened(game, "seats")
    offered = set()
    for _ in range(len(LEVELS) + 1):
        step(game, "Seat 1: player")
        offered.add(start()[0].seats[0].computer)
    assert offered == {*LEVELS, "custom"}
    assert game.shows("watch 2 computers")


def test_a_custom_computer_plays_with_the_three_things_set(game, start):
    opened(game, "seats")
    step(game, "Seat 2: player", 3)
    for control in ("poems known", "speed", "faults"):
        step(game, f"Seat 2: {control}")
    assert start()[0].seats[1] == Seat("", "custom", custom_skill(0.65, 2000, 0.15))


def test_one_on_one_seats_two_and_scattered_play_gets_the_others_back(game, start):
    opened(game, "seats")
    step(game, "custom.add.computer", 2)
    game.click("custom.tab.match")
    step(game, "custom.format.label")
    assert len(start()[0].seats) == 2
    step(game, "custom.format.label")
    assert len(start()[0].seats) == 4


def test_a_lone_player_is_given_an_opponent_in_one_on_one():
    draft = Draft((Chair(),), format="one-on-one").with_chair(1, player="hard")
    assert [chair.player for chair in draft.seated] == ["person", "hard"]


def test_sides_can_be_one_card_each_or_uneven(game, start):
    opened(game)
    step(game, "custom.format.label")
    game.click("1")
    assert start()[0].cards == (1, 1)
    game.click("custom.tab.seats")
    step(game, "Seat 2: cards", 3)
    assert start()[0].cards == (1, 4)


def test_competition_brings_its_own_format_count_and_speed(game, start):
    opened(game)
    step(game, "custom.rules.label")
    step(game, "custom.memorising_s.label", 3)
    setup = start()[0]
    assert (setup.format, setup.cards, setup.speed) == ("one-on-one", (25, 25), "club")
    assert setup.memorising_s == 60


def test_a_count_too_large_for_the_range_is_lowered_in_plain_view(game, start):
    opened(game)
    game.click("50")
    game.click("custom.tab.poems")
    step(game, "custom.poems.range", 7)
    assert game.shows("With 20 poems in play, the count is lowered to 20 cards.")
    assert start()[0].poems == COLOURS["blue"]


def test_no_seed_deals_afresh_and_the_last_one_can_be_used_again(game, start):
    opened(game)
    first, second = start()[0], start()[0]
    assert deal(first) != deal(second)
    game.click(f"Use the last seed again ({second.seed})")
    assert start()[0] == second


@pytest.mark.parametrize(("typed", "seed"), [("0", 0), (" ２０２６ ", 2026), ("-7", -7)])
def test_a_seed_is_taken_as_people_type_it(game, start, typed, seed):
    opened(game)
    write(game, "custom.seed.prompt", typed)
    assert start()[0].seed == seed


@pytest.mark.parametrize("typed", ["abc", "1.5", "-", "1 2"])
def test_a_seed_that_is_no_number_is_named_and_nothing_starts(game, start, typed):
    opened(game)
    write(game, "custom.seed.prompt", typed)
    assert game.shows(f"“{typed}” is not a whole number")
    assert start() is None


def test_a_list_is_taken_as_people_type_it_and_its_bad_part_is_named(game, start):
    opened(game, "poems")
    write(game, "custom.poems.prompt", "１〜３、５７ ちは")
    assert start()[0].poems == (1, 2, 3, 17, 57)
    write(game, "custom.poems.prompt", "1-3, 101")
    assert game.shows("“101”")
    assert start() is None


def test_the_grid_picks_poems_by_pointer_and_by_keys(game, start):
    opened(game, "poems")
    game.click("custom.poems.clear")
    grid = game.control("poem grid").box
    game.click((grid.x + 5, grid.y + 5))
    game.key(pygame.K_DOWN, pygame.K_RIGHT, pygame.K_SPACE)
    assert start()[0].poems == (1, 12)


def save_set(game, name, poems):
    write(game, "custom.poems.prompt", poems)
    write(game, "custom.poems.name", name)
    game.click("common.save")


def test_a_saved_set_becomes_a_range_and_is_replaced_or_deleted_only_on_a_yes(game):
    sets = game.app.store.poem_sets
    opened(game, "poems")
    save_set(game, "正月", "1-3")
    assert "正月" in range_options(game.app).values()
    save_set(game, "正月", "4-6")
    assert sets.get("正月") == (1, 2, 3)
    game.click("custom.poems.replace")
    game.click("custom.poems.delete")
    assert sets.get("正月") == (4, 5, 6)
    game.click("common.delete")
    assert sets.names() == []
    assert game.shows("4-6")


def test_the_choices_are_remembered_apart_from_the_familys_until_reset(game, start):
    opened(game)
    game.click("50")
    game.click("common.back")
    opened(game, together=True)
    assert start()[0].cards == (20,)
    game.click("common.back")
    opened(game)
    assert start()[0].cards == (50,)
    game.click("custom.reset")
    assert start()[0].cards == (20,)


def test_what_was_deleted_since_the_last_visit_is_let_go(game, start):
    stale = Draft((Chair(profile=9), Chair("retired")), range="set:gone", typed_poems="1-30")
    saved = replace(stale, controls=Controls(devices=("wheel", "wasd", "wasd")))
    game.app.store.shelf("custom set-ups", Draft).put("custom", saved)
    opened(game, "seats")
    setup, controls = start()
    assert setup.seats == (Seat(""), Seat("", "easy"))
    assert len(setup.poems) == 30
    assert controls.devices == ("wasd", "mouse", "arrows", "ijkl")
