"""The button panel: the table's cards by their writing, in kana order. None ever changes place."""

import math
from collections.abc import Iterable

from game.poems import poem
from game.poems.kana import shared_opening
from game.rules import Game
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CREAM, GOLD, INK, NIGHT, PANEL, mixed
from game.ui.board.table_view import Look
from game.ui.shell.box import Box, Point

_ROWS = 17
_ROWS_BELOW = 10
_LEAST_KANA = 5


class CardPanel:
    def __init__(self, cards: Iterable[int]) -> None:
        self._cards = sorted(cards, key=lambda card: poem(card).card_text)
        self._cells: dict[int, Box] = {}
        texts = [poem(card).card_text for card in self._cards]
        self._lengths = {
            card: max(
                [
                    _LEAST_KANA,
                    *(shared_opening(text, other) + 1 for other in texts if other != text),
                ]
            )
            for card, text in zip(self._cards, texts, strict=True)
        }

    @property
    def columns(self) -> int:
        return min(4, math.ceil(len(self._cards) / _ROWS))

    def place(self, box: Box | None) -> None:
        self._cells = {}
        if box is None:
            return
        below = max(4, math.ceil(len(self._cards) / _ROWS_BELOW))  # in a tall window
        columns = self.columns if box.h > box.w / 2 else min(below, 7)
        rows = math.ceil(len(self._cards) / columns)
        inner = box.inset(6)
        cells = [cell for column in inner.columns(columns, 4) for cell in column.stack(rows, 52, 3)]
        self._cells = dict(zip(self._cards, cells, strict=False))

    def card_at(self, point: Point) -> int | None:
        return next((card for card, cell in self._cells.items() if cell.holds(point)), None)

    def draw(self, canvas: Canvas, game: Game, look: Look) -> None:
        for card, cell in self._cells.items():
            territory = game.territory_of(card)
            if territory is None or look.face_down:
                canvas.panel(cell, mixed(PANEL, NIGHT, 0.5), 5)
                continue
            canvas.panel(cell, CREAM, 5)
            key, writing = cell.inset(2).cut_left(27, 3)
            if card in look.keys:
                canvas.panel(key, GOLD, 4)
                canvas.text(look.keys[card], key, 14, INK, "centre", overflow="allowed")
            if len(game.territories) > 1:
                mark, writing = writing.cut_right(14)
                canvas.seat_mark(territory, mark.centre, 14)
            hint = look.hints.get(card, "").replace("\n", "")
            canvas.text(
                hint or self._writing(card, look.dakuten), writing, 18, INK, overflow="allowed"
            )

    def _writing(self, card: int, dakuten: bool) -> str:
        text = "".join(poem(card).card_columns(dakuten))[: self._lengths[card]]
        # The kana that tells it from its look-alike must show.
        return text if len(text) <= _LEAST_KANA + 1 else f"{text[:2]}…{text[-2:]}"
