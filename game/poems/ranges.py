"""The ready-made sets of poems."""

from game.poems.kimariji import kimariji
from game.poems.poem import ALL_POEMS

BLOCKS = {f"{first}-{first + 19}": ALL_POEMS[first - 1 : first + 19] for first in ALL_POEMS[::20]}

# The five sets of twenty that schools use.
COLOURS = {
    "blue": (3, 5, 6, 12, 14, 24, 30, 31, 50, 57, 61, 62, 69, 70, 74, 75, 76, 82, 91, 100),
    "pink": (1, 4, 13, 16, 22, 28, 34, 40, 48, 51, 58, 65, 66, 72, 73, 80, 83, 84, 86, 97),
    "yellow": (2, 7, 10, 18, 32, 33, 37, 39, 46, 47, 55, 60, 78, 79, 81, 85, 87, 89, 94, 96),
    "green": (8, 9, 11, 15, 17, 20, 23, 26, 29, 35, 36, 38, 41, 42, 54, 59, 68, 71, 92, 93),
    "orange": (19, 21, 25, 27, 43, 44, 45, 49, 52, 53, 56, 63, 64, 67, 77, 88, 90, 95, 98, 99),
}

RANGE_NAMES = ("all", *BLOCKS, "short", *COLOURS)


def named_range(name: str) -> tuple[int, ...]:
    if name == "all":
        return ALL_POEMS
    if name == "short":
        return tuple(number for number in ALL_POEMS if len(kimariji(number)) <= 2)
    return (BLOCKS | COLOURS)[name]
