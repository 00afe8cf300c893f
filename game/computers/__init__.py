"""Opponents: what they know, when they move, and what they send."""
