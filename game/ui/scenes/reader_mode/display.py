"""The poem, large enough to be read from the floor."""

from game.poems.poem import poem
from game.poems.romaji import romaji
from game.ui.app import App
from game.ui.art.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT, card_back, card_face
from game.ui.art.palette import CREAM, GOLD, MIST
from game.ui.art.reading_card import reading_card
from game.ui.board.names import poet_name
from game.ui.shell.box import Box


def draw_face_down(canvas: Canvas, box: Box) -> None:
    canvas.image(card_back(canvas.px(box.middle(240).fit(CARD_ASPECT).w)), box.centre)


def draw_poem(app: App, number: int, kimariji: str, canvas: Canvas, box: Box) -> None:
    """The reading card, the words, and the card that should have been taken."""
    if app.tall:
        cards, text = box.rows([1.25, 1], 16)
        left, right = cards.columns(2, 20)
    else:
        left, text, right = box.columns([1, 2.1, 1], 20)
    width = canvas.px(left.fit(CARD_ASPECT).w)
    canvas.image(reading_card(number, width), left.centre)
    canvas.image(card_face(number, width, app.settings.dakuten), right.centre)
    written, words = poem(number), app.words
    poet, first, second, deciding, meaning = text.middle(text.w, 380).rows([40, 70, 70, 56, 96], 6)
    in_english = words.language == "en"
    name = poet_name(written, words.language)
    canvas.text(words("reader.poet", number=number, poet=name), poet, 21, MIST, "centre")
    canvas.text(" ".join(written.text[:3]), first, 38, CREAM, "centre", brush=True)
    canvas.text(" ".join(written.text[3:]), second, 38, CREAM, "centre", brush=True)
    shown = f"{kimariji} ({romaji(kimariji)})" if in_english or app.settings.romaji else kimariji
    canvas.text(words("reader.kimariji", kimariji=shown), deciding, 26, GOLD, "centre")
    if in_english:
        canvas.text(written.meaning, meaning, 18, MIST, "centre", wrap=True)
