"""The first launch: one question, and then the offer of a lesson."""

from collections.abc import Iterator
from functools import partial

from game.ui.app import App, Scene
from game.ui.art.canvas import Canvas
from game.ui.art.cards import card_sprite
from game.ui.art.palette import GOLD, MIST
from game.ui.scenes import destinations
from game.ui.scenes.menu.preferences import LANGUAGE_NAMES
from game.ui.shell.box import Box
from game.ui.widgets import Button, Label, Painted, Widget


class WelcomeScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._answered = False

    def back(self) -> None:
        self.app.change_settings(welcomed=True)
        super().back()

    def build(self, area: Box) -> Iterator[Widget]:
        words, page = self.words, "lesson" if self._answered else "kana"
        cards, title, text, buttons = area.inset(28).middle(780, 600).rows([2.6, 0.9, 1, 1.15], 14)
        yield Painted(cards, self._draw_cards)
        yield Label(title, words(f"menu.welcome.{page}"), 44, GOLD, "centre")
        yield Label(
            text, words(f"menu.welcome.{page}_about"), 21, MIST, "centre", wrap=True, top=True
        )
        first, second = buttons.columns(2, 18)
        if self._answered:
            yield Button(
                first,
                words("menu.welcome.take"),
                self._take_lesson,
                "primary",
                size=26,
                preferred=True,
            )
            play, skip = second.rows([1.3, 1], 8)
            yield Button(play, words("lesson.play_easy"), self._play_easy, size=22)
            yield Button(skip, words("menu.welcome.skip"), self.back, "quiet", size=19)
        else:
            yield Button(
                first,
                words("common.yes"),
                partial(self._answer, True),
                note=words("menu.welcome.yes"),
                size=30,
            )
            yield Button(
                second,
                words("common.no"),
                partial(self._answer, False),
                note=words("menu.welcome.no"),
                size=30,
            )
        other = "ja" if words.language == "en" else "en"
        corner = area.inset(24).cut_top(44)[0].cut_right(130)[0]
        yield Button(
            corner,
            LANGUAGE_NAMES[other],
            partial(self.app.change_settings, language=other),
            "quiet",
            size=19,
        )

    def _draw_cards(self, canvas: Canvas, box: Box) -> None:
        for place, number in enumerate((87, 17, 57)):
            centre = box.centre[0] + (place - 1) * 185, box.centre[1] + abs(place - 1) * 10
            canvas.image(card_sprite(number, canvas.px(150), (place - 1) * 7), centre)

    def _answer(self, reads_kana: bool) -> None:
        self._answered = True
        self.refocus()
        self.app.change_settings(welcomed=True)
        if not reads_kana:
            self.app.change_settings(romaji=True, hints="kimariji", voice=True)

    def _take_lesson(self) -> None:
        self.back()
        destinations.lesson(self.app)

    def _play_easy(self) -> None:
        self.back()
        destinations.quick_match(self.app, "easy")
