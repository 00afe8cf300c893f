from pathlib import Path

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_TAB, K_UP

from game.poems.poem import ALL_POEMS
from game.table.home_layout import beginners_layout
from game.table.layout_text import decode_layout, parse_layout
from game.table.territory import Place, Territory
from game.ui.scenes.layouts.editor import LayoutsScene
from game.ui.shell import inputs

SAMPLE = Path(__file__).parents[1] / "fixtures" / "layout-shift-jis.txt"
PLAIN = parse_layout("1-10 | 11-20\n21-40 | 41-60\n61-80 | 81-100")


@pytest.fixture
def editor(game):
    game.app.store.layouts.put("Mine", PLAIN)
    game.app.change_settings(home_layout="Mine")
    game.open(LayoutsScene(game.app))
    game.texts()
    return game.scene


def saved(game, name="Mine"):
    return game.app.store.layouts.get(name).homes


def at(editor, card):
    return editor.sheet.slip_of(card).centre


@pytest.mark.parametrize("size", [(1280, 720), (600, 960)])
@pytest.mark.parametrize("target", [2, 15, 21, 60, 80, 81])
def test_a_dragged_card_takes_the_place_where_it_is_dropped_and_is_saved(
    game, editor, size, target
):
    game.resize(size)
    game.texts()
    game.drag(at(editor, 5), at(editor, target))
    assert saved(game) == PLAIN.homes.with_card(5, PLAIN.homes.place_of(target))


def test_a_click_only_chooses_a_card(game, editor):
    game.click(at(editor, 17))
    assert game.shows("No. 17")
    assert saved(game) == PLAIN.homes


def test_a_card_dropped_off_the_mat_goes_back(game, editor):
    game.drag(at(editor, 5), at(editor, 70), (5, 5))
    assert editor.draft.homes == saved(game) == PLAIN.homes


def test_a_drag_ends_harmlessly_when_the_window_loses_focus(game, editor):
    game.give(inputs.PointerDown(0, at(editor, 5)))
    game.give(inputs.PointerMove(0, at(editor, 70)))
    game.give(inputs.FocusLost(0))
    assert editor.draft.homes == saved(game) == PLAIN.homes


def test_the_keys_choose_carry_and_put_down_a_card(game, editor):
    game.key(K_RIGHT, K_RETURN, K_DOWN, K_DOWN, K_RIGHT, K_RETURN)
    assert saved(game).place_of(2) == Place(4, 2)


def test_a_card_carried_past_the_left_edge_comes_in_at_the_right(game, editor):
    game.key(K_RETURN, K_LEFT, K_RETURN)
    assert saved(game).place_of(1) == Place(1, 0)


def test_escape_puts_a_carried_card_back_before_it_leaves(game, editor):
    game.key(K_RETURN, K_DOWN, K_ESCAPE)
    assert game.scene is editor
    assert editor.draft.homes == saved(game) == PLAIN.homes
    game.key(K_ESCAPE)
    assert game.scene is not editor


def test_up_from_the_top_row_reaches_the_buttons(game, editor):
    game.key(K_UP)
    assert editor.form.focus is not editor.sheet


def test_a_card_found_by_typing_is_picked_up(game, editor):
    game.key(K_TAB)
    game.type("chiha")
    game.key(K_RETURN, K_DOWN, K_RETURN)
    assert saved(game).place_of(17).cluster == 3


def test_moves_are_undone_and_redone_in_order(game, editor):
    game.drag(at(editor, 5), at(editor, 70))
    after_one = saved(game)
    game.drag(at(editor, 6), at(editor, 90))
    game.key(pygame.K_z, control=True)
    assert saved(game) == after_one
    game.click("layouts.undo")
    assert saved(game) == PLAIN.homes
    game.key(pygame.K_y, control=True)
    assert saved(game) == after_one


