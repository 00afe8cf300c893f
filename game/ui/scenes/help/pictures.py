"""The help pages' illustrations, made of the game's real cards."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from game.poems import poem
from game.poems.kimariji import kimariji, one_kana_poems
from game.poems.poem import ALL_POEMS
from game.poems.romaji import romaji
from game.table.field import FIELD_SIZE, Field
from game.table.home_layout import beginners_layout
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.lettering import Align
from game.ui.art.palette import CREAM, GOLD, INK, MIST, TATAMI
from game.ui.art.poets import poet_picture
from game.ui.art.reading_card import reading_card
from game.ui.board.names import poet_name
from game.ui.shell.box import Box

_CHIHAYA = 17
_FRIENDS = (31, 64, 15, 50, 11, 76)
_FAMOUS_POETS = (1, 9, 86, 57, 97)
_cached_poet = lru_cache(maxsize=len(_FAMOUS_POETS))(poet_picture)


def _two_halves(app: App, canvas: Canvas, box: Box) -> None:
    shown = poem(_CHIHAYA)
    box = box.middle(box.w, box.w * 0.3)
    reading, box = box.cut_left(box.h * CARD_ASPECT, 16)
    card, box = box.cut_right(reading.w, 16)
    canvas.image(reading_card(_CHIHAYA, canvas.px(reading.w)), reading.centre)
    canvas.image(card_sprite(_CHIHAYA, canvas.px(card.w)), card.centre)
    halves = (("hear", slice(0, 2), -1), ("take", slice(3, 5), 1))
    for part, (key, phrases, way) in zip(box.rows(2, 12), halves, strict=True):
        caption, kana, sound = part.inset(26, 8).rows([1, 1.3, 1])
        align: Align = "left" if way < 0 else "right"
        canvas.text(app.words(f"help.picture.{key}"), caption, 18, GOLD, align)
        canvas.text(" ".join(shown.historical[phrases]), kana, 24, CREAM, align)
        canvas.text(" ".join(map(romaji, shown.reading[phrases])), sound, 16, MIST, align)
        x, y = part.x if way < 0 else part.right, part.centre[1]
        canvas.polygon([(x, y), (x - way * 14, y - 11), (x - way * 14, y + 11)], GOLD)


def _cards_with_kimariji(cards: Sequence[int], app: App, canvas: Canvas, box: Box) -> None:
    pitch = box.w / len(cards)
    row = box.middle(box.w, pitch / CARD_ASPECT + 56)
    for cell, card in zip(row.columns(len(cards), 10), cards, strict=True):
        caption, room = cell.cut_bottom(56, 4)
        width = canvas.px(room.fit(CARD_ASPECT).w)
        canvas.image(card_sprite(card, width, 0, app.settings.dakuten), room.centre)
        kana, sound = caption.rows([3, 2])
        deciding = kimariji(card)
        canvas.text(deciding, kana, 28 if len(deciding) == 1 else 19, GOLD, "centre", brush=True)
        canvas.text(romaji(deciding), sound, 17, MIST, "centre")


def _scattered(_app: App, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, TATAMI)
    cells = box.inset(24, 14).columns(7)
    for index, (cell, angle) in enumerate(zip(cells, (-9, 6, -3, 12, -7, 4, -11), strict=True)):
        width = canvas.px(cell.inset(11, 24).fit(CARD_ASPECT).w)
        centre = cell.moved(0, 14 if index % 2 else -14).centre
        canvas.image(card_sprite(ALL_POEMS[index * 13 + 3], width, angle), centre)


def _field(app: App, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, TATAMI)
    mat = box.inset(10).fit(FIELD_SIZE[0] / FIELD_SIZE[1])
    scale, (x, y) = mat.w / FIELD_SIZE[0], mat.centre
    field = Field([beginners_layout().arranged(ALL_POEMS[seat::4]) for seat in (0, 1)])
    for spot in field.spots.values():
        sprite = card_sprite(spot.card, canvas.px(50 * scale), round(spot.angle))
        canvas.image(sprite, (x + spot.x * scale, y + spot.y * scale))
    margin = box.cut_left(mat.x - box.x)[0].inset(8)
    for half, key in zip(margin.rows(2), ("theirs", "yours"), strict=True):
        canvas.text(app.words(f"help.picture.{key}"), half, 18, INK, "right", wrap=True)


def _poets(app: App, canvas: Canvas, box: Box) -> None:
    canvas.panel(box, CREAM)
    row = box.inset(12).middle(box.w, box.w / len(_FAMOUS_POETS) + 36)
    for cell, number in zip(row.columns(len(_FAMOUS_POETS), 12), _FAMOUS_POETS, strict=True):
        caption, room = cell.cut_bottom(40, 2)
        canvas.image(_cached_poet(number, canvas.px(room.fit(1).w)), room.centre)
        name = poet_name(poem(number), app.words.language)
        canvas.text(name, caption, 15, INK, "centre", wrap=True)


def _one_kana_cards(app: App, canvas: Canvas, box: Box) -> None:
    _cards_with_kimariji(one_kana_poems(), app, canvas, box)


PICTURES: dict[str, Callable[[App, Canvas, Box], None]] = {
    "basics": _two_halves,
    "kimariji": _one_kana_cards,
    "classic": _scattered,
    "competition": _field,
    "tips": partial(_cards_with_kimariji, _FRIENDS),
    "history": _poets,
}
