"""The window, stamped input and the fixed-timestep loop."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
