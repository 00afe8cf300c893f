"""The panel beside the table: the poem, what decided it, who took it, and why it was lost."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.coach.causes import Cause
from game.coach.review import Moment
from game.poems import poem
from game.poems.romaji import romaji
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_sprite
from game.ui.art.palette import CORAL, CREAM, GOLD, INDIGO, JADE, MIST
from game.ui.board.names import poet_name
from game.ui.scenes.review import sentences
from game.ui.shell.box import Box
from game.ui.widgets import Label, Painted, Panel, Widget


def poem_notes(app: App, box: Box, moment: Moment) -> Iterator[Widget]:
    read, kana = poem(moment.poem), moment.judged.verdict.kimariji

    def draw_card(canvas: Canvas, box: Box) -> None:
        canvas.image(
            card_sprite(read.number, canvas.px(box.w), 0, app.settings.dakuten), box.centre
        )

    head, changes = box.cut_top(92, 8)
    card, head = head.cut_left(head.h * CARD_ASPECT, 14)
    title, deciding, sound = head.rows([1, 1.9, 1])
    poet = poet_name(read, app.words.language)
    yield Painted(card, draw_card)
    name = app.words("review.poem", number=read.number, poet=poet)
    yield Label(title, name, 16, MIST, overflow="allowed")
    yield Label(deciding, kana, 36, GOLD, brush=True)
    caption = "review.kimariji.romaji" if app.settings.romaji else "review.kimariji.caption"
    yield Label(sound, app.words(caption, romaji=romaji(kana)), 16, CREAM)
    yield Label(changes, sentences.shortening(app, moment), 16, MIST, wrap=True, top=True)


def result_notes(
    app: App, box: Box, moment: Moment, seat: int, names: Sequence[str]
) -> Iterator[Widget]:
    result, why = box.cut_top(70, 6)
    yield Label(result, sentences.outcome(app, moment, names), 17, wrap=True, top=True)
    yield Panel(why, INDIGO)
    why, causes = why.inset(12, 8), moment.causes[seat]
    if not causes:
        praise = "review.held" if moment.judged.verdict.dead else "review.won"
        yield Label(why, app.words(praise), 20, JADE, "centre")
    alike = [list(group) for _, group in groupby(causes, lambda cause: cause.code)]
    for group, row in zip(alike, why.rows(len(alike), 4), strict=True):
        yield from _cause_notes(app, row, moment, group, len(causes))


def _cause_notes(
    app: App, box: Box, moment: Moment, alike: Sequence[Cause], total: int
) -> Iterator[Widget]:
    """Faults of one kind share their title and their advice. Text is smaller the more there are."""
    title, box = box.cut_top(30 if total == 1 else 22)
    advice, detail = box.cut_bottom(26 if total == 1 else 20)
    yield Label(title, sentences.cause_title(app.words, alike[0]), 20 - total, CORAL)
    if total < 3:
        text = "\n".join(sentences.cause_detail(app, moment, cause) for cause in alike)
        yield Label(detail.inset(0, 2), text, 19 - 2 * total, wrap=True, top=True)
    yield Label(advice, app.words(f"review.cause.{alike[0].code}.advice"), 16, GOLD)
