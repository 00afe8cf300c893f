"""Starting a match at this machine."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.match.link import LocalLink
from game.match.match import Match
from game.match.replay import Replay
from game.match.setup import Seat, Setup
from game.poems.timeline import Reader
from game.refusal import Refusal
from game.store.progress import Progress
from game.ui.app import App
from game.ui.board.names import level_name
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.occasion import Action, Occasion
from game.ui.scenes.play.results.suggestion import beaten_level, level_above
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.ranges import poems_of_range


class PlainMatch(Occasion):
    resumable = True

    def __init__(self, app: App, controls: Controls, winners: tuple[int, ...] = ()) -> None:
        """`winners` are those of the matches that this is a rematch of."""
        super().__init__(app)
        self._controls, self._winners = controls, winners

    def again(self, match: Replay) -> tuple[str, Action] | None:
        setup, winners = match.record.setup, self._winners + match.game.winners
        if setup is None:
            return None
        return self.app.words("results.rematch"), partial(self._start, setup, winners)

    def onward(self, match: Replay, me: int | None) -> tuple[str, Action] | None:
        setup, beaten = match.record.setup, beaten_level(match, me)
        if not (setup and beaten and (level := level_above(beaten))):
            return None
        seats = tuple(Seat("", level) if seat.computer == beaten else seat for seat in setup.seats)
        return level_name(level, self.app.words), partial(self._start, replace(setup, seats=seats))

    def series(self, match: Replay, names: Sequence[str]) -> str:
        if not self._winners or len(names) == 1:
            return ""
        winners = self._winners + match.game.winners
        wins = (f"{name} {winners.count(seat)}" for seat, name in enumerate(names))
        return self.app.words("results.series", wins=" · ".join(wins))

    def _start(self, setup: Setup, winners: tuple[int, ...] = ()) -> None:
        app, controls = self.app, self._controls
        occasion = PlainMatch(app, controls, winners)
        start_match(app, replace(setup, seed=app.new_seed()), occasion, controls)


def start_match(
    app: App, setup: Setup, occasion: Occasion | None = None, controls: Controls = Controls()
) -> None:
    try:
        match = Match(
            setup, app.now_ms, _reader(app, setup), app.today().isoformat(timespec="seconds")
        )
    except Refusal as refusal:
        app.tell(refusal)
        return
    if sum(seat.computer is None for seat in setup.seats) > 1:
        app.store.shelf("controls", Controls).put("last", controls)
    _play(app, match, occasion or PlainMatch(app, controls), controls, None)


def resume_match(app: App, match_id: int) -> None:
    try:
        record = app.store.matches.load(match_id)
        match = Match.resumed(
            record, app.now_ms, _reader(app, record.setup) if record.setup else None
        )
    except Refusal as refusal:
        app.store.matches.give_up_resuming(match_id)
        app.tell(refusal)
        return
    controls = app.store.shelf("controls", Controls).get("last") or Controls()
    _play(app, match, PlainMatch(app, controls), controls, match_id)


def my_seat(app: App) -> Seat:
    names = {profile.id: profile.name for profile in Progress(app.store).profiles()}
    profile = app.settings.profile if app.settings.profile in names else min(names)
    return Seat(names[profile], hints=app.settings.hints, profile=profile)


def usual_setup(app: App, seats: Sequence[Seat]) -> Setup:
    """By the menu's settings. Alone, or with several opponents, the cards are scattered."""
    settings, seed = app.settings, app.new_seed()
    format = settings.format if len(seats) == 2 else "scattered"
    return Setup(
        seats=tuple(seats),
        seed=seed,
        format=format,
        cards=(settings.scattered_cards if format == "scattered" else settings.side_cards,),
        poems=poems_of_range(app, settings.range),
        speed=settings.speed,
        dead_cards=settings.dead_cards,
        voice=settings.voice,
        strewn=settings.strewn,
    )


def _reader(app: App, setup: Setup) -> Reader | None:
    return app.speakers.voice(setup.speed, app.settings.recordings) if setup.voice else None


def _play(
    app: App, match: Match, occasion: Occasion, controls: Controls, match_id: int | None
) -> None:
    app.push(PlayScene(app, LocalLink(match, app.now_ms), occasion, controls, match_id))
    own = app.settings.recordings
    if own and match.setup.voice and not app.speakers.voice(match.setup.speed, own).has_recordings:
        app.toast(app.words("sound.own_gone", path=own))
