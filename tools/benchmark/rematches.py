"""Plays matches back to back with no window, and prints the memory in use after each."""

import json
import sys
from pathlib import Path

import pygame

from game.match.setup import Seat, Setup
from tools.benchmark.report import megabytes
from tools.player import YOU, Player
from tools.puppet import Puppet


def main(matches: int, folder: Path) -> None:
    game = Puppet(folder)
    Player.start(game, Setup(seats=(YOU, Seat("", "easy")), seed=1, voice=True))
    used = []
    for _ in range(matches):
        Player(game).play_out()
        game.app.draw()
        used.append(megabytes())
        game.key(pygame.K_r)
    print(json.dumps(used))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
