"""What the measured game is made to do. Each yields once a frame: true to have that frame timed."""

from collections.abc import Callable, Generator, Iterator

from game.match.setup import Seat, Setup
from game.ui.app import App
from game.ui.scenes.play.scene import PlayScene
from game.ui.scenes.play.start import start_match
from game.ui.shell import inputs

_YOU = Seat("", profile=1)
_SWEEP_FRAMES = 6
_FLYING_FRAMES = 50


def in_a_room(app: App) -> Iterator[bool]:
    """50 cards and the voice, in a room hosted on loopback. The clicks come from outside."""
    from game.net.interfaces import LOOPBACK
    from game.net.party import Network, Party, Player
    from game.ui.scenes.friend.lobby import LobbyScene

    setup = Setup(seats=(_YOU, _YOU), seed=0, cards=(50,), voice=True)
    party = Party.hosted_here(Network(LOOPBACK, 0, lambda: (LOOPBACK,)), Player("Host"), setup)
    app.push(LobbyScene(app, party))
    while party.guest.lobby is None:
        yield False
    party.fill()
    while True:
        yield False


def redrawing(app: App) -> Iterator[bool]:
    """50 scattered cards, with every frame drawn although few would need to be."""
    scene = _started(app, Setup(seats=(_YOU,), seed=1, cards=(50,)))
    while True:
        scene.redraw()
        yield scene.bout.open


def sweeping(app: App) -> Iterator[bool]:
    """Sweeps each card of a full field out along its row, timed until the cards are back."""
    seats = _YOU, Seat("", "rank3")
    scene = _started(
        app,
        Setup(
            seats=seats,
            seed=1,
            rules="competition",
            format="one-on-one",
            cards=(25,),
            dead_cards="off",
            memorising_s=0,
        ),
    )
    while card := (yield from _until_ms(scene, 500)):
        (x, y), camera = scene.table.spots[card].centre, scene.table.camera
        outward = 1 if x > 0 else -1
        path = [
            camera.to_screen((x + outward * (step * 45 - 110), y)) for step in range(_SWEEP_FRAMES)
        ]
        app.handle(inputs.PointerDown(app.clock(), path[0]))
        for point in path[1:]:
            yield True
            app.handle(inputs.PointerMove(app.clock(), point))
        app.handle(inputs.PointerUp(app.clock(), path[-1]))
        yield from [True] * _FLYING_FRAMES


def whole_match(app: App) -> Iterator[bool]:
    """50 cards with the voice: the first half top-down, and the second angled."""
    scene = _started(app, Setup(seats=(_YOU, Seat("", "easy")), seed=1, cards=(50,), voice=True))
    while card := (yield from _until_ms(scene, 1500)):
        point = scene.table.camera.to_screen(scene.table.spots[card].centre)
        app.handle(inputs.PointerDown(app.clock(), point))
        app.handle(inputs.PointerUp(app.clock(), point))
        yield from [False] * 30
        if len(scene.bout.view.spots) == 25:
            app.change_settings(angled=True)
            yield from [False] * 60


def _started(app: App, setup: Setup) -> PlayScene:
    start_match(app, setup)
    assert isinstance(app.scene, PlayScene)
    return app.scene


def _until_ms(scene: PlayScene, ms: int) -> Generator[bool, None, int | None]:
    """Hurries on to that time of the next poem whose card is still there. None ends the match."""
    bout = scene.bout
    while scene in scene.app.scenes:
        poem = bout.reading
        if (
            poem
            and bout.narrator.ms_at(scene.app.clock()) >= ms
            and poem.timeline.first.poem in scene.table.spots
        ):
            return poem.timeline.first.poem
        if not bout.open and not set(bout.link.seats) <= set(bout.view.ready):
            bout.send_card(None)
            bout.ready()
        yield False
    return None


SCRIPTS: dict[str, Callable[[App], Iterator[bool]]] = {
    script.__name__: script for script in (in_a_room, redrawing, sweeping, whole_match)
}
