"""Opens whatever is dropped on the window. Each scene is imported only when it is needed."""

from pathlib import Path

from game.refusal import Refusal
from game.ui.app import App


def open_dropped(app: App, path: Path) -> None:
    suffix = path.suffix.lower()
    if path.is_dir() or suffix == ".zip":
        from game.ui.scenes.sound.mapping import MappingScene

        app.push(MappingScene(app, path))
    elif suffix == ".json":
        from game.ui.scenes.review.opening import open_record_file

        open_record_file(app, path)
    elif suffix in (".txt", ".csv"):
        from game.ui.scenes.layouts.editor import open_dropped_layout

        open_dropped_layout(app, path)
    elif suffix == ".karuta-profile":
        from game.ui.scenes.coach.players import open_dropped_profile

        open_dropped_profile(app, path)
    else:
        raise Refusal("app.drop_unknown", name=path.name)
