"""Asset builders, benchmarks and trials. Players never need them."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
