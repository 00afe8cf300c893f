"""All that the monkey can do. It aims at controls and cards more often than chance would."""

from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame

from game.audio.mixer import close_mixer
from game.match.setup import Seat, Setup
from game.ui.scenes.play.scene import PlayScene
from game.ui.shell import inputs
from game.ui.shell.box import Point
from game.ui.widgets import TextField
from tools.monkey.props import TEXTS
from tools.monkey.rooms import FRIENDS_ROOM
from tools.monkey.sitting import Sitting
from tools.scripted_player import takes_at

SMALL_SIZES = ((480, 480), (640, 480), (480, 760))
_SIZES = (*SMALL_SIZES, (505, 480), (1900, 480), (480, 1500), (1280, 720))
_BUTTONS = (*[inputs.LEFT] * 6, inputs.MIDDLE, inputs.RIGHT, inputs.RIGHT)
_GETTING_ABOUT = (
    pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN, pygame.K_RETURN, pygame.K_SPACE,
    pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN,
)  # fmt: skip
_OTHER_KEYS = (
    *b"abcdefghijklmnopqrstuvwxyz0123456789+-=[],./", *range(pygame.K_F1, pygame.K_F12 + 1),
    *range(pygame.K_KP1, pygame.K_KP0 + 1), pygame.K_KP_ENTER, pygame.K_LSHIFT, pygame.K_UNKNOWN,
    *[pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END] * 2,
    *[pygame.K_PAGEUP, pygame.K_PAGEDOWN] * 3, *_GETTING_ABOUT, ord("é"), ord("ф"),
)  # fmt: skip


