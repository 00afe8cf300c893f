"""A little picture of each drill, made of cards."""

from typing import NamedTuple

from game.coach.drills.run import Kind
from game.ui.art.canvas import Canvas
from game.ui.art.cards import card_sprite
from game.ui.shell.box import Box


class _Card(NamedTuple):
    """Measured in the picture's height, from its middle."""

    poem: int | None
    x: float
    y: float = 0
    angle: int = 0
    width: float = 0.58


_EMBLEMS: dict[Kind, tuple[_Card, ...]] = {
    "today": (_Card(57, -0.36, 0.04, -14), _Card(18, 0, -0.02), _Card(87, 0.36, 0.04, 14)),
    "lessons": (_Card(None, -0.14, 0, -8), _Card(None, -0.04, 0, -3), _Card(87, 0.12, 0, 5)),
    "flipping": (_Card(17, -0.3, 0, 172), _Card(9, 0.3, 0, 20)),
    "friends": (_Card(31, -0.32), _Card(64, 0.32)),
    "changing": (
        _Card(None, -0.5, 0.16, 0, 0.34), _Card(None, -0.2, 0.1, 0, 0.44), _Card(63, 0.3)
    ),
    "positions": tuple(
        _Card(77 if (x, y) == (0, 1) else None, 0.36 * x, 0.23 * y, 0, 0.3)
        for x in (-1, 0, 1)
        for y in (-1, 1)
    ),
}  # fmt: skip


def draw_emblem(kind: Kind, canvas: Canvas, box: Box) -> None:
    (x, y), size = box.centre, min(box.h, box.w / 1.4)
    for card in _EMBLEMS[kind]:
        sprite = card_sprite(card.poem, canvas.px(size * card.width), card.angle)
        canvas.image(sprite, (x + size * card.x, y + size * card.y))
