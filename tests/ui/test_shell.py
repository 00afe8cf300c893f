import pygame

from game.ui.shell import inputs, loop
from game.ui.shell.loop import FixedStep
from game.ui.shell.screen import area_of
from game.ui.shell.translator import Translator


def translated(*events, translator=None):
    translator = translator or Translator(lambda point: (point[0] / 2, point[1] / 2))
    found = (translator.translate(pygame.Event(kind, **details), 7.0) for kind, details in events)
    return [event for event in found if event]


def test_a_tap_presses_exactly_once_and_at_the_scaled_position():
    tap = (
        (pygame.FINGERDOWN, {"x": 0.1, "y": 0.1}),
        (pygame.MOUSEBUTTONDOWN, {"pos": (80, 40), "button": 1, "touch": True}),
    )
    assert translated(*tap) == [inputs.PointerDown(7.0, (40, 20))]


def test_the_wheel_is_never_a_press():
    assert translated((pygame.MOUSEBUTTONDOWN, {"pos": (1, 1), "button": 4})) == []


def test_a_held_key_is_marked_as_repeating():
    down, up = (pygame.KEYDOWN, {"key": 97, "mod": 0}), (pygame.KEYUP, {"key": 97})
    keys = [e for e in translated(down, down, up, down) if isinstance(e, inputs.KeyDown)]
    assert [key.repeat for key in keys] == [False, True, False]


def test_a_gamepad_that_is_plugged_back_in_gets_its_number_back():
    translator = Translator(lambda point: point)
    for instance in (10, 11):
        translator.pads.plug_in(instance, 0)
    pulled = translated((pygame.JOYDEVICEREMOVED, {"instance_id": 10}), translator=translator)
    assert pulled == [inputs.PadsChanged(7.0, (1,))]
    translator.pads.plug_in(12, 0)
    presses = [(pygame.JOYBUTTONDOWN, {"instance_id": n, "button": 0}) for n in (10, 11, 12)]
    assert [press.pad for press in translated(*presses, translator=translator)] == [1, 0]


def test_a_window_of_any_size_has_at_least_the_room_that_scenes_are_laid_out_for():
    assert area_of((960, 540))[2:] == area_of((3840, 2160))[2:] == (1280, 720)
    assert area_of((360, 800))[2:] == (720, 1600)


def test_the_fixed_step_interpolates_and_drops_the_time_of_a_stall():
    steps = FixedStep(0)
    assert (steps.steps_due(40), round(steps.ms)) == (2, 40)
    assert steps.steps_due(10_000) == 5
    assert steps.ms < 140


class Counted:
    def __init__(self, timing):
        self.timing, self.now, self.frames, self.polls = timing, 0.0, 0, 0

    @property
    def running(self):
        return self.now < 1000

    def frame(self):
        self.frames += 1
        return True

    def poll(self, clock):
        self.polls += 1
        return ()

    def sleep(self, seconds):
        self.now += seconds * 1000 + 1e-6


def test_input_is_polled_every_quarter_millisecond_only_while_time_counts():
    timing, resting = Counted(True), Counted(False)
    for game in (timing, resting):
        loop.run(game, game.poll, lambda game=game: game.now, game.sleep)
    assert timing.frames == resting.frames == 60
    assert timing.polls >= 4000
    assert resting.polls == 120
