"""Plays the built game from outside, by its pixels and its saved data, with real clicks."""
