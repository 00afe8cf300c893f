from contextlib import suppress
from types import SimpleNamespace

import pygame
import pytest
import segno
from msgspec.structs import replace

from game.match.commands import Pass, Ready
from game.match.record import decode_record
from game.match.replay import replay
from game.net.hall import Hall
from game.net.hosting import Hosting
from game.net.link import RoomLink
from game.net.listener import listen
from game.net.messages import Chair, Lobby
from game.ui.app.dialog import Dialog
from game.ui.scenes.friend.chairs import Chairs
from game.ui.scenes.friend.door import FriendScene
from game.ui.scenes.friend.invitation import qr_code
from game.ui.scenes.friend.lobby import LobbyScene
from game.ui.scenes.friend.memory import Memory, Terms
from game.ui.scenes.play.results import ResultsScene
from game.ui.scenes.play.scene import PlayScene
from game.ui.shell import inputs
from tests.net.loopback import eventually, network
from tests.net.stage import CODE, setup_for


class Desktop:
    """The game's clock is the room's too, and stands still while messages are under way."""

    def __init__(self, game, terms=None, **choices):
        self.game, self.network = game, network(game.app.now_ms, **choices)
        Memory(game.app).keep(terms=terms or Terms(seats=2, cards=2), name="Aki")
        game.open(FriendScene(game.app, self.network))

    @property
    def party(self):
        return next(scene.party for scene in self.game.app.scenes if isinstance(scene, LobbyScene))

    @property
    def view(self):
        return self.game.scene.bout.view

    def until(self, condition):
        return eventually(condition, self._step_in_place)

    def reaches(self, kind):
        self.until(lambda: isinstance(self.game.scene, kind))

    def shows(self, text):
        self.until(lambda: self.game.shows(text))

    def click(self, name):
        """Waits for the control, since one order can bring several lobbies in turn."""

        def offered():
            with suppress(LookupError):
                return self.game.control(name)

        self.until(offered)
        self.game.click(name)

    def sees_lobby(self, fits):
        eventually(lambda: fits(self.party.guest.lobby))
        self._step_in_place()

    def hosts(self):
        self.game.key(pygame.K_RETURN)
        self.shows("Copy the link")
        self.game.click("friend.copy")
        return self.game.screen.clipboard

    def joins(self, link):
        self.game.screen.clipboard = f"Come and play! {link}\n"
        self.game.click("friend.paste")
        self.game.click("friend.enter")

    def take(self):
        scene = self.game.scene
        spot = next(s for s in self.view.spots if s.card == self.view.poem.timeline.first.poem)
        at = scene.table.camera.to_screen(spot.centre)
        self.game.give(inputs.PointerDown(self.game.now, at, inputs.LEFT))
        self.game.give(inputs.PointerUp(self.game.now, at, inputs.LEFT))

    def _step_in_place(self):
        scenes = self.game.app.scenes[:]
        for scene in scenes[:-1]:
            scene.step_beneath()
        if self.game.scene is scenes[-1]:
            self.game.scene.step()


def take_one_against(desktop, friend):
    game, guest = desktop.game, friend.guest
    desktop.until(lambda: desktop.view.phase == "resting")
    game.wait(3001)
    guest.ping()
    desktop.until(lambda: desktop.view.phase == "reading" and guest.state.view.phase == "reading")
    game.until(lambda: game.scene.bout.open)
    RoomLink(guest).send(Pass(guest.state.seat, desktop.view.poem.reading, 0))
    desktop.take()
    desktop.until(lambda: desktop.view.verdict)


