import asyncio
import ssl
import subprocess
import sys

import pytest
from websockets.asyncio.server import serve

from game.net.address import Invite, Site
from game.net.background import Background, quiet_logger
from game.net.listener import listen
from game.net.messages import Refused, encode
from tests.net.loopback import eventually, network
from tests.net.stage import CODE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="certificates are files on Linux")


@pytest.fixture
def full_room(needs, tmp_path, monkeypatch):
    """Behind TLS with a certificate of its own, where OpenSSL's usual places hold nothing."""
    making = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem "
        "-out cert.pem -subj /CN=karuta -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run([needs("openssl"), *making.split()], cwd=tmp_path, check=True)
    for place in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(place, str(tmp_path / "missing"))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")

    async def turn_away(connection):
        await connection.recv()
        await connection.send(encode(Refused("net.room_full")))
        await connection.wait_closed()

    async def answer():
        async with serve(
            turn_away, sock=listener, ssl=context, open_timeout=60, logger=quiet_logger()
        ):
            await asyncio.Future()

    with listen("127.0.0.1", 0) as listener:
        server = Background("tls", answer)
        invite = Invite(Site("127.0.0.1", listener.getsockname()[1], secure=True), CODE)
        server.start()
        yield invite
        server.stop()
        server.join(60)


def test_a_certificate_is_trusted_from_wherever_the_system_keeps_them(
    parties, full_room, tmp_path, monkeypatch
):
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "cert.pem")])
    guest = parties.join(network(), full_room).guest
    assert eventually(lambda: guest.ended).code == "net.room_full"


def test_a_certificate_that_the_system_does_not_know_is_refused_by_name(parties, full_room):
    guest = parties.join(network(), full_room).guest
    assert eventually(lambda: guest.ended).code == "net.certificate"
