"""The baseline: a background and 50 sprites at 60 Hz, with events read once a frame.

It imports nothing of the game's. `python bare.py WIDTH HEIGHT SECONDS REPORT`
"""

import json
import signal
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import pygame


def main(width: int, height: int, seconds: float, report: str) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # or SDL would swallow it
    pygame.display.init()
    window = pygame.Window("bare", (width, height))
    screen = window.get_surface()
    screen.fill((190, 183, 124))
    window.flip()
    background = screen.copy()
    card = pygame.Surface((width * 63 // 1280, height * 88 // 720), pygame.SRCALPHA)
    pygame.draw.rect(card, (247, 240, 221), card.get_rect(), border_radius=4)
    sprites = [(card.copy(), (n % 10 * width // 11, n // 10 * height // 6)) for n in range(50)]
    clicks, work, frames = [], [], []
    pace, ends = pygame.Clock(), time.perf_counter() + seconds
    while (began := time.perf_counter()) < ends:
        clicks += [began * 1000 for e in pygame.event.get() if e.type == pygame.MOUSEBUTTONDOWN]
        screen.blit(background)
        screen.blits(sprites)
        window.flip()
        work.append((time.perf_counter() - began) * 1000)
        frames.append(began * 1000)
        pace.tick(60)
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    Path(report).write_text(json.dumps({"clicks": clicks, "work": work, "gaps": gaps}))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]), sys.argv[4])
