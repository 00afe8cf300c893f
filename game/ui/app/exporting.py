"""Hands the player a file, since pygame has no dialog for choosing where to save."""

from game.refusal import Refusal
from game.store.files import export
from game.ui.app.app import App
from game.ui.app.dialog import Dialog


def offer_file(app: App, name: str, data: bytes) -> None:
    try:
        path = export(app.store.folder, name, data)
    except Refusal as refusal:
        app.tell(refusal)
        return
    answers = {
        app.words("common.ok"): None,
        app.words("app.open_folder"): lambda: app.screen.show_folder(path.parent),
        app.words("app.copy_path"): lambda: app.screen.copy(str(path)),
    }
    app.push(Dialog(app, app.words("app.saved_as", file=path), answers))
