"""Flags into a window or a headless command."""
