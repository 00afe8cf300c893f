"""Every scene in every state worth looking at, for screenshots and for the overflow test.

Each module here has `SCENES`: names, and functions that bring a fresh game to that state.
"""

import importlib
import pkgutil
from collections.abc import Callable

from tools.puppet import Puppet

Pose = Callable[[Puppet], None]

SIZES = {"small": (960, 540), "usual": (1280, 720), "large": (1920, 1080), "tall": (600, 960)}


def topics() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.name[0] != "_"]


def poses(topic: str) -> dict[str, Pose]:
    scenes: dict[str, Pose] = importlib.import_module(f"{__name__}.{topic}").SCENES
    return {f"{topic}-{name}": pose for name, pose in scenes.items()}
