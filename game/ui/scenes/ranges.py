"""The ranges of poems that a match can be set to: ready-made, the player's own, and weak cards."""

from game.poems import ALL_POEMS
from game.poems.ranges import RANGE_NAMES, named_range
from game.ui.app import App

WEAK_CARDS = "weak"
OWN_SET = "set:"


def range_options(app: App) -> dict[str, str]:
    named = {name: app.words(f"poems.range.{name}") for name in (*RANGE_NAMES, WEAK_CARDS)}
    return named | {OWN_SET + name: name for name in app.store.poem_sets.names()}


def poems_of_range(app: App, name: str) -> tuple[int, ...]:
    """A set that has been deleted gives all hundred."""
    if name == WEAK_CARDS:
        from game.store.progress import Progress  # slow to import, and the menu seldom needs it

        return Progress(app.store).weak_cards(app.settings.profile, app.today())
    if name in RANGE_NAMES:
        return named_range(name)
    return app.store.poem_sets.get(name.removeprefix(OWN_SET)) or ALL_POEMS
