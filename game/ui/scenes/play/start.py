"""Starting a match at this machine."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.match.link import LocalLink
from game.match.match import Match
from game.match.replay import Replay
from game.match.setup import Seat, Setup
from game.poems.timeline import Reader
from game.refusal import Refusal
from game.store.progress import Progress
from game.ui.app import App
from game.ui.scenes.play.controls import Controls
from game.ui.scenes.play.occasion import Action, Occasion
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.ranges import poems_of_range


class PlainMatch(Occasion):
    resumable = True

    def __init__(self, app: App, controls: Controls) -> None:
        super().__init__(app)
        self._controls = controls

    def again(self, match: Replay) -> tuple[str, Action] | None:
        setup = match.record.setup
        if setup is None:
            return None
        afresh = replace(setup, seed=self.app.new_seed())
        return self.app.words("results.rematch"), lambda: start_match(
            self.app, afresh, controls=self._controls
        )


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
