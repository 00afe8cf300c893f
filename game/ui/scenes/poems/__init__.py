"""The browser of the hundred poems."""
