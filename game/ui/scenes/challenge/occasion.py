"""One short match against one rank."""

from functools import partial

from game.computers.levels import LADDER
from game.match.replay import Replay
from game.match.setup import Seat, Setup, usual_format, usual_speed
from game.rules import Rules
from game.ui.app import App
from game.ui.board.names import level_name
from game.ui.scenes.challenge.climb import Climbs, score, won
from game.ui.scenes.play.occasion import Action, Occasion
from game.ui.scenes.play.start import my_seat, start_match

CARDS: dict[Rules, int] = {"classic": 11, "competition": 8}  # an odd count makes a draw rare
MEMORISING_S = 30


class ChallengeMatch(Occasion):
    def __init__(self, app: App, rules: Rules, rank: int) -> None:
        super().__init__(app)
        self._rules, self._rank = rules, rank
        self._profile, self._climbs = app.settings.profile, Climbs(app.store)
        self._best_before = self._climbs.get(self._profile, rules).best(rank)

    def finished(self, match: Replay) -> None:
        if won(match):
            climb = self._climbs.get(self._profile, self._rules)
            climb = climb.after_win(self._rank, score(match, self._rank))
            self._climbs.put(self._profile, self._rules, climb)

    def remark(self, match: Replay) -> str:
        words = self.app.words
        if not won(match):
            return words("challenge.remark.not_won")
        points, best = score(match, self._rank), self._best_before
        if best is not None:
            news = "new_best" if points > best else "won_again"
        else:
            news = "top" if self._rank == len(LADDER) else "cleared"
        return words(f"challenge.remark.{news}", points=points, best=best, rank=self._rank)

    def again(self, match: Replay) -> tuple[str, Action]:
        words, rank = self.app.words, self._rank
        label = words("challenge.again")
        if won(match) and rank < len(LADDER):
            rank += 1
            label = words("challenge.next", name=level_name(LADDER[rank - 1], words))
        return label, partial(start_challenge, self.app, self._rules, rank)


def start_challenge(app: App, rules: Rules, rank: int) -> None:
    """The table is the same for everyone, so that scores compare. Hints follow the settings."""
    setup = Setup(
        seats=(my_seat(app), Seat("", LADDER[rank - 1])),
        seed=app.new_seed(),
        rules=rules,
        format=usual_format(rules),
        cards=(CARDS[rules],),
        speed=usual_speed(rules),
        voice=app.settings.voice or rules == "competition",
        memorising_s=MEMORISING_S,
    )
    start_match(app, setup, ChallengeMatch(app, rules, rank))
