"""Indigo, vermilion and a little gold, around washi and tatami."""

Colour = tuple[int, int, int]

NIGHT = (18, 24, 43)
INDIGO = (29, 39, 66)
PANEL = (39, 52, 86)
RAISED = (56, 73, 116)
LINE = (84, 102, 148)
MIST = (178, 189, 214)  # quiet text on indigo
CREAM = (247, 240, 221)
WHITE = (255, 255, 255)
INK = (33, 29, 28)
FADED_INK = (104, 94, 82)
VERMILION = (200, 62, 42)
CORAL = (255, 146, 122)  # vermilion's meaning, as text on indigo
GOLD = (224, 181, 82)
JADE = (122, 204, 152)
CARD_GREEN = (31, 84, 58)
TATAMI = (190, 183, 124)

SEAT_COLOURS: tuple[Colour, ...] = (
    (104, 190, 255),
    (255, 138, 112),
    (142, 216, 130),
    (218, 164, 255),
)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue
