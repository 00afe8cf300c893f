"""The coach on screen: its home, the progress page and the players."""