def test_a_whole_match_and_a_rematch_between_the_desktop_and_the_page(game, phones):
    desktop, phone = Desktop(game, Terms(seats=2, cards=3)), phones()
    phone.join(desktop.hosts())
    desktop.reaches(PlayScene)
    phone.sees("Look over the cards.")
    for taker in (1, 0, 1):
        phone.move_clock(desktop.view.deadline_ms + 1 - game.app.now_ms(), game.wait)
        desktop.party.guest.ping()
        desktop.until(lambda: desktop.view.phase == "reading")
        phone.sees("Here comes a poem")
        live = desktop.view.poem.timeline.first.poem
        phone.move_clock(1550, game.wait)
        phone.beats_read(1)
        phone.move_clock(500, game.wait)
        if taker:
            phone.tap(live)
        else:
            desktop.take()
        phone.move_clock(200, game.wait)
        desktop.until(lambda: desktop.view.verdict)
        assert desktop.view.verdict.taker == taker
    phone.move_clock(3001, game.wait)
    desktop.party.guest.ping()
    desktop.reaches(ResultsScene)
    assert game.shows("Ben wins")
    phone.sees("You win!")
    (saved,) = game.app.store.matches.newest()
    assert saved.taken == replay(decode_record(phone.saved_record())).game.taken == (1, 2)
    phone.page.click("#rematch")
    phone.sees("Not ready yet")
    phone.sees("The next match starts when all are ready.")
    desktop.shows("Ready for the next match: Ben")
    assert game.shows("Back to the room")
    desktop.click("net.count_me_in")
    desktop.reaches(PlayScene)
    phone.sees("Look over the cards.")


def test_the_lobby_shows_who_has_come_and_fills_the_rest_with_medium(game, parties):
    desktop = Desktop(game, Terms(seats=3))
    assert desktop.hosts() == f"http://127.0.0.1:{desktop.party.hosting.port}/r/{CODE}"
    assert game.shows("Only this computer")
    parties.join(desktop.network, desktop.party.invites[0], name="{name} <b>")
    desktop.shows("{name} <b>")
    desktop.click("friend.fill")
    desktop.reaches(PlayScene)
    assert desktop.view.controllers == (None, None, "medium")


def test_a_nameless_guest_is_saved_by_the_number_of_their_seat(game, parties):
    desktop = Desktop(game)
    desktop.hosts()
    friend = parties.join(desktop.network, desktop.party.invites[0], name="")
    desktop.reaches(PlayScene)
    eventually(lambda: friend.guest.state)
    take_one_against(desktop, friend)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    game.click("friend.close")
    (saved,) = game.app.store.matches.newest()
    assert [seat.name for seat in saved.seats] == ["Aki", "Player 2"]


def test_the_qr_code_is_the_links_module_for_module():
    link = f"http://192.168.1.5:8574/r/{CODE}"
    rows = [list(map(bool, row)) for row in segno.make_qr(link, error="m").matrix_iter()]
    image, span = qr_code(link, 3 * len(rows) + 2), range(1, 3 * len(rows), 3)
    assert [[image.get_at((x, y)).r < 128 for x in span] for y in span] == rows


def test_a_pasted_link_joins_competition_with_the_voice(game, parties):
    desktop = Desktop(game)
    setup = setup_for(cards=4, format="one-on-one", rules="competition", voice=True)
    host = parties.host(desktop.network, replace(setup, dead_cards="off", memorising_s=0))
    eventually(lambda: host.guest.lobby)
    desktop.joins(host.invites[0])
    desktop.reaches(PlayScene)
    assert (desktop.view.phase, desktop.view.setup.voice) == ("arranging", True)
    game.now += 280_000
    game.wait(50)
    assert game.shows("Arranging ends in 20 s")
    for phase in ("bowing", "reading"):
        RoomLink(host.guest).send(Ready(0, desktop.view.step))
        game.scene.bout.ready()
        desktop.until(lambda phase=phase: desktop.view.phase == phase)
    game.until(lambda: game.scene.bout.open)
    eventually(lambda: host.guest.state.view.poem)
    RoomLink(host.guest).send(Pass(0, 0, 0))
    desktop.take()
    game.wait(1000)
    desktop.until(lambda: desktop.view.verdict)
    assert desktop.view.verdict.taker == game.scene.bout.me == 1


