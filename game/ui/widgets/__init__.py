"""A small kit of controls. A scene lays them out afresh whenever its state changes."""

from game.ui.widgets.button import Button
from game.ui.widgets.choice import Choice
from game.ui.widgets.pages import Pages
from game.ui.widgets.plain import Label, Painted, Panel
from game.ui.widgets.text_field import Entry, TextField
from game.ui.widgets.widget import Widget

__all__ = ["Button", "Choice", "Entry", "Label", "Pages", "Painted", "Panel", "TextField", "Widget"]
