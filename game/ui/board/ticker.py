"""The kana as they are read, with romaji beneath for those who want it."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.poems import poem
from game.poems.kana import beats
from game.poems.romaji import romaji
from game.poems.timeline import Verse
from game.ui.art.canvas import Canvas
from game.ui.art.fonts import glyph
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.shell.box import Box

_SLOTS = 21.5  # the longest half, with its gaps


def beats_heard(verses: Sequence[Verse], ms: float) -> int:
    """The ticker needs drawing again when this changes."""
    return sum(bisect_right(verse.timing.onsets, ms - verse.starts_ms) for verse in verses)


def draw_ticker(
    canvas: Canvas,
    box: Box,
    verses: Sequence[Verse],
    ms: float,
    with_romaji: bool,
    keeps_opening: bool = False,
) -> None:
    """Shows the verse that `ms` falls in. Each kana has a fixed place, so none moves or gives
    away the next. In the second half the first stands above it, small; or else it is the other
    way round, for a player who is looking for the opening on a hint."""
    begun = [verse for verse in verses if verse.starts_ms <= ms]
    if not begun:
        return
    verse, number = begun[-1], begun[-1].poem
    above, line = box.cut_top(box.h * 0.2)
    pitch = min(box.w / _SLOTS, line.h * 0.72)
    left = box.centre[0] - pitch * _SLOTS / 2 + pitch / 2
    if verse.half == 2 and verse.starts_ms > 0:
        small: Sequence[str] = poem(number).reading[:3]
        if keeps_opening:
            small, verse = poem(number).reading[3:], begun[-2]
        text = " ".join(map(romaji, small) if with_romaji else small)
        canvas.text(text, above._replace(x=left, w=box.right - left), 15, MIST)
    phrases = poem(number).reading[:3] if verse.half == 1 else poem(number).reading[3:]
    breaks = list(accumulate(len(beats(phrase)) for phrase in phrases))
    colour = MIST if verse.starts_ms < 0 else CREAM
    kana_y = line.y + line.h * (0.28 if with_romaji else 0.38)
    for index, (beat, onset) in enumerate(verse.beats()):
        if onset > ms:
            break
        x = left + pitch * (index + 0.5 + 0.4 * sum(index >= end for end in breaks))
        canvas.image(
            glyph(beat, canvas.px(pitch * (0.96 if len(beat) == 1 else 0.6)), colour), (x, kana_y)
        )
        if with_romaji:
            below = Box.around((x, kana_y + pitch * 0.5 + 14), pitch + 2, 30)
            canvas.text(
                romaji(beat),
                below,
                min(24, pitch * 0.56),
                GOLD if colour == CREAM else MIST,
                "centre",
            )


def rehearse_ticker(
    canvas: Canvas,
    box: Box,
    verses: Sequence[Verse],
    with_romaji: bool,
    keeps_opening: bool = False,
) -> None:
    """Renders every glyph now, unseen, so that none is rendered while the poem is open."""
    for verse in verses:
        draw_ticker(canvas.unseen(), box, verses, verse.ends_ms, with_romaji, keeps_opening)
