"""The game under the monkey's hands: launched again whenever it is closed, and watched."""

from collections import Counter
from pathlib import Path

from game.ui.app import Scene
from game.ui.scenes.menu.scene import MenuScene, open_menu
from game.ui.scenes.play.scene import PlayScene
from game.ui.shell import inputs
from game.ui.shell.loop import STEP_MS
from game.words import Language
from tools.monkey.rooms import Rooms
from tools.puppet import Puppet

_DATA = Path("data")
_LONGEST_STEP_MS = 700  # any longer would soon be taken for a stall


class Sitting:
    game: Puppet

    def __init__(self, seed: int, size: tuple[int, int], language: Language) -> None:
        self.rooms = Rooms(lambda: self.game.app.now_ms(), seed)
        self.inputs: Counter[type[Scene]] = Counter()  # by the scene that was on top
        self._seed, self._size, self._language = seed, size, language

    @property
    def now(self) -> float:
        return self.game.now

    @property
    def scene(self) -> Scene:
        return self.game.scene

    def launch(self, now: float = 0) -> None:
        self.game = Puppet(_DATA, self._size, self._language, self._seed * 1000 + round(now))
        self.game.now = now
        self.game.app.replace(MenuScene(self.game.app))

    def give(self, event: inputs.Input) -> None:
        self.inputs[type(self.scene)] += 1
        self.game.give(event)
        self._keep_running()

    def key(self, key: int, shift: bool = False, control: bool = False) -> None:
        self.give(inputs.KeyDown(self.now, key, shift, control))
        self.give(inputs.KeyUp(self.now, key))

    def click(self, at: tuple[float, float], button: int = inputs.LEFT) -> None:
        self.give(inputs.PointerDown(self.now, at, button))
        self.give(inputs.PointerUp(self.now, at, button))

    def wait(self, ms: float = STEP_MS) -> None:
        while ms > 0:
            step_ms = min(ms, _LONGEST_STEP_MS)
            ms -= step_ms
            self.game.now += step_ms
            self.game.app.step()
            self.rooms.step()
            self._keep_running()
            if self._awaits_a_frame:
                self.game.texts()

    def close(self) -> None:
        self.game.close()

    @property
    def _awaits_a_frame(self) -> bool:
        """A reading's clock starts with the frame that shows its first kana. Others can go."""
        scene = self.scene
        if isinstance(scene, PlayScene):
            return scene.timing and scene.bout.narrator.first_kana_due
        return scene.timing and scene.needs_drawing

    def _keep_running(self) -> None:
        if not self.game.app.running:
            self.close()
            self.launch(self.now)
            self.game.app.quit()
            open_menu(self.game.app)
