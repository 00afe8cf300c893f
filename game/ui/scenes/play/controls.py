"""How several people share one machine."""

from typing import Annotated, Literal

import msgspec
import pygame

from game.words import Words

Way = Literal["buzzers", "own"]

# A seat's buzzer is its key or any button of its gamepad: the first person has the first of each.
BUZZER_KEYS = (pygame.K_q, pygame.K_p, pygame.K_z, pygame.K_m)


class KeyCluster(msgspec.Struct, frozen=True):
    up: int
    left: int
    down: int
    right: int
    press: int


CLUSTERS = {
    "wasd": KeyCluster(pygame.K_w, pygame.K_a, pygame.K_s, pygame.K_d, pygame.K_e),
    "ijkl": KeyCluster(pygame.K_i, pygame.K_j, pygame.K_k, pygame.K_l, pygame.K_o),
    "arrows": KeyCluster(
        pygame.K_UP, pygame.K_LEFT, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RETURN
    ),
}
PADS = ("pad1", "pad2", "pad3", "pad4")  # by the numbers in `app.pads`, from 0
DEVICES = ("mouse", "wasd", "arrows", "ijkl", *PADS)


class Controls(msgspec.Struct, frozen=True):
    way: Way = "buzzers"
    choosing_ms: Annotated[int, msgspec.Meta(ge=500, le=10_000)] = 2000
    choosing_counts: bool = False  # among people alone too, so that experts gain nothing by it
    devices: tuple[str, ...] = DEVICES[:4]  # for own controls: one a person, in seat order


def device_name(device: str, words: Words) -> str:
    if device in PADS:
        return words("controls.pad", number=PADS.index(device) + 1)
    return words(f"controls.{device}")


def buzzer_name(person: int) -> str:
    return chr(BUZZER_KEYS[person]).upper()
