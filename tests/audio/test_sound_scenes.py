import pygame

from game.ui.scenes.sound.browser import BrowserScene
from game.ui.scenes.sound.settings import SoundScene
from game.ui.shell import inputs
from tools.gallery import sound as poses


def finish_listening(game):
    game.scene.job.wait()
    game.wait(20)


def test_the_built_in_reader_is_called_synthesised_and_credited(game):
    poses.settings(game)
    assert game.shows("Built-in (synthesised)")
    assert game.shows("CC BY 3.0")


def test_a_volume_stops_at_its_end_and_leaves_the_other_alone(game):
    poses.settings(game)
    game.key(pygame.K_TAB, *[pygame.K_RIGHT] * 4)
    assert (game.app.settings.voice_volume, game.app.settings.effects_volume) == (100, 60)


def test_a_volume_follows_a_drag_past_the_end_of_its_slider_and_no_further_move(game):
    poses.settings(game)
    slider = game.control("sound.effects_volume").box
    game.drag(slider.centre, (0, 0))
    game.give(inputs.PointerMove(game.now, slider.centre))
    assert (game.app.settings.voice_volume, game.app.settings.effects_volume) == (90, 0)


def test_tapping_along_saves_the_delay(game):
    poses.tap_result(game)
    game.key(pygame.K_RETURN)
    assert game.app.settings.sound_delay_ms == 240
    assert isinstance(game.scene, SoundScene)


def test_a_dropped_folder_is_shown_and_becomes_the_reader_only_when_chosen(game, folder_of, clip):
    folder = folder_of({"I-002A.ogg": clip(2, 1)})
    game.drop(folder)
    finish_listening(game)
    assert game.shows("I-002A.ogg")
    assert game.app.settings.recordings is None
    game.key(pygame.K_RETURN)
    assert game.app.speakers.voice("club", game.app.settings.recordings).is_recorded(2, 1)


def test_a_cd_rip_cannot_be_chosen(game):
    poses.SCENES["cd-rip"](game)
    assert game.shows("CD tracks")
    assert [control.name for control in game.scene.form.controls] == ["Back"]


def test_the_browser_leads_to_a_reader_who_is_remembered_when_set_aside(game, folder_of, clip):
    folder = folder_of({"002a.ogg": clip(2, 1)})
    poses.settings(game)
    game.open(BrowserScene(game.app, folder.parent))
    game.click("reader")
    game.click("sound.browse.use")
    finish_listening(game)
    game.click("recordings.use")
    game.click("sound.reader")
    assert game.app.settings.recordings is None
    game.click("sound.reader")
    assert game.app.settings.recordings == str(folder.resolve())


def test_a_mistyped_path_is_named(game, tmp_path):
    game.open(BrowserScene(game.app, tmp_path))
    game.click("sound.browse.path")
    game.key(pygame.K_a, control=True)
    game.type('"nowhere"')
    game.key(pygame.K_RETURN)
    assert game.shows(f"There is no folder or zip at {tmp_path / 'nowhere'}.")
