from game.cli.main import run

run()
