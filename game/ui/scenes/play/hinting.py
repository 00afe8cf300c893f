"""Which cards carry a hint, and for whom."""

import math

from game.store.progress import Progress
from game.ui.app import App
from game.ui.board.tags import hint_text
from game.ui.scenes.play.bout import Bout
from game.ui.scenes.play.input.players import Players

_NEAR_MM = 125


class Hinting:
    """People who share a screen but not their hints see them only on their own turn to choose,
    or around their own cursor."""

    def __init__(self, app: App, bout: Bout, players: Players) -> None:
        self._app, self._bout, self._players = app, bout, players
        seats = {seat: bout.view.setup.seats[seat] for seat in bout.link.seats}
        self._strengths = {
            index: seat.hints for index, seat in seats.items() if seat.hints != "off"
        }
        self._shared = len({seat.hints for seat in seats.values()}) == 1
        self._learned: frozenset[int] = frozenset()
        if (
            app.settings.fading_hints
            and bout.me is not None
            and (profile := seats[bout.me].profile)
        ):
            self._learned = Progress(app.store).learned(profile, app.today())
        self._texts: tuple[object, dict[str, dict[int, str]]] = None, {}

    def hints(self) -> dict[int, str]:
        found: dict[int, str] = {}
        for seat, strength in self._strengths.items():
            texts = self._all(strength)
            if self._shared or self._players.chooser == seat:
                return texts
            if (point := self._players.pointing_at(seat)) is not None:
                near = (
                    s.card for s in self._bout.view.spots if math.dist(s.centre, point) < _NEAR_MM
                )
                found |= {card: texts[card] for card in near if card in texts}
        return found

    def _all(self, strength: str) -> dict[int, str]:
        game, romaji = self._bout.view.game, self._app.settings.romaji
        if self._texts[0] != (game, romaji):
            self._texts = (game, romaji), {}
        if strength not in self._texts[1]:
            candidates, cards = game.candidates, game.on_table - self._learned
            self._texts[1][strength] = {
                c: hint_text(c, strength, candidates, romaji) for c in cards
            }
        return self._texts[1][strength]
