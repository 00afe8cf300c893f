"""Where each part of the play scene goes, in a wide window and a tall one."""

from typing import NamedTuple

from game.ui.shell.box import Box


class Arena(NamedTuple):
    board: Box
    strip: Box  # the ticker, and afterwards the verdict
    views: Box
    seats: list[Box]
    notice: Box  # the reading card, or a word about what is happening
    action: Box
    tools: Box
    panel: Box | None
    advice: Box | None


def arena(area: Box, tall: bool, seats: int, panel_columns: int, advice: bool) -> Arena:
    """No columns means no button panel."""
    if tall:
        top, rest = area.cut_top(124)
        controls, plates = top.inset(10, 8).cut_top(42, 8)
        views, tools = controls.cut_right(290, 110)
        seat_boxes = plates.columns(seats, 8)
        foot, rest = rest.cut_bottom(190 if panel_columns else 250)
        action, notice = foot.inset(10).cut_bottom(60, 8)
        strip, board = rest.cut_bottom(166)
        panel, board = (
            board.cut_bottom(270 if panel_columns < 4 else 320) if panel_columns else (None, board)
        )
    else:
        side, rest = area.cut_right(250)
        views, side = side.inset(10).cut_top(38, 8)
        plates, side = side.cut_top(seats * (58 if seats > 2 else 70) - 6, 8)
        seat_boxes = plates.rows(seats, 6)
        tools, side = side.cut_bottom(38, 6)
        action, notice = side.cut_bottom(60, 8)
        strip, board = rest.cut_bottom(116)
        panel, board = (
            board.cut_right((150 if panel_columns < 3 else 132) * panel_columns)
            if panel_columns
            else (None, board)
        )
    bar, board = board.cut_top(96 if tall else 68) if advice else (None, board)
    return Arena(board, strip, views, seat_boxes, notice, action, tools, panel, bar)