def test_changing_the_beginners_layout_makes_a_copy_that_matches_then_use(game):
    game.open(LayoutsScene(game.app))
    game.key(K_RETURN, K_DOWN, K_RETURN)
    assert game.app.settings.home_layout == "My layout"
    assert saved(game, "My layout") != beginners_layout().homes
    game.key(pygame.K_z, control=True)
    assert saved(game, "My layout") == beginners_layout().homes


def test_a_generated_layout_is_used_only_once_it_is_chosen(game, editor):
    game.click("layouts.new.button")
    game.click("layouts.new.split")
    assert tuple(sorted(saved(game, "My layout"))) == ALL_POEMS
    assert game.app.settings.home_layout == "Mine"
    game.click("layouts.use")
    assert game.app.settings.home_layout == "My layout"


def test_a_renamed_layout_stays_in_use(game, editor):
    game.click("layouts.rename.button")
    game.type(" 大会用 {0} ")
    game.key(K_RETURN)
    assert game.app.store.layouts.names() == [game.app.settings.home_layout] == ["大会用 {0}"]
    assert game.scene is editor


def test_renaming_never_overwrites_another_layout(game, editor):
    game.app.store.layouts.put("Other", beginners_layout())
    game.click("layouts.rename.button")
    game.type("Other")
    game.key(K_RETURN)
    assert game.shows("already a layout")
    assert saved(game, "Other") == beginners_layout().homes


def test_deleting_asks_first_and_falls_back_on_the_beginners_layout(game, editor):
    game.click("layouts.delete.button")
    game.key(K_RETURN)
    assert game.app.store.layouts.names() == ["Mine"]
    game.click("layouts.delete.button")
    game.click("layouts.delete.delete")
    assert game.app.store.layouts.names() == []
    assert game.app.settings.home_layout is None


def test_an_exported_file_holds_the_layout(game, editor):
    game.click("layouts.export.button")
    game.click("layouts.export.file")
    assert decode_layout((game.app.store.folder / "exports" / "Mine.txt").read_bytes()) == PLAIN


def test_copied_text_can_be_pasted_back(game, editor):
    for name in ("export.button", "export.copy", "import.button", "import.paste"):
        game.click(f"layouts.{name}")
    assert saved(game, "My layout") == PLAIN.homes


def test_a_dropped_file_opens_the_editor_and_never_replaces_a_layout(game):
    game.drop(SAMPLE)
    game.click("layouts.import.button")
    game.drop(SAMPLE)
    assert game.app.store.layouts.names() == ["layout-shift-jis", "layout-shift-jis 2"]
    assert [type(scene) for scene in game.app.scenes[1:]] == [LayoutsScene]


def test_a_file_can_be_imported_by_its_typed_path(game, editor):
    game.click("layouts.import.button")
    game.click("layouts.import.path")
    game.type(f'"{SAMPLE}"')
    game.key(K_RETURN)
    assert (game.scene, editor.name) == (editor, "layout-shift-jis")


def test_a_bad_dropped_file_is_explained_and_saves_nothing(game, tmp_path):
    (tmp_path / "short.csv").write_text("1-16\n18-50\n51-100")
    game.drop(tmp_path / "short.csv")
    assert game.shows("short.csv was not imported. Missing: ちは (17).")
    assert game.app.store.layouts.names() == []


def test_a_damaged_saved_layout_is_left_alone_and_not_shown(game):
    game.app.store.shelf("layouts", dict).put("Torn", {"homes": Territory()})
    game.app.change_settings(home_layout="Torn")
    game.open(LayoutsScene(game.app))
    assert game.scene.draft.homes == beginners_layout().homes
    assert game.app.store.layouts.names() == ["Torn"]


@pytest.mark.parametrize(("typed", "card"), [("わたや", 11), ("きみを", 50), ("asabou", 64)])
def test_a_card_is_found_by_its_club_shorthand(game, editor, typed, card):
    game.click("layouts.find")
    game.type(typed)
    assert editor.draft.card == card


def test_a_new_layout_can_be_called_off_with_the_mouse(game, editor):
    game.click("layouts.new.button")
    game.click("layouts.new.cancel")
    assert game.scene is editor and editor.name == "Mine"