class Antics:
    def __init__(self, sitting: Sitting, chance: Random, files: list[Path]) -> None:
        self._sitting, self._chance, self._files = sitting, chance, files

    @property
    def usual_weights(self) -> dict[Callable[[], None], float]:
        return {
            self.click_a_control: 14, self.click: 14, self.take_the_card: 5, self.drag: 6,
            self.half_a_click: 3, self.hover: 6, self.zoom: 3, self.get_about: 14, self.key: 16,
            self.half_a_key: 3, self.escape: 1, self.type: 4, self.paste: 1, self.fill_in: 1,
            self.pad_button: 4, self.pad_stick: 4, self.plug_pads: 0.3, self.drop: 0.15,
            self.resize: 0.03, self.lose_focus: 0.3, self.ask_to_close: 0.05,
            self.lose_sound: 0.02, self.change_the_date: 0.1, self.sleep: 0.1,
            self.meddle_with_rooms: 0.5,
        }  # fmt: skip

    def click_a_control(self) -> None:
        self._sitting.click(self._on_a_control())

    def click(self) -> None:
        self._sitting.click(self._point(), self._chance.choice(_BUTTONS))

    def take_the_card(self) -> None:
        """Without this, few matches would reach their sends and their end."""
        scene = self._sitting.scene
        poem = scene.bout.reading if isinstance(scene, PlayScene) else None
        if not (isinstance(scene, PlayScene) and poem):
            self._sitting.key(pygame.K_RETURN)
        elif spot := scene.table.spots.get(poem.timeline.first.poem):
            self._sitting.click(scene.table.camera.to_screen(spot.centre))
        else:
            self._sitting.key(pygame.K_SPACE)

    def drag(self) -> None:
        sitting, button, at = self._sitting, self._chance.choice(_BUTTONS), self._point()
        sitting.give(inputs.PointerDown(sitting.now, at, button))
        for _ in range(self._chance.randint(1, 4)):
            sitting.game.now += self._chance.choice((0, 4, 30))
            at = self._point()
            sitting.give(inputs.PointerMove(sitting.now, at))
        sitting.give(inputs.PointerUp(sitting.now, at, button))

    def half_a_click(self) -> None:
        half = self._chance.choice((inputs.PointerDown, inputs.PointerUp))
        self._sitting.give(half(self._sitting.now, self._point(), self._chance.choice(_BUTTONS)))

    def hover(self) -> None:
        self._sitting.give(inputs.PointerMove(self._sitting.now, self._point()))

    def zoom(self) -> None:
        chance, now, at = self._chance, self._sitting.now, self._point()
        wheel = inputs.Wheel(now, at, chance.choice((-40, -1, -1, 0, 0.2, 1, 1, 40)))
        pinch = inputs.Pinch(now, at, chance.choice((-0.2, 0, 0.9, 1, 1.1, 3)))
        self._sitting.give(chance.choice((wheel, wheel, pinch)))

    def get_about(self) -> None:
        self._sitting.key(self._chance.choice(_GETTING_ABOUT), shift=self._seldom())

    def key(self) -> None:
        self._sitting.key(self._chance.choice(_OTHER_KEYS), self._seldom(), self._seldom())

    def half_a_key(self) -> None:
        now, key = self._sitting.now, self._chance.choice(_OTHER_KEYS)
        down = inputs.KeyDown(now, key, repeat=self._seldom())
        self._sitting.give(self._chance.choice((down, down, inputs.KeyUp(now, key))))

    def escape(self) -> None:
        self._sitting.key(pygame.K_ESCAPE)

    def type(self) -> None:
        """SDL's text has no NUL in it, and comes in short pieces."""
        text = self._chance.choice(TEXTS).replace("\0", "")[:32]
        self._sitting.give(inputs.Typed(self._sitting.now, text, composing=self._seldom()))

    def paste(self) -> None:
        self._sitting.game.screen.clipboard = self._chance.choice(TEXTS)
        self._sitting.key(pygame.K_v, control=True)

    def fill_in(self) -> None:
        sitting = self._sitting
        if fields := [each for each in sitting.scene.form.controls if isinstance(each, TextField)]:
            sitting.click(self._chance.choice(fields).box.centre)
        sitting.key(pygame.K_a, control=True)
        self.paste()
        sitting.key(pygame.K_RETURN)

    def pad_button(self) -> None:
        button = self._chance.choice((0, 0, 0, 0, 0, 0, *range(12)))
        self._sitting.give(inputs.PadButton(self._sitting.now, self._chance.randrange(5), button))

    def pad_stick(self) -> None:
        x, y = self._chance.choices((-1, -0.4, 0, 0, 0.7, 1), k=2)
        self._sitting.give(inputs.PadStick(self._sitting.now, self._chance.randrange(5), x, y))

    def plug_pads(self) -> None:
        pads = tuple(pad for pad in range(5) if self._chance.random() < 0.6)
        self._sitting.give(inputs.PadsChanged(self._sitting.now, pads))

    def drop(self) -> None:
        self._sitting.give(inputs.Dropped(self._sitting.now, self._chance.choice(self._files)))

    def resize(self) -> None:
        self._sitting.game.resize(self._chance.choice(_SIZES))

    def lose_focus(self) -> None:
        self._sitting.give(inputs.FocusLost(self._sitting.now))

    def ask_to_close(self) -> None:
        self._sitting.give(inputs.CloseAsked(self._sitting.now))

    def lose_sound(self) -> None:
        close_mixer()

    def change_the_date(self) -> None:
        self._sitting.game.days_later = self._chance.choice((-20_000, -1, 0, 0.6, 1, 30, 20_000))

    def sleep(self) -> None:
        self._sitting.game.now += self._chance.choice((2000, 20_000, 8 * 3_600_000))

    def meddle_with_rooms(self) -> None:
        """A friend comes, goes or opens a room; or a connection drops, or the port is taken."""
        rooms, chance = self._sitting.rooms, self._chance
        name, script = chance.choice(TEXTS), takes_at(chance.choice((300, 2000, 60_000)))
        what = chance.choice(("comes", "comes", "comes", "goes", "opens", "drops", "port"))
        if what == "port":
            rooms.port_busy = not rooms.port_busy
        elif what == "opens" and not rooms.friends:
            setup = Setup(seats=(Seat(""),) * 2, seed=0, format="one-on-one", cards=(2,))
            rooms.invite(FRIENDS_ROOM, name, script, setup)
        elif what == "goes" and rooms.friends:
            party = chance.choice(list(rooms.friends))
            del rooms.friends[party]
            party.leave()
        elif what == "drops" and rooms.wires:
            wire = chance.choice(rooms.wires)
            wire.cut()
            wire.down_until_ms = rooms.clock() + chance.choice((0, 3000, 25_000))
        elif what == "comes" and rooms.wires and rooms.wires[-1].invite != FRIENDS_ROOM:
            rooms.invite(rooms.wires[-1].invite, name, script)

    def _seldom(self) -> bool:
        return self._chance.random() < 0.15

    def _on_a_control(self) -> Point:
        controls, chance = self._sitting.scene.form.controls, self._chance
        box = chance.choice(controls).box if controls else self._sitting.game.app.area
        return box.x + box.w * chance.random(), box.y + box.h * chance.random()

    def _point(self) -> Point:
        """A drag can leave the window."""
        scene, chance = self._sitting.scene, self._chance
        if isinstance(scene, PlayScene) and scene.table.spots and chance.random() < 0.6:
            spot = chance.choice(list(scene.table.spots.values()))
            return scene.table.camera.to_screen(spot.centre)
        box = self._sitting.game.app.area.inset(chance.choice((0, 100, 100, 200, 200, -2000)))
        return box.x + box.w * chance.random(), box.y + box.h * chance.random()
