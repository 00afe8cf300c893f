"""Finds `fonts/`, `sounds/` and `data/` in a checkout, a wheel or a frozen build."""

from pathlib import Path


def asset(*parts: str) -> Path:
    package = Path(__file__).resolve().parent
    bundled = package / "_assets"
    return (bundled if bundled.is_dir() else package.parent).joinpath(*parts)
