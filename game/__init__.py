"""Hyakunin Isshu Karuta. Programs use `game.api`; every other module is internal."""

__version__ = "1.0.0"
