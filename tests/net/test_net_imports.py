import subprocess
import sys
from pathlib import Path

HOSTS_A_ROOM = """
import sys, threading
from game.net.party import Party, Player
from tests.net.loopback import eventually, network
from tests.net.stage import setup_for

def note(event, details):
    if event == "import" and threading.current_thread() is not threading.main_thread():
        print(details[0])

sys.addaudithook(note)
party = Party.hosted_here(network(), Player("Aki"), setup_for())
eventually(lambda: party.guest.lobby)
party.leave()
party.join(60)
"""


def test_a_rooms_threads_do_not_import_websockets_which_deadlocks_if_two_do_at_once():
    run = subprocess.run(
        [sys.executable, "-c", HOSTS_A_ROOM],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert [name for name in run.stdout.split() if name.startswith(("websockets", "game"))] == []
