"""Volumes, the sound's delay, and the player's own recordings."""
