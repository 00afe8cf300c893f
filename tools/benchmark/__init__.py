"""Measures the game beside a bare pygame program, in the same run, in real windows under Xvfb."""