def test_a_guest_can_leave_and_return_and_keeps_one_record_when_the_host_goes(game, parties):
    desktop = Desktop(game)
    host = parties.host(desktop.network, setup_for(cards=5))
    eventually(lambda: host.guest.lobby)
    desktop.joins(host.invites[0])
    desktop.reaches(PlayScene)
    take_one_against(desktop, host)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    assert game.shows("Medium takes your seat")
    game.click("play.leave")
    desktop.reaches(FriendScene)
    eventually(lambda: host.guest.state.view.controllers[1] == "medium")
    game.click("friend.enter")
    desktop.reaches(PlayScene)
    take_one_against(desktop, host)
    host.leave()
    desktop.reaches(Dialog)
    assert game.shows("The host has left")
    assert [(each.taken, each.finished) for each in game.app.store.matches.newest()] == [
        ((0, 2), False)
    ]


def test_closing_a_room_with_a_guest_in_it_is_asked_about_and_the_guest_told(game, parties):
    desktop = Desktop(game, Terms(seats=3))
    desktop.hosts()
    friend = parties.join(desktop.network, desktop.party.invites[0])
    desktop.shows("Ben")
    game.key(pygame.K_ESCAPE)
    game.click("friend.close")
    assert eventually(lambda: friend.guest.ended).code == "net.host_left"


def test_a_busy_port_offers_another(game):
    with listen("127.0.0.1", 0) as taken:
        desktop = Desktop(game, port=taken.getsockname()[1])
        game.click("friend.open")
        assert game.shows("is in use")
        game.click("friend.other_port")
        desktop.shows("Copy the link")


def test_a_room_can_be_opened_on_a_server(game):
    desktop = Desktop(game)
    server = Hosting(Hall(desktop.network.surroundings), "127.0.0.1", 0)
    game.click("friend.on_a_server")
    game.type(f"127.0.0.1:{server.port}")
    game.key(pygame.K_RETURN)
    desktop.shows(f"http://127.0.0.1:{server.port}/r/{CODE}")
    assert (desktop.party.is_host, desktop.party.hosting) == (True, None)
    server.close()


@pytest.mark.parametrize(
    ("link", "told"),
    [("hello", "not an invite link"), ("127.0.0.1:{port}/r/" + CODE, "Nobody answers")],
)
def test_a_link_that_leads_nowhere_says_what_to_do(game, silent_port, link, told):
    desktop = Desktop(game)
    desktop.joins(link.format(port=silent_port))
    desktop.shows(told)
    assert not any(isinstance(scene, LobbyScene) for scene in game.app.scenes)


def test_the_match_that_was_chosen_is_remembered(game):
    Desktop(game)
    game.click("friend.change_terms")
    game.scene.form.focus = game.control("menu.setting.format")
    game.key(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_ESCAPE)
    setup = Memory(game.app).now.terms.setup(game.app)
    assert (setup.rules, setup.cards, setup.speed) == ("competition", (25, 25), "club")


def test_the_host_changes_the_match_in_the_lobby_and_starts_with_those_who_came(game, parties):
    desktop = Desktop(game, Terms())
    desktop.hosts()
    friend = parties.join(desktop.network, desktop.party.invites[0])
    desktop.shows("Ben")
    desktop.click("friend.change")
    game.scene.form.focus = game.control("menu.setting.scattered_cards")
    game.key(pygame.K_LEFT)
    game.click("common.ok")
    desktop.shows("10 cards")
    desktop.click("Start with these 2")
    desktop.reaches(PlayScene)
    assert game.shows("The first poem comes in")
    view = eventually(lambda: friend.guest.state).view
    assert (view.controllers, len(view.spots)) == ((None, None), 10)


def test_with_too_few_seats_the_host_picks_two_friends_and_can_end_their_match(game, parties):
    desktop = Desktop(game, Terms())
    desktop.hosts()
    for name in ("Ben", "Chiyo"):
        parties.join(desktop.network, desktop.party.invites[0], name)
        desktop.shows(name)
    desktop.click("friend.change")
    game.scene.form.focus = game.control("menu.setting.format")
    game.key(pygame.K_RIGHT)
    game.click("common.ok")
    desktop.shows("Choose who plays")
    for name, benched in (("Chiyo", 1), ("Ben", 0)):
        desktop.click(f"Give {name} a turn")
        desktop.sees_lobby(lambda lobby, benched=benched: lobby.chairs[benched].benched)
    desktop.click("Start with these 2")
    desktop.shows("A match is under way")
    assert [chair.seat for chair in desktop.party.guest.lobby.chairs] == [None, 0, 1]
    game.click("friend.end")
    game.click("friend.end")
    desktop.shows("Choose who plays")


