"""Saved matches, and a match looked at poem by poem."""
