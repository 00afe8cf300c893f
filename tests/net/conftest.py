import socket

import pytest

from game.net.party import Party, Player
from tests.net.phone import Phone


@pytest.fixture
def parties():
    """Makes parties, and sees them all out."""
    made = []

    class Parties:
        def host(self, network, setup, name="Aki"):
            made.append(Party.hosted_here(network, Player(name), setup))
            return made[-1]

        def join(self, network, invite, name="Ben", opens=None):
            made.append(Party(network, invite, Player(name), opens))
            return made[-1]

    yield Parties()
    for party in made:
        party.leave()
    for party in made:
        party.join(60)


@pytest.fixture
def silent_port():
    """Held, so that nothing else can take it, but not listening."""
    with socket.socket() as held, socket.create_server(("127.0.0.1", 0)) as other_end:
        held.bind(("127.0.0.1", 0))
        held.connect(other_end.getsockname())  # or macOS ignores callers instead of refusing them
        yield held.getsockname()[1]


@pytest.fixture(scope="module")
def chromium(needs):
    program = needs("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--no-proxy-server"], timeout=120_000
        )
        yield browser
        browser.close()


@pytest.fixture
def phones(chromium):
    """Makes phones, and checks afterwards that no page failed or loaded from elsewhere."""
    made = []

    def new_phone(**traits):
        made.append(Phone(chromium, **traits))
        return made[-1]

    yield new_phone
    for phone in made:
        phone.context.close()
        assert phone.faults == []
        assert all(url.startswith(("http://127.0.0.1:", "blob:")) for url in phone.requests)
