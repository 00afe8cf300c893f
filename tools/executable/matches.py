"""The matches that are played: a new player's first, and one in a room that the game hosts."""

from functools import partial
from http import HTTPStatus
from urllib.request import ProxyHandler, build_opener

from game.net.address import Invite, Site
from game.net.interfaces import LOOPBACK
from game.net.party import Network, Party, Player
from game.ui.scenes.friend.memory import Remembered
from tools.executable.program import LIMIT_S, Failure
from tools.executable.sitting import Sitting
from tools.scripted_player import ScriptedPlayer, watches


def play_first_match(sitting: Sitting) -> None:
    """From the welcome to Quit.

    Each card is clicked over and over until its reading is saved. That is harmless: a click
    before the first kana is ignored, and one after the take falls on bare mat.
    """

    def is_saved(readings: int) -> bool:
        with sitting.saved() as store:
            return any(match.readings >= readings for match in store.matches.newest())

    for name in ("common.no", "menu.welcome.skip", "menu.resume"):
        sitting.press(name)
    # Until the menu has gone, a card's place may be one of its buttons.
    sitting.until("the table", lambda: not sitting.sees("menu.resume"))
    for number, spot in enumerate(sitting.rehearsal.live_spots, 1):
        click = partial(sitting.click, sitting.rehearsal.pixel_of(spot))
        sitting.until(f"poem {number}", partial(is_saved, number), click)
    sitting.press("results.done")
    sitting.press("menu.quit")
    if status := sitting.process.wait(LIMIT_S):
        raise Failure(f"Quit ended the game with {status}")


def host_a_room(sitting: Sitting) -> None:
    """On loopback, for a scripted guest who takes nothing."""

    def room_code() -> str:
        with sitting.saved() as store:
            return (store.shelf("friends", Remembered).get("last") or Remembered()).code

    sitting.press("menu.friend")
    sitting.press("friend.open")
    sitting.until("the room", room_code)
    invite = Invite(Site(LOOPBACK), room_code())
    with build_opener(ProxyHandler({})).open(str(invite), timeout=LIMIT_S) as page:
        if page.status != HTTPStatus.OK or b"<html" not in page.read():
            raise Failure("the room does not serve its page for phones")
    party = Party(Network(), invite, Player("Guest"))
    guest = ScriptedPlayer(party.guest, watches)

    def play() -> None:
        guest.frame()
        if party.guest.ended:
            raise Failure(f"the guest was turned away: {party.guest.ended.code}")
        if guest.link and guest.link.view.phase == "reading" and (poem := guest.link.view.poem):
            live = next(spot for spot in poem.spots if spot.card == poem.timeline.first.poem)
            sitting.click(sitting.rehearsal.pixel_of(live))

    try:
        sitting.until("the room's results", lambda: sitting.sees("results.review"), play)
    finally:
        party.leave()
