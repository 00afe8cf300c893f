"""Runs one match on an injected clock: the one authority behind every way of playing."""
