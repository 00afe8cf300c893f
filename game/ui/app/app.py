"""What every scene shares, and the stack that they stand on."""

from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from msgspec.structs import replace

from game.refusal import Refusal
from game.store.store import Store
from game.ui.app.dialog import Dialog
from game.ui.app.pad_keys import PadKeys
from game.ui.app.scene import Scene
from game.ui.app.stage import Stage, in_sight
from game.ui.art.canvas import Canvas
from game.ui.shell import inputs
from game.ui.shell.box import Box
from game.ui.shell.loop import FixedStep
from game.ui.shell.screen import Screen, area_of, is_tall, unit_pixels
from game.ui.widgets import TextField
from game.words import Language, Words
from game.words.system import system_language

if TYPE_CHECKING:
    from game.audio.speakers import Speakers

# No frame for this long: the machine was asleep, or Windows held the window by its title bar.
_ASLEEP_MS = 1500
_PRESSES = inputs.PointerDown | inputs.KeyDown | inputs.PadButton | inputs.PadStick
TEXT_ZOOMS = {"normal": 1.0, "large": 1.2}


class App:
    """The clock, the date and chance all come from outside, so that a test can fix them."""

    def __init__(
        self,
        screen: Screen,
        store: Store,
        clock: Callable[[], float],
        today: Callable[[], datetime],
        new_seed: Callable[[], int],
        open_dropped: Callable[["App", Path], None],
        language: Language | None = None,
    ) -> None:
        self.screen, self.store = screen, store
        self.clock, self.today, self.new_seed = clock, today, new_seed
        self.settings = store.settings.load()
        self.words = Words(language or self.settings.language or system_language())
        self.scenes: list[Scene] = []
        self.pads: tuple[int, ...] = ()
        self.pad_keys = PadKeys()
        self.keyboard_in_use = False
        self.canvas = self._new_canvas()  # the last one drawn on
        self._open_dropped = open_dropped
        self._size = screen.surface.get_size()
        self._steps = FixedStep(clock())
        self._stage = Stage()
        self._shown = False
        self._awake_at = clock()
        screen.set_title(self.words("common.title"))
        if self.settings.full_screen:
            screen.set_full_screen(True)

    @cached_property
    def speakers(self) -> "Speakers":
        from game.audio.recordings.collection import CACHE_FOLDER
        from game.audio.speakers import Speakers

        speakers = Speakers(self.store.folder / CACHE_FOLDER)
        speakers.set_volumes(self.settings.voice_volume, self.settings.effects_volume)
        return speakers

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def running(self) -> bool:
        return bool(self.scenes)

    @property
    def timing(self) -> bool:
        return self.running and self.scene.timing

    @property
    def area(self) -> Box:
        return area_of(self._size)

    @property
    def tall(self) -> bool:
        return is_tall(*self._size)

    @property
    def animation_ms(self) -> float:
        """For what moves. It drops time after a stall, so never time a press by it."""
        return self._steps.ms

    def now_ms(self) -> int:
        """The clock that a match here runs on."""
        return int(self.clock())

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.suspend()
        self._enter(scene)

    def replace(self, scene: Scene) -> None:
        self.scenes.pop().exit()
        self._enter(scene)

    def pop(self) -> None:
        self.close(self.scene)

    def close(self, scene: Scene) -> None:
        """Closes the scene and all that lie over it."""
        while scene in self.scenes:
            self.scenes.pop().exit()
        if self.scenes:
            self._fade(scene)
            self.scene.refresh()
            self.scene.resume()

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().exit()

    def tell(self, news: str | Refusal) -> None:
        """A notice that waits for OK."""
        self.push(Dialog(self, news if isinstance(news, str) else self.words.explain(news)))

    def toast(self, text: str) -> None:
        """A message that goes by itself."""
        self._stage.toast(text, self.animation_ms)
        self.scene.redraw()

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.store.settings.save(before, self.settings)
        if changes.get("language"):
            self.words = Words(changes["language"])
            self.screen.set_title(self.words("common.title"))
        if before.full_screen != self.settings.full_screen:
            self.screen.set_full_screen(self.settings.full_screen)
        if changes.keys() & {"voice_volume", "effects_volume"}:
            self.speakers.set_volumes(self.settings.voice_volume, self.settings.effects_volume)
        self._refresh_all()

    def handle(self, event: inputs.Input) -> None:
        # Whatever woke the machine was not meant for the poem.
        woke_it = self._wake() and isinstance(event, _PRESSES)
        if self.running and not woke_it:
            self._obey(event)
        self._awake_at = self.clock()

    def _obey(self, event: inputs.Input) -> None:
        self._follow_size()
        if isinstance(event, _PRESSES):
            by_keys = not isinstance(event, inputs.PointerDown)
            self.scene.needs_drawing |= by_keys != self.keyboard_in_use
            self.keyboard_in_use = by_keys
        elif isinstance(event, inputs.PadsChanged):
            self.pads = event.pads
            self._refresh_all()
        if isinstance(event, inputs.Exposed):
            self.scene.redraw()
        elif isinstance(event, inputs.CloseAsked):
            if all(scene.close_asked() for scene in self.scenes[::-1]):
                self.quit()
        elif isinstance(event, inputs.KeyDown) and event.key == pygame.K_F11:
            if not event.repeat:
                self.change_settings(full_screen=not self.settings.full_screen)
        elif isinstance(event, inputs.Dropped):
            self._drop(event.path)
        else:
            self.scene.handle(event)

    def frame(self) -> bool:
        self.step()
        changed = self.running and (
            any(scene.needs_drawing for scene in in_sight(self.scenes))
            or self._stage.changing(self.animation_ms)
        )
        if changed:
            self.draw()
        return changed

    def step(self) -> None:
        self._wake()
        self._follow_size()
        for _ in range(self._steps.steps_due(self.clock())):
            for scene in self.scenes[:]:
                if scene in self.scenes:
                    scene.step() if scene is self.scene else scene.step_beneath()
        notices = self.store.database.notices
        if notices and self.running and all(scene.takes_drops for scene in self.scenes):
            self.tell(notices.pop(0))
        self._awake_at = self.clock()

    def draw(self) -> None:
        self.canvas = canvas = self._new_canvas()
        scene = self.scene
        self._stage.draw(canvas, self.area, self.scenes, self.animation_ms)
        self.screen.present()
        self._shown = True
        self._awake_at = self.clock()
        scene.presented(self._awake_at)
        focus = scene.form.focus
        self.screen.take_text(canvas.rect(focus.box) if isinstance(focus, TextField) else None)

    def _wake(self) -> bool:
        """Says whether a sleep has just paused the scene."""
        since = self._awake_at
        return self.running and self.clock() - since > _ASLEEP_MS and self.scene.slept(since)

    def _new_canvas(self) -> Canvas:
        surface = self.screen.surface
        return Canvas(surface, unit_pixels(surface.get_size()), TEXT_ZOOMS[self.settings.text_size])

    def _enter(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._fade(scene)
        scene.enter()

    def _fade(self, scene: Scene) -> None:
        if self._shown and not scene.overlay and not self.settings.reduced_motion:
            self._stage.fade_from(self.screen.surface, self.animation_ms)

    def _drop(self, path: Path) -> None:
        if not all(scene.takes_drops for scene in self.scenes):
            self.toast(self.words("app.drop_later"))
            return
        try:
            self._open_dropped(self, path)
        except Refusal as refusal:
            self.tell(refusal)

    def _follow_size(self) -> None:
        size = self.screen.surface.get_size()
        if size != self._size:
            self._size = size
            self._refresh_all()

    def _refresh_all(self) -> None:
        for scene in self.scenes:
            scene.refresh()