def test_a_host_who_cannot_start_yet_is_told_who_is_not_ready(game):
    chairs = (Chair("ready", "Aki", benched=True), Chair("results", "Ben"), Chair("ready", "Chiyo"))
    lobby = Lobby(setup_for(2), chairs, chair=0, match=1, waits_for="choice", starts_ms=None)
    party = SimpleNamespace(is_host=True, guest=SimpleNamespace(connected=True, lobby=lobby))
    assert Chairs(game.app, party, None).status() == "Waiting for Ben to be ready."


def test_no_match_starts_while_the_host_has_a_players_options_open(game, parties):
    desktop = Desktop(game)
    desktop.hosts()
    desktop.click("Options for Aki")
    desktop.sees_lobby(lambda lobby: lobby.waits_for == "host")
    friend = parties.join(desktop.network, desktop.party.invites[0])
    lobby = eventually(lambda: friend.guest.lobby)
    assert (lobby.waits_for, lobby.match) == ("host", 0)
    game.click("common.ok")
    desktop.reaches(PlayScene)


def test_the_host_ends_the_match_keeps_its_record_and_hears_who_found_no_seat(game, parties):
    desktop = Desktop(game)
    desktop.hosts()
    friend = parties.join(desktop.network, desktop.party.invites[0])
    desktop.reaches(PlayScene)
    eventually(lambda: friend.guest.state)
    take_one_against(desktop, friend)
    late = parties.join(desktop.network, desktop.party.invites[0], "Chiyo")
    eventually(lambda: late.guest.ended)
    game.key(pygame.K_ESCAPE)
    game.click("play.leave")
    game.click("friend.end")
    desktop.shows("The host ended the match")
    desktop.shows("Someone tried to join")
    (saved,) = game.app.store.matches.newest()
    assert (saved.taken, saved.finished, friend.guest.ended) == ((1, 0), False, None)
    desktop.click("net.count_me_in")
    desktop.reaches(PlayScene)


def test_a_change_of_format_keeps_the_reader_and_each_format_its_own_cards():
    duel = Terms(cards=10, speed="slow", voice=True).as_kind("one-on-one")
    back = replace(duel, cards=6).as_kind("competition").as_kind("scattered")
    assert (duel.speed, duel.voice) == (back.speed, back.voice) == ("slow", True)
    assert (back.cards, back.as_kind("one-on-one").cards) == (10, 6)


def test_the_host_sets_their_own_hints_and_a_guests_handicap_and_frees_a_seat(game, parties):
    desktop = Desktop(game, Terms())
    desktop.hosts()
    friend = parties.join(desktop.network, desktop.party.invites[0])
    for name, setting, shown in (
        ("Ben", "friend.handicap", "+0.20"),
        ("Aki", "menu.setting.hints", "With hints"),
    ):
        desktop.shows(name)
        desktop.click(f"Options for {name}")
        game.scene.form.focus = game.control(setting)
        game.key(pygame.K_RIGHT, pygame.K_ESCAPE)
        desktop.shows(shown)
    desktop.click("Options for Ben")
    game.click("friend.free")
    assert eventually(lambda: friend.guest.ended).code == "net.seat_freed"


def test_the_desktop_marks_a_dropped_player_at_once(game, phones):
    desktop, phone = Desktop(game), phones()
    phone.join(desktop.hosts())
    desktop.reaches(PlayScene)
    phone.sees("Look over the cards")
    assert not game.shows("Offline")
    phone.set_hidden(True)
    desktop.shows("Offline")
    assert desktop.view.controllers == (None, None)
