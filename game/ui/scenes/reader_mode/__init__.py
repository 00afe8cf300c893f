"""Reads aloud for people with real cards on a real floor."""
