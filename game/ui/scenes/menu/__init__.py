"""The menu, and the settings that it remembers."""
